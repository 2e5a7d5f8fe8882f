"""A frame is one whole screen, as lines of text and colour codes. Making one needs no terminal."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Console, RenderableType
from rich.text import Text

from adventure.core.plain import result
from adventure.core.reply import Reply
from adventure.core.session import Session
from adventure.ui.views import PageView
from adventure.ui.widgets import Layout, Size, banner


class Painter:
    """Turns what rich can draw into lines. For a file, it ignores this terminal's colours."""

    def __init__(self, for_file: bool = False) -> None:
        fixed: dict[str, Any] = {"color_system": "standard", "no_color": False}
        self.console = Console(
            file=io.StringIO(),
            force_terminal=True,
            legacy_windows=False,
            markup=False,
            emoji=False,
            highlight=False,
            **(fixed if for_file else {}),
        )

    def lines(self, parts: Iterable[RenderableType], width: int) -> list[str]:
        self.console.size = max(1, width), 1000
        with self.console.capture() as capture:
            for part in parts:
                self.console.print(part)
        return capture.get().split("\n")[:-1]


def frame(
    painter: Painter, view: PageView[Any], reply: Reply, footer: Layout, size: Size
) -> list[str]:
    """The roomiest layout that fits, under a heading if there is room for one."""
    rules, (width, height) = view.rules, size
    title = " · ".join(filter(None, [rules.game.title(), rules.name, rules.level]))
    seed = f"seed {view.session.seed}" if rules.uses_seed else ""
    bottom = painter.lines(footer, width)
    for top in painter.lines([banner(title, seed, width)], width), []:
        room, view.top = Size(width, height - len(top) - len(bottom)), len(top)
        for layout in layouts(view, reply, room):
            body = painter.lines(layout, width)
            if len(body) <= room.height:
                return top + body + bottom
    return painter.lines([Text("Please make the window larger. (q quits)")], width)[:height]


def layouts(view: PageView[Any], reply: Reply, room: Size) -> Iterator[Layout]:
    if reply.kind == "help":
        yield [Text(), *(Text.assemble(line, "\n") for line in view.help(reply))]
        yield view.help(reply)
    elif view.session.question and not reply.say:
        yield from view.welcome(room)
    else:
        yield from view.layouts(reply, room)


def farewell(session: Session[Any]) -> Text:
    return Text(result(session), "bold")
