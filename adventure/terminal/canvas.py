"""Handing the rows of a scene to prompt_toolkit, which writes out only what has changed.

A *row* is one line of text in rich's styles. prompt_toolkit wants *fragments* instead. Each is a
style, some text, and a function to call if the mouse is used there: ("bold", "q", on_mouse).
"""

from collections.abc import Callable
from functools import cache, partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples as Fragments
from prompt_toolkit.layout import ConditionalContainer, HSplit, Layout, VerticalAlign, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from rich.style import Style

from adventure.core.scene import Scene, Size
from adventure.drawing.page import whole_page
from adventure.drawing.rows import Row
from adventure.screen.base import Screen
from adventure.terminal.lookalikes import printable

EFFECTS = ("bold", "dim", "italic", "underline", "reverse", "strike")
BUTTONS = {MouseButton.LEFT: "click", MouseButton.RIGHT: "right click"}


class Canvas:
    """It shows a page, and below that the `line` that is being typed, if the scene wants one."""

    def __init__(self, screen: Screen, tell: Callable[..., None], line: Buffer) -> None:
        self.screen = screen
        self.tell = tell  # `tell(method, argument)` calls one of the screen's methods, and redraws.
        self.scene = Scene()
        self.rows: list[Row] = []

        typing = self.typing_window(line)
        only_if_wanted = ConditionalContainer(typing, Condition(lambda: self.scene.wants_line))
        one_above_the_other = HSplit([self.page_window(), only_if_wanted], align=VerticalAlign.TOP)
        self.layout = Layout(one_above_the_other, focused_element=typing)

    # A *window* is an area of the terminal, and its *control* says what is in it. We give them
    # functions and not values, and prompt_toolkit calls those again whenever it draws.

    def page_window(self) -> Window:
        return Window(FormattedTextControl(self.fragments), height=lambda: len(self.rows))

    def typing_window(self, line: Buffer) -> Window:
        editor = BufferControl(line, input_processors=[BeforeInput(self.prompt)])
        return Window(editor, wrap_lines=True, dont_extend_height=True)

    def draw(self, size: Size) -> None:
        self.scene = self.screen.scene
        self.rows = whole_page(self.scene, size)
        if self.scene.wants_line:
            self.rows.pop()  # The last row is the prompt, and the editor shows that itself.

    def prompt(self) -> str:
        return printable("".join(span.text for span in self.scene.prompt))

    def fragments(self) -> Fragments:
        fragments: Fragments = []
        for row in self.rows:
            for text, style, _ in row:
                fragments.append((in_words(style), printable(text), partial(self.on_mouse, style)))
            fragments.append(("", "\n"))
        return fragments

    def on_mouse(self, style: Style | None, event: MouseEvent) -> object:
        """Text that can be clicked has its cell or its key in its style's `meta` dictionary."""
        is_click = event.event_type == MouseEventType.MOUSE_DOWN and event.button in BUTTONS
        target = style.meta if style and is_click else {}
        if "cell" in target:
            self.tell(self.screen.click, target["cell"], BUTTONS[event.button])
        elif "key" in target:
            self.tell(self.screen.press, target["key"])
        return NotImplemented  # This means "do not redraw", which `tell` asks for if it is needed.


@cache
def in_words(style: Style | None) -> str:
    """One of rich's styles in prompt_toolkit's words, such as "bold ansired"."""
    if style is None:
        return ""
    words = [effect for effect in EFFECTS if getattr(style, effect)]
    if style.color:
        words.append(f"ansi{style.color.name}")
    return " ".join(words)
