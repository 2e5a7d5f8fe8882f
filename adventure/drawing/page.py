"""Fitting a scene into a window: its parts, then the prompt, then the keys and any caption.

If the parts are too tall, those that matter least are left out, and then the others shrink. Each
part's `need` says how much it matters. A `Row` is one line of coloured text.
"""

from collections.abc import Sequence
from itertools import chain

from rich.text import Text

from adventure.core.scene import Board, Need, Part, Scene, Size
from adventure.core.views import caption_words
from adventure.drawing.keylist import key_lines
from adventure.drawing.parts import TEXT_WIDTH, part_rows
from adventure.drawing.rows import Row, laid_out, text_of, unwrapped

BESIDES_A_BOARD = 9  # A board leaves this many lines for the rest of the page.
SMALL_BOARD = 12  # But it may always take this many lines, if the page has them.
CAPTION_LINES = 4  # A longer caption is cut, so that the game still has room.
TOO_SMALL = "Please make the window larger. (q quits)"


def whole_page(scene: Scene, window: Size) -> list[Row]:
    """Draw the scene, or else ask for a larger window."""
    width = min(window.width, TEXT_WIDTH)
    prompt = laid_out([unwrapped(scene.prompt)], window.width) if scene.prompt else []
    foot = prompt + laid_out(key_lines(scene.choices, width), width)
    if scene.caption:
        foot += laid_out([text_of(caption_words(scene.caption))], width)[:CAPTION_LINES]
    room = window.height - len(foot)
    body = fitted(scene.parts, window, room)
    if len(body) > room:
        request = laid_out([Text(TOO_SMALL)], width)
        return request[: window.height - 1] + prompt  # The prompt needs the last line.
    return body + foot


def fitted(parts: Sequence[Part], window: Size, room: int) -> list[Row]:
    """Draw the parts in at most `room` lines, if that can be done."""
    board_height = max(window.height - BESIDES_A_BOARD, min(room, SMALL_BOARD))
    blocks = []  # Each part becomes a block of rows.
    for part in parts:
        height = board_height if isinstance(part, Board) else room
        blocks.append(part_rows(part, Size(window.width, height)))

    def excess() -> int:
        """How many lines too tall the page is now."""
        return sum(len(block) for block in blocks) - room

    # First leave out what matters least, from the foot of the page upwards.
    for need in Need.SPACING, Need.NICE, Need.USEFUL:
        for place in reversed(range(len(parts))):
            if excess() > 0 and parts[place].need == need:
                blocks[place] = []
    # Then ask each part that is left to shrink.
    for place, part in enumerate(parts):
        if excess() > 0 and blocks[place]:
            blocks[place] = part_rows(part, Size(window.width, len(blocks[place]) - excess()))
    return list(chain(*blocks))
