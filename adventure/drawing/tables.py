"""Drawing a table, with its meters and its sections."""

from rich import box
from rich.table import Table as RichTable
from rich.text import Text

from adventure.core.scene import Meter, Size, Span, Table, Words
from adventure.drawing.ink import Row, around, cut_short, rows_of, text_of

SHORT_BAR, LONG_BAR = 6, 16
WIDE = 72  # From this width on, there is room for long bars.
NARROW = 58  # In a narrower window the columns would be squashed, so each row becomes a line.


def table_rows(table: Table, room: Size) -> list[Row]:
    if room.width < NARROW and table.chosen is None:
        return as_lines(table, room.width)
    shown = in_view(table, room.height)
    rows = rows_of([as_columns(table, shown, room.width)], room.width)
    # rich's tables have no titles between their rows, so those are put in afterwards.
    first_row = 1 if table.headings else 0
    for number in reversed(shown):
        if title := table.sections.get(number):
            rows.insert(first_row + number - shown.start, title_row(title, room.width))
    return rows


def in_view(table: Table, height: int) -> range:
    """The rows that fit, with the chosen one among them."""
    if table.chosen is None:
        return range(len(table.rows))
    room = height - len(table.sections) - (1 if table.headings else 0)
    return around(table.chosen, len(table.rows), max(1, room))


def as_columns(table: Table, shown: range, width: int) -> RichTable:
    columns = RichTable(
        box=box.ROUNDED if table.is_boxed else None,
        show_header=bool(table.headings),
        header_style="bold" if table.is_boxed else "dim",
        border_style="dim",
        pad_edge=table.is_boxed,
    )
    for column in range(len(table.rows[0])):
        heading = cut_short(Text(table.headings[column] if table.headings else ""))
        columns.add_column(heading, justify="right" if column in table.numbers else "left")
    for number in shown:
        cells = (cut_short(cell_text(cell, width)) for cell in table.rows[number])
        columns.add_row(*cells, style="reverse not dim" if number == table.chosen else None)
    return columns


def as_lines(table: Table, width: int) -> list[Row]:
    rows = []
    for number, row in enumerate(table.rows):
        if title := table.sections.get(number):
            rows.append(title_row(title, width))
        cells = [cell_text(cell, width) for cell in row]
        rows += rows_of([Text(" ").join(cell for cell in cells if cell.plain.strip())], width)
    return rows


def title_row(title: str, width: int) -> Row:
    return rows_of([cut_short(text_of([Span(title, "accent")]))], width)[0]


def cell_text(cell: Words | Meter, table_width: int) -> Text:
    if not isinstance(cell, Meter):
        return text_of(cell)
    return bar(cell, LONG_BAR if table_width >= WIDE else SHORT_BAR)


def bar(meter: Meter, width: int) -> Text:
    """Draw a meter, with what was just lost in red. Any amount above 0 gets at least one block."""

    def length(amount: int) -> int:
        return max(1, width * amount // meter.most) if amount > 0 else 0

    filled = length(meter.value)
    before = length(meter.value + meter.just_lost)
    return Text.assemble(
        ("▇" * filled, colour_for(meter.value / meter.most)),
        ("░" * (before - filled), "red"),
        ("▁" * (width - before), "dim"),
    )


def colour_for(share: float) -> str:
    if share > 1 / 2:
        return "green"
    return "yellow" if share > 1 / 4 else "red"
