"""Drawing a table. It can have titles between its rows, meters in its cells, and a chosen row."""

from rich.box import ROUNDED
from rich.table import Table as RichTable
from rich.text import Text

from adventure.core.scene import Meter, Size, Span, Table, Words
from adventure.drawing.rows import Row, laid_out, scrolled_to, unwrapped

SHORT_BAR = 6
LONG_BAR = 16
WIDE = 72  # From this width on, there is room for long bars.
NARROW = 58  # In a narrower window the columns would be squashed, so each row becomes a line.


def table_rows(table: Table, room: Size) -> list[Row]:
    """The table as lines of coloured text. It scrolls, to keep its chosen row in view."""
    if room.width < NARROW and table.chosen is None:
        return as_lines(table, room.width)
    heading_lines = 1 if table.headings else 0
    shown = range(len(table.rows))
    if table.chosen is not None:
        height = room.height - len(table.sections) - heading_lines
        shown = scrolled_to(table.chosen, len(table.rows), max(1, height))
    lines = laid_out([as_columns(table, shown, room.width)], room.width)
    # rich's tables have no titles between their rows, so those are put in afterwards. We work
    # upwards, so that a title does not move the places of those that are still to come.
    for number in reversed(shown):
        if title := table.sections.get(number):
            lines.insert(heading_lines + number - shown.start, title_row(title, room.width))
    return lines


def as_columns(table: Table, shown: range, width: int) -> RichTable:
    columns = RichTable(
        box=ROUNDED if table.is_boxed else None,
        show_header=bool(table.headings),
        header_style="bold" if table.is_boxed else "dim",
        border_style="dim",
        pad_edge=table.is_boxed,
    )
    if table.chosen is not None:
        columns.add_column()  # The first column holds a pointer to the chosen row.
    for column in range(len(table.rows[0])):
        heading = unwrapped([Span(table.headings[column] if table.headings else "")])
        columns.add_column(heading, justify="right" if column in table.numbers else "left")
    for number in shown:
        is_chosen = number == table.chosen
        cells = [cell_text(cell, width) for cell in table.rows[number]]
        if table.chosen is not None:
            cells.insert(0, unwrapped([Span("›" if is_chosen else " ", "accent")]))
        columns.add_row(*cells, style="reverse not dim" if is_chosen else None)
    return columns


def as_lines(table: Table, width: int) -> list[Row]:
    lines = []
    for number, row in enumerate(table.rows):
        if title := table.sections.get(number):
            lines.append(title_row(title, width))
        cells = [cell_text(cell, width) for cell in row]
        filled_cells = [cell for cell in cells if cell.plain.strip()]
        lines += laid_out([Text(" ").join(filled_cells)], width)
    return lines


def title_row(title: str, width: int) -> Row:
    return laid_out([unwrapped([Span(title, "accent")])], width)[0]


def cell_text(cell: Words | Meter, table_width: int) -> Text:
    if isinstance(cell, Meter):
        return bar(cell, LONG_BAR if table_width >= WIDE else SHORT_BAR)
    return unwrapped(cell)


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
        no_wrap=True,
        overflow="ellipsis",
    )


def colour_for(share: float) -> str:
    if share > 1 / 2:
        return "green"
    return "yellow" if share > 1 / 4 else "red"
