"""Fitting a whole scene into a window: its parts, then the prompt, then the keys."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from rich.text import Text

from adventure.core.scene import Board, Need, Part, Scene, Size
from adventure.core.views import caption_words
from adventure.drawing.ink import Row, cut_short, rows_of, text_of
from adventure.drawing.keylist import key_lines
from adventure.drawing.parts import TEXT_WIDTH, drawn

ROUND_A_BOARD = 9  # A board leaves this many lines for the rest of the page.
SMALL_BOARD = 12  # But it may always take this many lines, if the page has them.
CAPTION_LINES = 4  # A longer caption is cut, so that the game still has room.
TOO_SMALL = "Please make the window larger. (q quits)"


class Page(NamedTuple):
    """The prompt stands between these two, on a line of its own."""

    above: list[Row]
    below: list[Row]


def page_of(scene: Scene, size: Size) -> Page:
    width = min(size.width, TEXT_WIDTH)
    below = rows_of(key_lines(scene.choices, width), width)
    if scene.caption:
        below += rows_of([text_of(caption_words(scene.caption))], width)[:CAPTION_LINES]
    room = size.height - len(below)
    if scene.prompt:
        room -= 1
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
    """Draw the parts in at most `room` lines, if that can be done."""
    board_height = max(window.height - ROUND_A_BOARD, min(room, SMALL_BOARD))
    blocks = []  # Each part becomes a block of rows.
    for part in parts:
        height = board_height if isinstance(part, Board) else room
        blocks.append(drawn(part, Size(window.width, height)))

    def excess() -> int:
        return sum(len(block) for block in blocks) - room

    # First leave out what matters least, from the foot of the page upwards.
    for need in Need.SPACING, Need.NICE, Need.USEFUL:
        for place in reversed(range(len(parts))):
            if excess() > 0 and parts[place].need == need:
                blocks[place] = []
    # Then ask each part that is left to shrink.
    for place, part in enumerate(parts):
        if excess() > 0 and blocks[place]:
            blocks[place] = drawn(part, Size(window.width, len(blocks[place]) - excess()))
    return list(chain(*blocks))
