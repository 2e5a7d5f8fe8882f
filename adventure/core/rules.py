"""What every game is: rules over states that never change.

    command ──► interpret ──► moves ──► execute ──► the next state, and its lines
                   └──► a note, a remark or a refusal, none of which is a move

A *command* is whatever the player typed, such as "grab the lamp". A *move* is one step of the game
in its standard spelling, such as "take lamp". Rules read no keyboard, print nothing and have no
clock, so a set-up, a seed and a list of moves always give the same state.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from adventure.core.lines import Line
from adventure.core.text import counted

Json = dict[str, Any]
Outcome = Literal["won", "lost", "died", "trapped", "quit"]


# A command has one of five meanings. Three of them can bring the `state` afterwards, for a game in
# which words leave a trace even when nothing moves: "it" means the thing that was named last.


class Moves(NamedTuple):
    """A command that changes the game. Its moves are legal, one after the other."""

    moves: tuple[str, ...]
    summary: Sequence[Line] | None = None  # If given, it replaces each move's own lines.
    is_head_start: bool = False  # The game makes these opening moves itself, so undo leaves them.
    state: Any = None


class Note(NamedTuple):
    """Something that the player writes down, such as a mark.

    It is executed and recorded as a move is, but it takes no turn, and undo leaves it.
    """

    text: str


class Remark(NamedTuple):
    """A command that only asks, such as "look"."""

    lines: Sequence[Line]
    state: Any = None


class Refusal(NamedTuple):
    """A command that was not understood, or cannot be obeyed."""

    lines: Sequence[Line]
    quits: bool = False  # The refusal also ends the game.
    state: Any = None


class Common(NamedTuple):
    """Another word for a command that all games share: help, hint, undo or quit."""

    command: str


Meaning = Moves | Note | Remark | Refusal | Common


def remark(text: str) -> Remark:
    return Remark([Line(text)])


def refuse(why: str) -> Refusal:
    return Refusal([Line(why)])


class GameState(Protocol):
    """A state is any immutable value that has these two."""

    @property
    def score(self) -> int: ...

    @property
    def outcome(self) -> Outcome | None: ...


State = TypeVar("State", bound=GameState)


class Rules(ABC, Generic[State]):
    """One game with its set-up, such as a board. Many states can share it."""

    game: str  # This is its name in the table of games.
    name = "classic"  # A game can have several sets of rules, each with a name.
    level = ""  # This names the difficulty, such as "hard" or "knight 2".
    uses_seed = True
    asks_name = False  # The game opens by asking the player's name.
    is_exercise = False  # A course exercise stops at its ending, and offers no retry.

    # Every game has these six.

    @abstractmethod
    def start(self, seed: str, player: str) -> State:
        """The state before the first move."""

    @abstractmethod
    def moves(self, state: State) -> list[str]:
        """The legal moves."""

    @abstractmethod
    def interpret(self, state: State, command: str) -> Meaning:
        """What a command means here. It comes in lower case, with single spaces."""

    @abstractmethod
    def execute(self, state: State, move: str) -> tuple[State, Sequence[Line]]:
        """Make a legal move. Records hold moves, so each must do the same in every release."""

    @abstractmethod
    def facts(self, state: State) -> Json:
        """The state as a record's checksums see it. It must never change: add to `visible`."""

    @abstractmethod
    def describe(self) -> Json:
        """The whole set-up, for a record. The game's `restore` reads it back."""

    # The rest have defaults.

    def visible(self, state: State) -> Json:
        """What bots are told. No record depends on it, so it may gain keys."""
        return self.facts(state)

    def opening(self, state: State, is_resumed: bool) -> list[Line]:
        """What the player is told before their first command."""
        return []

    def help(self, state: State) -> list[Line]:
        return [Line(f"Moves: {', '.join(self.moves(state))}.")]

    def result(self, ending: str, turn: int, score: int) -> str:
        """The line that sums a game up. The `ending` is words such as "You won"."""
        return f"{ending} after {counted(turn, 'move')}. Score: {score}."

    def warnings(self) -> list[str]:
        """What the player should know about the set-up before starting."""
        return []

    def is_legal(self, state: State, move: str) -> bool:
        """For checking a record, so it must not depend on what the parser understands."""
        return move in self.moves(state)

    def undo(self, earlier: State, now: State, moves: Sequence[str]) -> tuple[State, list[Line]]:
        """Take back these moves. A game with notes carries them over to the earlier state."""
        return earlier, [Line(f"Undone: {', '.join(moves)}.")]

    def is_free_undo(self, earlier: State, now: State) -> bool:
        """Whether the move between these gave nothing away. The log does not count its undo."""
        return False

    def redraw(self, state: State, seed: str) -> State:
        """The same state with other dice to come. Rules that roll during play must override it."""
        return state


def carry_out(rules: Rules[State], state: State, meaning: Moves) -> tuple[State, Sequence[Line]]:
    """Execute all the moves of one command."""
    summary = meaning.summary
    if meaning.state is not None and summary is not None:
        return meaning.state, summary  # The game has worked all of it out already.
    if len(meaning.moves) == 1 and summary is None:
        # A fight can have millions of lines, so they are passed on without being copied.
        return rules.execute(state, meaning.moves[0])
    said: list[Line] = []
    for move in meaning.moves:
        state, lines = rules.execute(state, move)
        said += lines
    return state, (said if summary is None else summary)
