"""Drawing the exact odds of a roll as a bar chart, such as this one for 2d2:

    2   25.00% ██████████
    3   50.00% ████████████████████
    4   25.00% ██████████

If there are more totals than the window has lines, each bar stands for a range of them.
"""

from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from adventure.core.scene import Size
from adventure.core.text import percent
from adventure.dice import Expression
from adventure.dice.odds import Odds
from adventure.terminal import streams
from adventure.terminal.streams import styled

EIGHTHS = " ▏▎▍▌▋▊▉"  # These finish a bar with a part of a block.
SPARE_LINES = 4  # The heading and the shell's prompt need these.
SPARE_COLUMNS = 12  # The percentages need these.
FEWEST_BARS = 5
WIDEST_CHART = 100
PIPE_SIZE = Size(80, 24)
RARE = 10_000  # At each end, totals that add up to one chance in this many share a bar.


class Bar(NamedTuple):
    """The number of ways to roll a total from `low` to `high`."""

    low: int
    high: int
    ways: int

    @property
    def label(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"


def print_chart(expression: Expression, at_least: int | None) -> None:
    """If `at_least` is given, the bars from that total up are green, and their chance is told."""
    odds = expression.odds()
    mean = f"{float(odds.mean):.4f}".rstrip("0").rstrip(".")  # "7.0000" becomes "7".
    title = styled(expression.text, "bold")
    print(f"{title}: from {expression.min} to {expression.max}, mean {mean}")

    width, height = streams.window_size() if streams.is_screen() else PIPE_SIZE
    bars = bars_for(odds, max(FEWEST_BARS, height - SPARE_LINES))
    label_width = max(len(bar.label) for bar in bars)
    most_ways = max(bar.ways for bar in bars)
    room = max(1, min(width, WIDEST_CHART) - label_width - SPARE_COLUMNS)
    for bar in bars:
        blocks = blocks_for(room * Fraction(bar.ways, most_ways))
        colour = "green" if at_least is not None and bar.low >= at_least else "cyan"
        chance = percent(Fraction(bar.ways, odds.out_of), places=2)
        print(f"{bar.label:>{label_width}} {chance:>8} {styled(blocks, colour)}".rstrip())

    if at_least is not None:
        chance = percent(odds.at_least(at_least), places=2)
        print(f"At least {at_least}: {styled(chance, 'bold')}")


def blocks_for(columns: Fraction) -> str:
    """A bar of this length, to an eighth of a column."""
    whole, eighths = divmod(int(8 * columns), 8)
    return ("█" * whole + EIGHTHS[eighths]).rstrip()


def bars_for(odds: Odds, most_bars: int) -> list[Bar]:
    """Each total has its own bar if there is room. If not, the bars cover equal ranges."""
    if len(odds.ways) <= most_bars:
        return [Bar(total, total, ways) for total, ways in odds.ways.items()]

    totals = list(odds.ways)
    low = first_common_total(odds, totals)
    high = first_common_total(odds, totals[::-1])
    rare_ends = [end for end in (totals[0], totals[-1]) if not low <= end <= high]
    totals_per_bar = (high - low) // (most_bars - len(rare_ends)) + 1
    last_place = (high - low) // totals_per_bar

    def place_of(total: int) -> int:
        """The common bars are numbered from 0. Rare totals go just before or just after them."""
        return max(-1, min((total - low) // totals_per_bar, last_place + 1))

    groups = [list(group) for _, group in groupby(totals, key=place_of)]
    return [Bar(group[0], group[-1], sum(odds.ways[total] for total in group)) for group in groups]


def first_common_total(odds: Odds, totals: list[int]) -> int:
    """The total at which the chances so far first add up to more than one in RARE."""
    ways = 0
    for total in totals:
        ways += odds.ways[total]
        if ways * RARE > odds.out_of:
            break
    return total
