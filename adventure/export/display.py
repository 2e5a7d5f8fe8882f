"""An imaginary terminal. It knows what is on show, and which codes would change that."""

from collections.abc import Iterable

from adventure.core.scene import Passage, Scene, Size
from adventure.drawing.page import whole_page
from adventure.drawing.parts import story_rows
from adventure.drawing.rows import Row, with_codes

WIDTH, HEIGHT = 80, 24
SIZE = Size(WIDTH, HEIGHT)
TALLEST = 60  # A still grows to this many lines, so as not to cut through a reply.

# These codes move a terminal's cursor, or wipe what comes after it.
TO_TOP, TO_LEFT, UP, NEXT_LINE = "\x1b[H", "\r", "\x1b[A", "\r\n"
WIPE_LINE, WIPE_REST = "\x1b[K", "\x1b[J"

Picture = tuple[str, ...]  # Each line holds text and colour codes.


class Display:
    def __init__(self) -> None:
        self.lines: list[str] = []  # These include the lines that have scrolled off the top.
        self.reply_starts = [0]  # Each is an index into the lines.
        self.prompt: list[str] = []  # This stands below the lines, and is written over.

    def start_reply(self) -> None:
        self.reply_starts.append(len(self.lines))

    def draw(self, scene: Scene) -> str:
        """Returns the codes that a real terminal would need: none if nothing has changed."""
        if scene.is_page:
            return self.replace_lines(coded(whole_page(scene, SIZE)))
        story = story_rows(scene.story, SIZE)
        prompt = story_rows([Passage([scene.prompt])], SIZE) if scene.prompt else []
        return self.add_lines(coded(story), coded(prompt) or [""])

    def replace_lines(self, page: list[str]) -> str:
        self.reply_starts = [0]
        if page == self.lines:
            return ""
        self.lines = page
        below = NEXT_LINE + WIPE_REST if len(page) < HEIGHT else ""
        return TO_TOP + NEXT_LINE.join(WIPE_LINE + line for line in page) + below

    def add_lines(self, story: list[str], prompt: list[str]) -> str:
        if not story and prompt == self.prompt:
            return ""
        to_old_prompt = TO_LEFT + UP * (len(self.prompt) - 1)
        self.lines += story
        self.prompt = prompt
        return to_old_prompt + WIPE_REST + NEXT_LINE.join(story + prompt)

    def in_view(self) -> Picture:
        latest = (*self.lines[-HEIGHT:], *self.prompt)
        return latest[-HEIGHT:]

    def still(self) -> Picture:
        """What is in view, reaching back to the start of a reply that has partly scrolled off."""
        top = max(0, len(self.lines) - HEIGHT)
        start = max(index for index in self.reply_starts if index <= top)
        if len(self.lines) - start > TALLEST:
            start = top
        return (*self.lines[start:], *self.prompt)


def coded(rows: Iterable[Row]) -> list[str]:
    return [with_codes(row) for row in rows]
