"""Between rich and prompt_toolkit: rich's rows become fragments, and keys get our own names."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from typing import Any

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.mouse_events import MouseEvent
from rich.style import Style

from adventure.core.text import harmless
from adventure.drawing.ink import Row
from adventure.screen.base import END_OF_INPUT
from adventure.terminal.streams import printable

EFFECTS = ("bold", "dim", "italic", "underline", "reverse", "strike")
KEY_NAMES = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlH: "backspace",
    Keys.ControlD: END_OF_INPUT,
}

# It is given what a piece of text stands for, such as {"key": "q"}, and what the mouse did there.
OnMouse = Callable[[Mapping[str, Any], MouseEvent], Any]


def fragments(rows: Iterable[Row], on_mouse: OnMouse) -> StyleAndTextTuples:
    found: StyleAndTextTuples = []
    for row in rows:
        for text, style, _ in row:
            look, meta = translated(style) if style else ("", {})
            text = printable(text)
            found.append((look, text, partial(on_mouse, meta)) if meta else (look, text))
        found.append(("", "\n"))
    return found[:-1]


@cache
def translated(style: Style) -> tuple[str, Mapping[str, Any]]:
    words = [effect for effect in EFFECTS if getattr(style, effect)]
    if style.color:
        words.append(f"ansi{style.color.name}")
    return " ".join(words), style.meta


def key_name(press: KeyPress) -> str:
    if isinstance(press.key, Keys):
        return KEY_NAMES.get(press.key, press.key.value)
    return harmless(press.key)
