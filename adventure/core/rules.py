"""What every game is: rules over states that never change.

    command ──► interpret ──► moves ──► execute ──► the next state, and its lines
                   └──► a note, a remark or a refusal, none of which is a move

A *command* is whatever the player typed, such as "grab the lamp". A *move* is one step of the game
in its standard spelling, such as "take lamp". Rules read no keyboard, print nothing and have no
clock, so a set-up, a seed and a list of moves always give the same state.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from adventure.core.lines import Line

Json = dict[str, Any]
Outcome = Literal["won", "lost", "died", "trapped", "quit"]


class Moves(NamedTuple):
    """A command that changes the game. Its moves are legal, one after the other."""

    moves: tuple[str, ...]
    summary: Sequence[Line] | None = None  # if given, it is said in place of each move's own lines
    is_head_start: bool = False  # made for the player before they begin, so undo leaves them
    memory: Any = None  # see Rules.remembering


class Note(NamedTuple):
    """Something that the player writes down, such as a mark. It is no move, and undo leaves it."""

    text: str  # in its standard spelling, which is what a record keeps
    lines: Sequence[Line]


class Remark(NamedTuple):
    """A command that only asks, such as "look"."""

    lines: Sequence[Line]
    memory: Any = None


class Refusal(NamedTuple):
    """A command that was not understood, or cannot be obeyed."""

    lines: Sequence[Line]
    quits: bool = False
    memory: Any = None


Meaning = Moves | Note | Remark | Refusal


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

    game: str  # its name in the table of games
    name = "classic"  # which of that game's rules these are
    level = ""
    uses_seed = True
    max_score = 0  # if the score is shown out of a total
    synonyms: Mapping[str, str] = {}  # other words for help, undo, hint and quit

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
        """What a record's digests cover. Once released it is frozen: add to `visible` instead."""

    @abstractmethod
    def describe(self) -> Json:
        """The whole set-up, for a record. The game's `setup.restore` reads it back."""

    # The rest have defaults.

    def visible(self, state: State) -> Json:
        """What bots are told. No record depends on it, so it may gain keys."""
        return self.facts(state)

    def look(self, state: State) -> list[Line]:
        """Where things stand, after an undo or on resuming."""
        return []

    def opening(self, state: State) -> list[Line]:
        return self.look(state)

    def help(self, state: State) -> list[Line]:
        return [Line(f"Moves: {', '.join(self.moves(state))}.")]

    def is_legal(self, state: State, move: str) -> bool:
        """For checking a record, so it must not depend on what the parser understands."""
        return move in self.moves(state)

    def remembering(self, state: State, memory: Any) -> State:
        """The state with what a command leaves for the next, such as the meaning of "it"."""
        return state

    def undone(self, moves: Sequence[str]) -> Line:
        return Line(f"Undone: {', '.join(moves)}.")

    def noted(self, state: State, note: str) -> State:
        """The state with this note made. A ValueError says that it cannot have been."""
        raise ValueError(note)

    def keep_notes(self, earlier: State, now: State) -> State:
        """The state that undo goes back to: the earlier one, with the notes as they are now."""
        return earlier

    def warnings(self) -> list[str]:
        """What the player should know about the set-up before starting."""
        return []

    def is_dull(self) -> bool:
        """Whether a player who leaves the seed to us should be dealt another game."""
        return False

    def redraw(self, state: State, seed: str) -> State:
        """The same state with other dice to come. Rules that roll during play must override it."""
        return state

    def question(self, state: State) -> str:
        """What the game asks before the first move, until it has been answered."""
        return ""

    def answer(self, state: State, text: str) -> State:
        """The state once the question is answered. An empty answer takes the default."""
        return state

    def log_extras(self, state: State) -> Json:
        """Keys for the log's entry, besides those that every game has."""
        return {}


def carry_out(rules: Rules[State], state: State, meaning: Moves) -> tuple[State, Sequence[Line]]:
    """Execute all the moves of one command."""
    moves, summary = meaning.moves, meaning.summary
    if len(moves) == 1 and summary is None:
        return rules.execute(state, moves[0])  # the lines are not copied: a fight can have millions
    said: list[Line] = []
    for move in moves:
        state, lines = rules.execute(state, move)
        said += lines
    return state, said if summary is None else summary
