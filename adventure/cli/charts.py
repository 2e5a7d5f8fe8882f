"""Rolls and their odds, as lines of text."""

import re
import shutil
from collections.abc import Iterator
from fractions import Fraction

from adventure.core.rules import Json
from adventure.core.text import percent
from adventure.dice import Dice, Expression
from adventure.dice.odds import Odds
from adventure.terminal import streams
from adventure.terminal.streams import styled

EIGHTHS = " ▏▎▍▌▋▊▉"
MARGIN = 4  # The chart leaves so many lines for its heading and the prompt.
THIN = 10_000  # A tail with less than one chance in this many is drawn as one bar.


def roll_lines(expression: Expression, dice: Dice, times: int) -> Iterator[str]:
    dropped, total = styled(r"\g<0>", "2;9"), styled("{}", "1")
    for _ in range(times):
        text, value = expression.show(dice)
        if "\x1b" in dropped:
            text = re.sub(r"\(-?\d+\)(?=[^{]*\})", dropped, text)
        yield f"{text} = {total.format(value)}"


def odds_report(expression: Expression, at_least: int | None) -> Json:
    odds = expression.odds()
    return {
        "expression": expression.text,
        "min": expression.min,
        "max": expression.max,
        "mean": float(odds.mean),
        "odds": odds.chances(),
    } | ({} if at_least is None else {"at_least": float(odds.at_least(at_least))})


def show_odds(expression: Expression, at_least: int | None) -> None:
    odds = expression.odds()
    width, height = shutil.get_terminal_size() if streams.is_screen() else (80, 24)
    mean = f"{float(odds.mean):.4f}".rstrip("0").rstrip(".")
    print(f"{styled(expression.text, '1')}: from {expression.min} to {expression.max}, mean {mean}")
    groups = grouped(odds, max(5, height - MARGIN))
    labels = [str(low) if low == high else f"{low} to {high}" for low, high, _ in groups]
    margin, most = max(map(len, labels)), max(ways for _, _, ways in groups)
    room = max(1, min(width, 100) - margin - 12)
    for label, (low, _, ways) in zip(labels, groups, strict=True):
        whole, part = divmod(8 * room * ways // most, 8)
        bar = ("█" * whole + EIGHTHS[part]).rstrip()
        colour = "32" if at_least is not None and low >= at_least else "36"
        chance = percent(Fraction(ways, odds.out_of), places=2)
        print(f"{label:>{margin}} {chance:>8} {styled(bar, colour)}".rstrip())
    if at_least is not None:
        chance = percent(odds.at_least(at_least), places=2)
        print(f"At least {at_least}: {styled(chance, '1')}")


def grouped(odds: Odds, rows: int) -> list[tuple[int, int, int]]:
    """The lowest total, the highest and the ways of each bar. Bars span equal ranges."""
    if len(odds.ways) <= rows:
        return [(total, total, ways) for total, ways in odds.ways.items()]
    running, body = 0, []
    for total, ways in odds.ways.items():
        if running * THIN < odds.out_of * (THIN - 1) and (running + ways) * THIN > odds.out_of:
            body.append(total)
        running += ways
    low, high = body[0], body[-1]
    tails = (low > min(odds.ways)) + (high < max(odds.ways))
    step = (high - low) // (rows - tails) + 1
    bars: dict[int, tuple[int, int, int]] = {}
    for total, ways in odds.ways.items():
        index = max(-1, min((total - low) // step, (high - low) // step + 1))
        first, _, so_far = bars.get(index, (total, total, 0))
        bars[index] = first, total, so_far + ways
    return list(bars.values())
