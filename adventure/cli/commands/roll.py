"""`adventure roll`: rolling dice, or charting their odds."""

import re
from collections.abc import Iterator
from itertools import pairwise

import click

from adventure.cli.charts import print_chart
from adventure.cli.options import JSON, flag
from adventure.core.errors import WrongUsage
from adventure.core.options import refuse_options
from adventure.core.text import harmless
from adventure.dice import Dice, DiceError, Expression, parse
from adventure.dice.lookalikes import doubt
from adventure.terminal import streams
from adventure.terminal.streams import styled, write_json, write_lines

MAX_TIMES = 1_000_000
MAX_DICE_ROLLED = 120_000_000  # An expression's `effort` counts the dice and terms in one roll.
MAX_DICE_SHOWN = 12_000_000
# Other dice programs have notation for what this command does with an option.
TIPS = {
    r"\d *x *[\d(d]": "To roll several times, use --times.",  # As in "6x4d6".
    r"\b(vs|against|dc)": "For the chance of reaching a number, use --at-least.",  # "d20 vs 15".
}
NEGATIVE_ROLL = "-[^-h]"  # It starts with a dash, but is neither a long option nor -h.
DICE_IN_BRACES = r"\{[^{}]*\}"  # This matches the faces that were rolled, as in "{5, (1), 4, 6}".
DROPPED_DIE = r"\(-?\d+\)"  # This matches a face that does not count, as in "(1)".
EXAMPLE = "Example: adventure roll 4d6kh3 --odds --at-least 15"
PARAMS: list[click.Parameter] = [
    click.Argument(["expr"], nargs=-1, required=True),
    click.Option(["--times"], type=click.IntRange(1, MAX_TIMES), metavar="N", help="Roll N times."),
    click.Option(["--seed"], help="Any text. The same seed gives the same rolls."),
    flag("--odds", "Chart the exact odds instead of rolling."),
    click.Option(
        ["--at-least"], type=int, metavar="N", help="The chance of N or more. Implies --odds."
    ),
    JSON,
]


class RollCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would read -2d20kh1 as options, -h among them. A space in front prevents it."""
        protected = []
        for previous, arg in pairwise(["", *args]):
            is_a_value = previous in ("--times", "--seed", "--at-least")
            is_negative_roll = re.match(NEGATIVE_ROLL, arg) and not is_a_value
            protected.append(f" {arg}" if is_negative_roll else arg)
        return super().parse_args(ctx, protected)


@click.command("roll", cls=RollCommand, params=PARAMS, epilog=EXAMPLE)
def command(
    expr: tuple[str, ...],
    times: int | None,
    seed: str | None,
    odds: bool,
    at_least: int | None,
    json: bool,
) -> None:
    """Roll dice, or chart their exact odds.

    \b
    3d5  d20  d%  4dF     dice           2d20kh1  2d20kl1   keep highest, lowest
    + - * / ( )  [label]  arithmetic     4d6dl1   4d6dh1    drop lowest, highest
    """
    expression = parse_with_tips(" ".join(part.strip() for part in expr))
    if notice := doubt(expression):
        streams.tell(notice)
    if odds or at_least is not None:
        refuse_options("to odds, which are never sampled", times=times, seed=seed)
        if json:
            write_odds(expression, at_least)
        else:
            print_chart(expression, at_least)
    else:
        roll(expression, times or 1, seed, json)


def write_odds(expression: Expression, at_least: int | None) -> None:
    odds = expression.odds()
    report = {
        "expression": expression.text,
        "min": expression.min,
        "max": expression.max,
        "mean": float(odds.mean),
        "odds": odds.chances(),
    }
    if at_least is not None:
        report["at_least"] = float(odds.at_least(at_least))
    write_json(report)


def roll(expression: Expression, times: int, seed: str | None, json: bool) -> None:
    dice = Dice(None if seed is None else harmless(seed))
    if times * expression.effort > MAX_DICE_ROLLED:
        raise WrongUsage(f"That is too many dice: the limit is {MAX_DICE_ROLLED:,} in all.")
    if json:
        totals = [expression.roll(dice) for _ in range(times)]
        write_json({"expression": expression.text, "seed": dice.seed, "totals": totals})
        return
    if seed is None:
        streams.tell(f"Seed: {dice.seed}")
    if times * expression.effort > MAX_DICE_SHOWN:
        streams.tell("That is too many dice to show, so here are the totals.")
        write_lines(str(expression.roll(dice)) for _ in range(times))
    else:
        write_lines(roll_lines(expression, dice, times))


def roll_lines(expression: Expression, dice: Dice, times: int) -> Iterator[str]:
    """Each roll with all its dice, such as "4d6kh3 {5, (1), 4, 6} = 15"."""
    has_styles = streams.has_styles()
    for _ in range(times):
        text, total = expression.show(dice)
        if has_styles:
            text = re.sub(DICE_IN_BRACES, strike_out_dropped, text)
            yield f"{text} = {styled(str(total), 'bold')}"
        else:
            yield f"{text} = {total}"


def strike_out_dropped(faces: re.Match[str]) -> str:
    return re.sub(DROPPED_DIE, lambda die: styled(die.group(), "struck out"), faces.group())


def parse_with_tips(text: str) -> Expression:
    try:
        return parse(text)
    except DiceError as error:
        tips = [tip for pattern, tip in TIPS.items() if re.search(pattern, text, re.IGNORECASE)]
        raise DiceError("\n".join([str(error), *tips])) from None
