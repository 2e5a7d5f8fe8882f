"""Drawing a board. It is ruled if there is room, and otherwise shows the part round the cursor.

    ╭──┬─────┬─────╮
    │  │  0  │  1  │        ╭──────────────╮
    ├──┼─────┼─────┤        │    4     5   │
    │ 0│[ @ ]│ ░░░ │        │ 7  1m  [ ▇▇ ]│
    ╰──┴─────┴─────╯        ╰─ More: ←↑→↓ ─╯

A `Row` is a line of coloured text, or a piece of one such as a square. The squares are put side by
side here, since rich's tables would add about 5 ms to every key.
"""

from rich.box import ROUNDED
from rich.panel import Panel
from rich.segment import Segment, SegmentLines

from adventure.core.scene import Board, Size, Span
from adventure.drawing.rows import Row, laid_out, row_of, scrolled_to, style_of, text_of, width_of
from adventure.drawing.squares import LABEL_WIDTH, squares_and_labels

ROOMY_WIDTH = 5  # A square looks best if it is at least this wide.
FEWEST_SHOWN = 3  # A board that shows fewer rows or columns than this cannot be played.
BOX_SIZE = 2  # A box adds this much to the width and to the height.
ENOUGH_ROWS = 8  # The box is left out if it would leave room for fewer rows than this.
LEGEND_GAP = 3


def board_rows(board: Board, room: Size) -> list[Row]:
    """Draw the board in the first style that fits: roomy and ruled, ruled, or unruled."""
    roomy = board._replace(square_width=max(board.square_width, ROOMY_WIDTH))
    if fits_ruled(roomy, room):
        rows = ruled(roomy)
    elif fits_ruled(board, room):
        rows = ruled(board)
    else:
        rows = unruled(board, room)
    return with_legend(rows, board, room.width)


def fits_ruled(board: Board, room: Size) -> bool:
    """Each row and each column has a line before it, and one more line closes the board."""
    across = board.width * (board.square_width + 1) + 1
    down = board.height * 2 + 1
    if board.is_numbered:  # The numbers take one more column and one more row.
        across += LABEL_WIDTH + 1
        down += 2
    return across <= room.width and down <= room.height


def ruled(board: Board) -> list[Row]:
    hidden = "░" * (board.square_width - len("[]"))  # This leaves room for the cursor.
    lines = squares_and_labels(board, range(board.height), range(board.width), hidden)
    widths = [width_of(square) for square in lines[0]]
    rows = [faint(ROUNDED.get_top(widths))]
    for line in lines:
        rows.append(side_by_side(line, edge="│"))
        rows.append(faint(ROUNDED.get_row(widths)))
    rows[-1] = faint(ROUNDED.get_bottom(widths))  # The last ruled line closes the board.
    return rows


def unruled(board: Board, room: Size) -> list[Row]:
    """Draw as many squares round the cursor as fit, in a box if there is room for one."""
    width = room.width - BOX_SIZE
    height = room.height
    if board.is_numbered:
        width -= LABEL_WIDTH
        height -= 1
    is_boxed = height - BOX_SIZE >= min(board.height, ENOUGH_ROWS)
    height -= BOX_SIZE if is_boxed else 1  # With no box, the arrows need a line of their own.

    row, col = board.cursor or board.focus
    rows = scrolled_to(row, board.height, max(FEWEST_SHOWN, height))
    cols = scrolled_to(col, board.width, max(FEWEST_SHOWN, width // board.square_width))
    lines = [side_by_side(line) for line in squares_and_labels(board, rows, cols, hidden="▇▇")]
    return with_arrows(lines, arrows_to_the_rest(board, rows, cols), is_boxed, room.width)


def with_arrows(lines: list[Row], arrows: str, is_boxed: bool, room_width: int) -> list[Row]:
    """Any arrows go in the bottom edge of the box, or else on a line below the squares."""
    picture = SegmentLines(lines, new_lines=True)
    more = text_of([Span(f"More: {arrows}", "accent")]) if arrows else None
    if is_boxed:
        width = max(width_of(line) for line in lines) + BOX_SIZE
        box = Panel(picture, ROUNDED, subtitle=more, width=width, padding=0, border_style="dim")
        return laid_out([box], room_width)
    return laid_out([picture, more] if more else [picture], room_width)


def arrows_to_the_rest(board: Board, rows: range, cols: range) -> str:
    goes_on = {
        "←": cols.start > 0,
        "↑": rows.start > 0,
        "→": cols.stop < board.width,
        "↓": rows.stop < board.height,
    }
    return "".join(arrow for arrow in goes_on if goes_on[arrow])


def with_legend(rows: list[Row], board: Board, width: int) -> list[Row]:
    """The legend stands on the right, if it fits."""
    legend = [row_of(line) for line in board.legend]
    if not legend or len(legend) > len(rows):
        return rows
    start = max(width_of(row) for row in rows) + LEGEND_GAP
    if start + max(width_of(line) for line in legend) > width:
        return rows
    for number, line in enumerate(legend):
        rows[number] = Segment.adjust_line_length(rows[number], start) + line
    return rows


def side_by_side(squares: list[Row], edge: str = "") -> Row:
    between = faint(edge) if edge else []
    row = list(between)
    for square in squares:
        row += square + between
    return row


def faint(text: str) -> Row:
    return [Segment(text, style_of("faint"))]
