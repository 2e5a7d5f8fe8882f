"""A scene is what is on show, as plain data. It never says in which column anything stands.

A game's *view* makes a scene from a state. A terminal or a picture then draws it, at its own size.
"""

from collections.abc import Collection, Mapping, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

Cell = tuple[int, int]  # A row and a column, counted from 0.

# A tone says what kind of thing some words are. Whatever draws them picks the colour.
Tone = Literal[
    "", "strong", "faint", "accent", "aside", "done", "unknown",
    "good", "bad", "warning", "advice", "prize", "special", "calm",
]  # fmt: skip


class Size(NamedTuple):
    width: int
    height: int


class Need(IntEnum):
    """How much a part matters. In a small window, those that matter least are left out."""

    SPACING = 0
    NICE = 1
    USEFUL = 2
    VITAL = 3


class Span(NamedTuple):
    """Some text in one tone."""

    text: str
    tone: Tone = ""
    is_filled: bool = False  # The colour goes behind the letters.
    key: str = ""  # A click on the text presses this key.


Words = Sequence[Span]  # One line, before any wrapping.


# There are six kinds of part.


class Heading(NamedTuple):
    title: str
    detail: str = ""
    need: Need = Need.USEFUL


class Passage(NamedTuple):
    """Lines that are wrapped to fit."""

    lines: Sequence[Words]
    need: Need = Need.VITAL
    is_news: bool = False  # Room is reserved for news. If it is too long, its first lines go.
    title: str = ""  # A passage with a title stands in a frame.
    beside: Sequence[Words] = ()  # A small drawing on the right, if there is room.


class Map(NamedTuple):
    """Lines that make a drawing, so they are never wrapped."""

    lines: Sequence[Words]
    need: Need = Need.VITAL


class Meter(NamedTuple):
    """A bar in a table, such as a fighter's hp."""

    value: int
    most: int
    just_lost: int = 0


class Table(NamedTuple):
    rows: Sequence[Sequence[Words | Meter]]
    headings: Sequence[str] = ()
    need: Need = Need.VITAL
    numbers: Collection[int] = ()  # These columns line up on the right.
    is_boxed: bool = False
    sections: Mapping[int, str] = {}  # A title can stand above a row.
    chosen: int | None = None  # A long table scrolls, to keep this row in view.


class Square(NamedTuple):
    """What one cell of a board shows. A square with no words is still hidden."""

    words: Words = ()
    commands: Mapping[str, str] = {}  # What each key or click does while the cursor is here.
    is_cited: bool = False  # The latest hint refers to this square.
    sees: Collection[Cell] = ()  # These hidden squares light up while the cursor is here.


class Board(NamedTuple):
    squares: Sequence[Sequence[Square]]
    square_width: int  # This many columns are enough for the words of any square.
    focus: Cell  # A large board scrolls, to keep the cursor or else this cell in view.
    is_numbered: bool = True
    legend: Sequence[Words] = ()
    has_cursor: bool = False
    calls_cursor: bool = False  # The cursor should jump to the focus.
    cursor: Cell | None = None  # The controller fills this in.
    need: Need = Need.VITAL
    tools: Mapping[str, str] = {}  # A touch screen has these buttons in place of keys.

    @property
    def height(self) -> int:
        return len(self.squares)

    @property
    def width(self) -> int:
        return len(self.squares[0])


class Die(NamedTuple):
    """A click on it presses the key of its number."""

    number: int
    tone: Tone
    is_held: bool = False
    copies: int = 1  # It can stand for several equal dice.


class Hand(NamedTuple):
    """Some dice, with a few lines of notes beside them."""

    dice: Sequence[Die]
    notes: Sequence[Words]
    need: Need = Need.VITAL


Part = Heading | Passage | Map | Table | Board | Hand

GAP = Passage([[]], Need.SPACING)  # This is one blank line.


class Choice(NamedTuple):
    """A key that the player can press."""

    key: str
    command: str  # If this is empty, the key is listed but something else handles it.
    label: str = ""  # If this is empty, the key works but is not listed.


class Scene(NamedTuple):
    """A game of single keys fills in `parts`, and a game of typed lines fills in `story`."""

    parts: Sequence[Part] = ()  # These make a page, which is redrawn in place.
    story: Sequence[Part] = ()  # These are added, once, to a text that scrolls.
    prompt: Words = ()
    choices: Sequence[Choice] = ()
    caption: str = ""  # What a demo has to say.

    # These matter to a player at the keyboard.
    wants_line: bool = False  # The player types a whole line, and not a single key.
    completions: Sequence[str] = ()  # Tab finishes a line with one of these.
    pause: str = ""  # The game waits for a key, with these words.
    help: Sequence[Words] = ()  # This replaces the rules' help, which knows nothing of keys.
    first_command: str = ""  # This is played before the first key.
    parting_tip: str = ""  # This is shown when the player leaves.

    # Beats are scenes to show on the way to this one, such as the rounds of a fight.
    beats: Sequence["Scene"] = ()
    quick_beat: float = 0  # If set, a beat lasts this many seconds, and needs no key to skip it.

    @property
    def is_page(self) -> bool:
        return bool(self.parts)

    @property
    def board(self) -> Board | None:
        return next((part for part in self.parts if isinstance(part, Board)), None)
