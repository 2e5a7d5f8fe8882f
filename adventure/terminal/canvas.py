"""Putting a scene on the terminal. rich draws it, and prompt_toolkit writes out what has changed.

prompt_toolkit takes text as *fragments*: each is a style, some text, and what a click does.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from typing import Any

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples as Fragments
from prompt_toolkit.layout import ConditionalContainer, HSplit, Layout, VerticalAlign, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from rich.style import Style

from adventure.core.scene import Scene, Size
from adventure.drawing.ink import Row, text_of
from adventure.drawing.page import Page, page_of, whole_page
from adventure.terminal.lookalikes import printable

EFFECTS = ("bold", "dim", "italic", "underline", "reverse", "strike")
BUTTONS = {MouseButton.LEFT: "click", MouseButton.RIGHT: "right click"}

Target = Mapping[str, Any]  # What some text stands for: {"key": "q"}, or {"cell": (3, 4)}.


class Canvas:
    def __init__(self, on_click: Callable[[Target, str], None]) -> None:
        self.on_click = on_click
        self.scene = Scene()
        self.page = Page([], [])

    def draw(self, scene: Scene, size: Size) -> None:
        self.scene = scene
        if scene.wants_line:
            self.page = page_of(scene, size)  # The editor shows the prompt.
        else:
            self.page = Page(whole_page(scene, size), [])

    def layout(self, buffer: Buffer) -> Layout:
        """The rows above the prompt, the line that is being typed, and the rows below."""
        line = BufferControl(buffer, [BeforeInput(self.prompt)])
        typing = Window(line, wrap_lines=True, dont_extend_height=True)
        windows = [
            self.window(lambda: self.page.above),
            ConditionalContainer(typing, Condition(lambda: self.scene.wants_line)),
            self.window(lambda: self.page.below),
        ]
        return Layout(HSplit(windows, align=VerticalAlign.TOP), focused_element=typing)

    def prompt(self) -> str:
        return printable(text_of(self.scene.prompt).plain)

    def window(self, rows: Callable[[], list[Row]]) -> Window:
        control = FormattedTextControl(lambda: self.fragments(rows()))
        return Window(control, height=lambda: len(rows()))

    def fragments(self, rows: Iterable[Row]) -> Fragments:
        found: Fragments = []
        for row in rows:
            for text, style, _ in row:
                look, target = look_and_target(style)
                found.append((look, printable(text), partial(self.on_mouse, target)))
            found.append(("", "\n"))
        return found

    def on_mouse(self, target: Target, event: MouseEvent) -> Any:
        if target and event.event_type == MouseEventType.MOUSE_DOWN and event.button in BUTTONS:
            self.on_click(target, BUTTONS[event.button])
            return None
        return NotImplemented  # This tells prompt_toolkit that nothing needs redrawing.


@cache
def look_and_target(style: Style | None) -> tuple[str, Target]:
    """One of rich's styles in prompt_toolkit's words, such as "bold ansired", and its target."""
    if style is None:
        return "", {}
    words = [effect for effect in EFFECTS if getattr(style, effect)]
    if style.color:
        words.append(f"ansi{style.color.name}")
    return " ".join(words), style.meta
