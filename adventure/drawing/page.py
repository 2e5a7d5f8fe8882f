"""Fitting a whole scene into a window: its parts, then the prompt, then the keys."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from adventure.core.scene import Board, Choice, Need, Part, Scene, Size, Span, Words
from adventure.core.views import caption_words, joined
from adventure.drawing.ink import Row, cut_short, rows_of, text_of
from adventure.drawing.parts import TEXT_WIDTH, drawn

ROUND_A_BOARD = 9  # A board leaves this many lines for the rest of the page, if it can.
CAPTION_LINES = 4  # With more, the game would have no room.
TOO_SMALL = "Please make the window larger. (q quits)"
KEY_NAMES = {"left": "←", "up": "↑", "right": "→", "down": "↓", "enter": "Enter", " ": "space"}


class Page(NamedTuple):
    """The prompt stands between these two, on a line of its own."""

    above: list[Row]
    below: list[Row]


def page_of(scene: Scene, size: Size) -> Page:
    width = min(size.width, TEXT_WIDTH)
    below = rows_of(key_lines(scene.choices, width), width)
    if scene.caption:
        below += rows_of([text_of(caption_words(scene.caption))], width)[:CAPTION_LINES]
    room = size.height - len(below) - bool(scene.prompt)
    above = fitted(scene.parts, size, room)
    if len(above) > room:
        return Page(rows_of([Text(TOO_SMALL)], width)[: size.height - 1], [])
    return Page(above, below)


def whole_page(scene: Scene, size: Size) -> list[Row]:
    """The page with its prompt, for when nothing is being typed there."""
    above, below = page_of(scene, size)
    prompt = [cut_short(text_of(scene.prompt))] if scene.prompt else []
    return [*above, *rows_of(prompt, size.width), *below]


def fitted(parts: Sequence[Part], window: Size, room: int) -> list[Row]:
    """What matters least is left out first. After that, whatever can shrink does."""
    for_a_board = max(window.height - ROUND_A_BOARD, min(room, 12))
    blocks = [
        drawn(part, Size(window.width, for_a_board if isinstance(part, Board) else room))
        for part in parts
    ]

    def excess() -> int:
        return sum(map(len, blocks)) - room

    last_first = reversed(range(len(parts)))
    for place in sorted(last_first, key=lambda place: parts[place].need):
        if excess() > 0 and parts[place].need < Need.VITAL:
            blocks[place] = []
    for place, part in enumerate(parts):
        if excess() > 0 and blocks[place]:
            blocks[place] = drawn(part, Size(window.width, len(blocks[place]) - excess()))
    return [row for block in blocks for row in block]


def key_lines(choices: Sequence[Choice], width: int) -> list[Text]:
    """The keys go on one line if they fit, then on two, and at the last without their labels."""
    by_label: dict[str, list[str]] = {}
    for choice in choices:
        if choice.label:
            by_label.setdefault(choice.label, []).append(choice.key)
    if not by_label:
        return []
    entries = [key_entry(keys, label) for label, keys in by_label.items()]
    halves = sorted(range(1, len(entries)), key=lambda cut: abs(2 * cut - len(entries)))
    for groups in [entries], *([entries[:cut], entries[cut:]] for cut in halves):
        for gap in "   ", "  ":
            lines = [text_of(joined(group, Span(gap))) for group in groups]
            if all(line.cell_len <= width for line in lines):
                return lines
    return [text_of(joined((entry[:1] for entry in entries), Span(" ")))]


def key_entry(keys: Sequence[str], label: str) -> Words:
    names = [KEY_NAMES.get(key, key) for key in keys]
    are_arrows = all(name in "←↑→↓" for name in names)
    key = keys[0] if len(keys) == 1 else ""  # A click on it presses it.
    name = ("" if are_arrows else " ").join(names)
    return [Span(name, "accent", key=key), Span(f" {label}", "faint", key=key)]
