"""What comes out of a game: how each command turned out, and the events of a script."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from adventure.core.adviser import Hint
from adventure.core.lines import Line

Kind = Literal[
    "start",  # The opening, which answers no command.
    "move",
    "head start",  # Opening moves that the game makes for the player.
    "note",
    "look",  # A remark, or anything else that changes nothing.
    "refused",
    "help",
    "hint",
    "undo",
    "name",  # The player has said what they are called.
    "quit",
]


class Reply(NamedTuple):
    kind: Kind
    state: Any  # This is the state afterwards.
    say: Sequence[Line] = ()  # These are the messages for the player.
    moves: tuple[str, ...] = ()  # One command can make several moves.
    hint: Hint | None = None
    note: str = ""

    @property
    def shows_state(self) -> bool:
        """Whether the game should be drawn again after this reply."""
        return self.kind in ("start", "move", "head start", "note", "undo", "name")


class Directive(NamedTuple):
    """An instruction from a demo to whatever is showing it."""

    kind: str  # It can "say" a caption, "pause", mark a "still" picture, or "hide" and "show" play.
    text: str = ""  # This is the caption.
    seconds: float = 0  # This is the length of the pause.


# A script, a record or a demo is played by a generator of events. It gives a command, plays it, and
# gives the reply. Whatever shows the game only has to follow along.
Event = str | Reply | Directive
