"""What every game is: a deterministic machine with no keyboard, screen or clock.

A set-up, a seed and a list of moves give a state. Undo, saves, replays and bots follow from that.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

Json = dict[str, Any]
Setup = TypeVar("Setup")


class Outcome(StrEnum):
    WON = "won"
    DIED = "died"
    TRAPPED = "trapped"
    QUIT = "quit"


class Kind(StrEnum):
    """What a command turned out to be. Records store these words."""

    START = "start"
    MOVE = "move"
    LOOK = "look"  # any free command of the game's own
    REFUSED = "refused"
    HELP = "help"
    HINT = "hint"
    UNDO = "undo"
    NAME = "name"
    QUIT = "quit"


class Hint(NamedTuple):
    move: str | None
    why: str
    chances: Mapping[str, float] | None = None  # of winning after each move, where known
    focus: Any = None  # what it points at, for the game's own view


class Reply(NamedTuple):
    kind: Kind
    say: Sequence[str] = ()
    moves: tuple[str, ...] = ()  # the moves made, in their standard spelling
    pause: str = ""  # such as "Press enter to return home"
    hint: Hint | None = None
    beat: int | None = None  # set by a view, on the moments that it shows on the way

    @property
    def shows_state(self) -> bool:
        """Whether this is a moment to draw the game afresh."""
        return self.kind in (Kind.START, Kind.MOVE, Kind.UNDO, Kind.NAME)


def refuse(why: str) -> Reply:
    return Reply(Kind.REFUSED, [why])


def tell(lines: Sequence[str]) -> Reply:
    return Reply(Kind.LOOK, lines)


class Game(ABC, Generic[Setup]):
    """A game's rules. The set-up is never changed, so many games can share one."""

    name: ClassVar[str]
    prompt: ClassVar[str] = "> "
    name_prompt: ClassVar[str] = ""  # set by a game that asks who is playing
    synonyms: ClassVar[Mapping[str, str]] = {}  # other words for help, undo, hint and quit
    paced_lines: ClassVar[int] = 0  # if set, --delay waits each time a move has said this many
    view: ClassVar[str] = "adventure.view.StoryView"  # by name, so rich loads only for the screen
    rules = "classic"
    level = ""
    uses_seed = True

    def __init__(self, setup: Setup, seed: str, player: str = "") -> None:
        self.setup = setup
        self.seed = seed
        self.player = player
        self.score = 0
        self.outcome: Outcome | None = None
        self.begin()

    @abstractmethod
    def begin(self) -> None:
        """Lay out the opening position."""

    @abstractmethod
    def answer(self, command: str) -> Reply:
        """Carry out a command, which comes in lower case. Only a move may change anything."""

    @abstractmethod
    def moves(self) -> list[str]:
        """The legal moves."""

    @abstractmethod
    def state(self) -> Json:
        """What the player can see. Records keep a digest of this, so it must not change shape."""

    @abstractmethod
    def describe(self) -> Json:
        """The whole set-up, for a record. The game's `setup.restore` reads it back."""

    def look(self) -> list[str]:
        """Where things stand, after an undo or on resuming."""
        return []

    def opening(self) -> list[str]:
        return self.look()

    def warnings(self) -> list[str]:
        """What the player should know about the set-up before starting."""
        return []

    def help(self) -> list[str]:
        return [f"Moves: {', '.join(self.moves())}."]

    def hint(self) -> Hint:
        return Hint(None, "There is nothing to hint in this game.")

    def debrief(self) -> list[str]:
        """A lesson from the finished game. It may be slow, so it is asked for last."""
        return []

    def plain(self, reply: Reply) -> tuple[Sequence[str], Sequence[str]]:
        """The lines that plain output puts above and below a reply's messages."""
        return (), ()
