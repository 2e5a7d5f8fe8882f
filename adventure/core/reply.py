"""What comes out of a game: how each command turned out."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from adventure.core.adviser import Hint
from adventure.core.lines import Line

Kind = Literal[
    "start",  # The opening, which answers no command.
    "move",
    "head start",  # Moves that are made for the player, before their own.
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
    say: Sequence[Line] = ()
    moves: tuple[str, ...] = ()
    hint: Hint | None = None
    note: str = ""

    @property
    def shows_state(self) -> bool:
        """Whether this is a moment to draw the game afresh."""
        return self.kind in ("start", "move", "head start", "note", "undo", "name")


class Directive(NamedTuple):
    """A demo can "say" a caption, "pause", mark its "still", or "show" where hidden play led."""

    kind: str
    text: str = ""
    seconds: float = 0


# A script, a record or a demo is played by a generator of events. It gives a command, plays it, and
# gives the reply. Whatever shows the game only has to follow along.
Event = str | Reply | Directive
