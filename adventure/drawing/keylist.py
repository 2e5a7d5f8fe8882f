"""The list of keys at the foot of a page, such as "←↑→↓ move   z undo   q quit"."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from adventure.core.scene import Choice, Span, Words
from adventure.core.views import joined
from adventure.drawing.ink import text_of

ARROWS = {"left": "←", "up": "↑", "right": "→", "down": "↓"}
KEY_NAMES = {"enter": "Enter", " ": "space", **ARROWS}
GAPS = ("   ", "  ")  # The wider gap is tried first.


def key_lines(choices: Sequence[Choice], width: int) -> list[Text]:
    """The keys go on one line if they fit, or else on two, or else without their labels."""
    entries = entries_for(choices)
    if not entries:
        return []
    for arrangement in arrangements(entries):
        for gap in GAPS:
            lines = [text_of(joined(line, Span(gap))) for line in arrangement]
            if all(line.cell_len <= width for line in lines):
                return lines
    bare_keys = [[key] for key, label in entries]
    return [text_of(joined(bare_keys, Span(" ")))]


def arrangements(entries: list[Words]) -> Iterator[list[list[Words]]]:
    """All on one line, and then each way to cut that in two, starting from the middle."""
    yield [entries]
    middle = len(entries) / 2
    for cut in sorted(range(1, len(entries)), key=lambda cut: abs(cut - middle)):
        yield [entries[:cut], entries[cut:]]


def entries_for(choices: Sequence[Choice]) -> list[Words]:
    """Keys that have the same label share an entry."""
    keys_by_label: dict[str, list[str]] = {}
    for choice in choices:
        if choice.label:
            keys_by_label.setdefault(choice.label, []).append(choice.key)
    return [entry(keys, label) for label, keys in keys_by_label.items()]


def entry(keys: Sequence[str], label: str) -> Words:
    between = "" if all(key in ARROWS for key in keys) else " "
    names = between.join(KEY_NAMES.get(key, key) for key in keys)
    on_click = keys[0] if len(keys) == 1 else ""
    return [Span(names, "accent", key=on_click), Span(f" {label}", "faint", key=on_click)]
