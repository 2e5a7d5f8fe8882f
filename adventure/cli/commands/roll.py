"""The command that rolls dice."""

import re

import click

from adventure.cli import charts
from adventure.cli.options import json_option
from adventure.core.errors import WrongUsage
from adventure.core.options import refuse_options
from adventure.core.text import harmless
from adventure.dice import Dice, DiceError, Expression, parse
from adventure.dice.lookalikes import doubt
from adventure.terminal import streams
from adventure.terminal.streams import write_json, write_lines

MAX_TIMES = 1_000_000
MAX_DICE_ROLLED = 120_000_000
MAX_DICE_SHOWN = 12_000_000
# Other dice programs have notation for what this command does with an option.
TIPS = {
    r"\d *x *[\d(d]": "To roll several times, use --times.",
    r"\b(vs|against|dc)": "For the chance of reaching a number, use --at-least.",
}


class RollCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would read -2d20kh1 as options, -h among them. A space in front prevents it."""
        valued = [o for p in self.params if not getattr(p, "is_flag", False) for o in p.opts]
        spaced = [
            f" {arg}" if re.match(r"-[^-h]", arg) and before not in valued else arg
            for before, arg in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spaced)


@click.command(
    "roll", cls=RollCommand, epilog="Example: adventure roll 4d6kh3 --odds --at-least 15"
)
@click.argument("expr", nargs=-1, required=True)
@click.option("--times", type=click.IntRange(1, MAX_TIMES), metavar="N", help="Roll N times.")
@click.option("--seed", help="Any text. The same seed gives the same rolls.")
@click.option("--odds", is_flag=True, help="Chart the exact odds instead of rolling.")
@click.option("--at-least", type=int, metavar="N", help="The chance of N or more. Implies --odds.")
@json_option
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
            write_json(charts.odds_report(expression, at_least))
        else:
            charts.show_odds(expression, at_least)
        return
    times, dice = times or 1, Dice(seed and harmless(seed))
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
        write_lines(charts.roll_lines(expression, dice, times))


def parse_with_tips(text: str) -> Expression:
    try:
        return parse(text)
    except DiceError as error:
        tips = [tip for pattern, tip in TIPS.items() if re.search(pattern, text, re.IGNORECASE)]
        raise DiceError("\n".join([str(error), *tips])) from None
