"""How a command turned out: in full for the player, and in short for the record."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from adventure.core.adviser import Hint
from adventure.core.lines import Line

Kind = Literal[
    "start",  # the opening, which answers no command
    "move",
    "look",  # a remark, or anything else that changes nothing
    "refused",
    "help",
    "hint",
    "undo",
    "answer",  # to the question that a game may open with
    "quit",
]


class Reply(NamedTuple):
    kind: Kind
    state: Any  # the state afterwards
    say: Sequence[Line] = ()
    moves: tuple[str, ...] = ()
    hint: Hint | None = None

    @property
    def shows_state(self) -> bool:
        """Whether this is a moment to draw the game afresh."""
        return self.kind in ("start", "move", "undo", "answer")


class Step(NamedTuple):
    """A command as it was typed, and what it did. That is enough to do it again."""

    command: str
    kind: str  # a Kind, or "redraw" where a bot's copy took other dice, or a later release's word
    moves: tuple[str, ...] = ()
