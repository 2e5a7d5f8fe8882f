"""How a command turned out: in full for the player, and in short for the record."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from adventure.core.adviser import Hint
from adventure.core.lines import Line

Kind = Literal[
    "start",  # the opening, which answers no command
    "move",
    "head start",  # moves that are made for the player, before their own
    "note",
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
    note: str = ""

    @property
    def is_empty_hint(self) -> bool:
        return self.hint is not None and self.hint.move is None

    @property
    def shows_state(self) -> bool:
        """Whether this is a moment to draw the game afresh."""
        return self.kind in ("start", "move", "head start", "note", "undo", "answer")


class Step(NamedTuple):
    """A command as it was typed, and what it did. That is enough to do it again."""

    command: str
    kind: str  # a Kind, "empty hint", "redraw" (see Match.clone), or a later release's word
    moves: tuple[str, ...] = ()
    note: str = ""


def step_of(command: str, reply: Reply) -> Step:
    """A hint that had nothing to give is not counted, so a record must tell it from the others."""
    kind = "empty hint" if reply.is_empty_hint else reply.kind
    return Step(command, kind, reply.moves, reply.note)
