"""What each key does in a terminal: most go to the screen, and some edit a line."""

import signal
from collections.abc import Callable

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys

from adventure.core.text import harmless
from adventure.screen.base import END_OF_INPUT
from adventure.terminal.editor import Editor

# A terminal sends these keys as control codes: Enter is Ctrl-M, and so on.
OUR_NAMES = {
    Keys.ControlM: "enter",
    Keys.ControlJ: "enter",
    Keys.ControlH: "backspace",
    Keys.ControlD: END_OF_INPUT,
}
# prompt_toolkit would keep these keys for editing, unless they are asked for by name.
EDITING_KEYS = ("left", "up", "right", "down", "pageup", "pagedown", "escape", *OUR_NAMES)


def key_bindings(on_key: Callable[[str], None], editor: Editor) -> KeyBindings:
    bindings = KeyBindings()
    is_typing = Condition(editor.is_open)

    def pass_on(event: KeyPressEvent) -> None:
        on_key(name_of(event.key_sequence[0]))

    def ignore(event: KeyPressEvent) -> None:
        pass

    for key in "<any>", *EDITING_KEYS:
        bindings.add(key, filter=~is_typing)(pass_on)
    # Alt with a key arrives as Escape and then that key. It must not count as either.
    bindings.add("escape", "<any>", filter=~is_typing)(ignore)
    bindings.add("c-d", filter=Condition(editor.is_blank))(pass_on)
    bindings.add("c-c")(lambda event: signal.raise_signal(signal.SIGINT))
    bindings.add("tab", filter=is_typing)(lambda event: editor.complete())
    bindings.add("<bracketed-paste>")(lambda event: editor.paste(event.data))
    return bindings


def name_of(press: KeyPress) -> str:
    if isinstance(press.key, Keys):
        return OUR_NAMES.get(press.key, press.key.value)
    return harmless(press.key)
