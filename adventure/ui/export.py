"""A replay as a file: the same screens, played to a tape instead of a terminal."""

import io
import json
import re

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from adventure.ui.terminal import LEAVE_PAGE, Terminal

WIDTH, HEIGHT = 80, 24

# rich's own template links to a web font. This one uses whatever the reader has, at the size
# that makes a letter as wide as rich expects.
SVG = """\
<svg xml:space="preserve" viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>
.{unique_id}-matrix {{
  font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace;
  font-size: 20.26px;
}}
.{unique_id}-title {{ font-size: 18px; font-family: sans-serif; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""
# Black, red, green, yellow, blue, magenta, cyan, white.
COLOURS = ["1b1e28", "ff6b6b", "7ddf8f", "f5d06f", "7aa7ff", "d890f0", "6fd6e3", "e4e6ee"]


class Tape(Terminal):
    """Keeps what is written and when. Waiting only moves its clock."""

    is_live = False

    def __init__(self) -> None:
        super().__init__()
        self.clock = 0.0
        self.events: list[tuple[float, str]] = []

    def size(self) -> tuple[int, int]:
        return WIDTH, HEIGHT

    def write(self, text: str) -> None:
        if text:
            self.events.append((round(self.clock, 3), text.replace("\n", "\r\n")))

    def take_over(self, keys: bool) -> None:
        """The real terminal is left alone."""

    def give_back(self) -> None:
        """The real terminal is left alone."""

    def listen(self, seconds: float) -> None:
        self.clock += seconds

    def as_cast(self) -> str:
        """asciicast v2."""
        header = {"version": 2, "width": WIDTH, "height": HEIGHT}
        lines = [header, *([seconds, "o", text] for seconds, text in self.events)]
        return "".join(json.dumps(line) + "\n" for line in lines)

    def as_svg(self) -> str:
        """The last screen."""
        output = "".join(text for _, text in self.events).rpartition(LEAVE_PAGE)[2]
        console = Console(file=io.StringIO(), record=True, width=WIDTH, height=HEIGHT)
        for line in output.split("\r\n")[:-1][-HEIGHT:]:
            console.print(Text.from_ansi(line))
        colours = [(r, g, b) for r, g, b in map(bytes.fromhex, COLOURS)]
        theme = TerminalTheme(colours[0], colours[-1], colours)
        picture = console.export_svg(title="adventure", theme=theme, code_format=SVG, unique_id="a")
        return re.sub("[\ufffe\uffff]", "\ufffd", picture)  # which XML forbids
