"""An imaginary terminal of 80 by 24. Scenes are drawn on it, and pictures are taken of it."""

from collections.abc import Iterable

from adventure.core.scene import Passage, Scene, Size
from adventure.drawing.page import whole_page
from adventure.drawing.parts import story_rows
from adventure.drawing.rows import Row, with_codes

WIDTH = 80
HEIGHT = 24
SIZE = Size(WIDTH, HEIGHT)
TALLEST_STILL = 60  # A still is a picture that stands alone. It may have this many lines.

Picture = tuple[str, ...]  # Each line holds text, with a terminal's escape codes for its colours.


class Display:
    def __init__(self) -> None:
        self.lines: list[str] = []  # These include the lines that have scrolled off the top.
        self.prompt: list[str] = []  # This stands below the lines of a story, and is written over.
        self.reply_starts = [0]  # Each is the number of the line on which a reply begins.

    def start_reply(self) -> None:
        self.reply_starts.append(len(self.lines))

    def draw(self, scene: Scene) -> None:
        """A page replaces all that is there, but a story is added to it."""
        if scene.is_page:
            self.lines = coded(whole_page(scene, SIZE))
            self.prompt = []
            self.reply_starts = [0]
        else:
            self.lines += coded(story_rows(scene.story, SIZE))
            self.prompt = coded(story_rows([Passage([scene.prompt])], SIZE))

    def in_view(self) -> Picture:
        latest = (*self.lines[-HEIGHT:], *self.prompt)
        return latest[-HEIGHT:]

    def still(self) -> Picture:
        """What is in view, reaching back to the start of a reply that has partly scrolled off."""
        top = max(0, len(self.lines) - HEIGHT)
        start = max(number for number in self.reply_starts if number <= top)
        if len(self.lines) - start > TALLEST_STILL:
            start = top
        return (*self.lines[start:], *self.prompt)


def coded(rows: Iterable[Row]) -> list[str]:
    return [with_codes(row) for row in rows]
