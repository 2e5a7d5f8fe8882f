"""The list of keys at the foot of a page. It has *entries* such as "←↑→↓ move" and "z undo"."""

from collections.abc import Sequence

from rich.text import Text

from adventure.core.scene import Choice, Span, Words
from adventure.core.views import joined
from adventure.drawing.rows import text_of

ARROWS = {"left": "←", "up": "↑", "right": "→", "down": "↓"}
KEY_NAMES = {"enter": "Enter", " ": "space", **ARROWS}
GAPS = ("   ", "  ")  # The wider gap is tried first.


def key_lines(choices: Sequence[Choice], width: int) -> list[Text]:
    """The keys go on one line if they fit, or else on two, or else without their labels."""
    entries = entries_for(choices)
    for cut in cuts_to_try(len(entries)):
        halves = [entries[:cut], entries[cut:]]
        for gap in GAPS:
            lines = [text_of(joined(half, Span(gap))) for half in halves if half]
            if all(line.cell_len <= width for line in lines):
                return lines
    bare_keys = [[keys] for keys, label in entries]
    return [text_of(joined(bare_keys, Span(" ")))]


def cuts_to_try(count: int) -> list[int]:
    """How many entries the first line might take, best first. For 4 entries: [4, 2, 1, 3]."""
    most_even_first = sorted(range(1, count), key=lambda cut: abs(cut - count / 2))
    return [count, *most_even_first]


def entries_for(choices: Sequence[Choice]) -> list[Words]:
    """Keys that have the same label share an entry."""
    keys_by_label: dict[str, list[str]] = {}
    for choice in choices:
        if choice.label:
            keys_by_label.setdefault(choice.label, []).append(choice.key)
    return [entry(keys, label) for label, keys in keys_by_label.items()]


def entry(keys: Sequence[str], label: str) -> Words:
    """An entry has two spans: its keys and its label. If it has only one key, it can be clicked."""
    between = "" if all(key in ARROWS for key in keys) else " "
    names = between.join(KEY_NAMES.get(key, key) for key in keys)
    on_click = keys[0] if len(keys) == 1 else ""
    return [Span(names, "accent", key=on_click), Span(f" {label}", "faint", key=on_click)]
