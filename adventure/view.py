"""What the games' screens have in common. A view turns a game into things that rich can draw."""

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


class BoardView(View[G]):
    """A game played by single keys on one screen, which is redrawn in place."""

    keys: ClassVar[Mapping[str, str]] = {}  # besides undo, hint, help and quit
    key_help: ClassVar[Sequence[tuple[str, str]]] = ()

    def layouts(self, game: G, reply: Reply, size: Size) -> Iterator[Layout]:
        """Ways to draw the game, the roomiest first. The first that fits is used."""
        raise NotImplementedError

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


def bar(value: int, most: int, width: int) -> Text:
    """Full only when whole, and empty only at nothing."""
    filled = 0 if value <= 0 else max(1, width * value // most)
    colour = "green" if value > most / 2 else "yellow" if value > most / 4 else "red"
    return Text.assemble(("█" * filled, colour), ("░" * (width - filled), FAINT))
