"""What the games' screens have in common. A view turns a game into things that rich can draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rich.console import RenderableType
from rich.text import Text

from adventure.game import Game, Kind, Reply

G = TypeVar("G", bound=Game[Any])
Layout = Sequence[RenderableType]

ACCENT, GOOD, BAD, FAINT = "bold cyan", "bold green", "bold red", "dim"
TONES = {Kind.REFUSED: "yellow", Kind.HINT: "cyan"}


class Size(NamedTuple):
    width: int
    height: int


class View(Generic[G]):
    def title(self, game: G) -> str:
        return " · ".join(filter(None, [game.name.title(), game.rules, game.level]))


class BoardView(View[G], ABC):
    """A game played by single keys on one screen, which is redrawn in place."""

    keys: ClassVar[Mapping[str, str]] = {}  # besides undo, hint, help and quit
    key_help: ClassVar[Sequence[tuple[str, str]]] = ()

    @abstractmethod
    def layouts(self, game: G, reply: Reply, size: Size) -> Iterator[Layout]:
        """Ways to draw the game, the roomiest first. The first that fits is used."""

    def welcome(self, game: G, size: Size) -> Iterator[Layout]:
        """What to show while the player is asked for a name."""
        yield []

    def beats(self, game: G, reply: Reply) -> Sequence[Reply]:
        """Moments to show, at the game's pace, on the way to a reply."""
        return ()


class StoryView(View[G]):
    """A game played by lines, in a transcript that scrolls. Any game can be shown this way."""

    def page(self, game: G, reply: Reply, width: int) -> Layout:
        above, below = game.plain(reply)
        return [*map(Text, above), *messages(reply), *map(Text, below)]

    def words(self, game: G) -> list[str]:
        """Whole commands, for Tab to complete."""
        return game.moves()


def messages(reply: Reply, styles: Mapping[str, str] | None = None) -> list[Text]:
    """A reply's lines. `styles` colours those that start in a certain way."""

    def style(line: str) -> str:
        return next((s for start, s in (styles or {}).items() if line.startswith(start)), "")

    return [Text(line, TONES.get(reply.kind) or style(line)) for line in reply.say]


def banner(left: str, right: str, width: int) -> Text:
    """A rule across the screen, with words at each end."""
    line, end = Text.assemble(("── ", FAINT), (left, ACCENT), " "), Text(f" {right} ──", FAINT)
    if not right or line.cell_len + end.cell_len > width:
        end = Text()
    line.append("─" * (width - line.cell_len - end.cell_len), FAINT)
    line.append(end).truncate(width, overflow="ellipsis")
    return line


def key_line(keys: Sequence[tuple[str, str]], gap: str = "   ") -> Text:
    return Text(gap).join(Text.assemble((key, ACCENT), " ", (what, FAINT)) for key, what in keys)


def padded(lines: Sequence[Text], height: int, width: int) -> list[Text]:
    """With blank lines after them, so that what stands below does not jump about."""
    used = sum(1 + line.cell_len // (width + 1) for line in lines)
    return [*lines, *[Text()] * (height - used)]
