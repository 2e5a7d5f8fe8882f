"""The commands for dice and for authors."""

import re
import sys
import time
from typing import Any

import click

from adventure.cli.options import FILE, choice_option, fighter_options, json_option
from adventure.cli.running import write_json, write_lines
from adventure.errors import Problem, WrongUsage, refuse_options
from adventure.text import counted, harmless
from adventure.ui import streams

MAX_TIMES = 1_000_000
MAX_DICE_ROLLED = 120_000_000
MAX_DICE_SHOWN = 12_000_000


class RollCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would read -2d20kh1 as options, -h among them. A space in front prevents it."""
        valued = [o for p in self.params if not getattr(p, "is_flag", False) for o in p.opts]
        spaced = [
            f" {arg}" if re.match(r"-[^-h]", arg) and before not in valued else arg
            for before, arg in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spaced)


@click.command(cls=RollCommand, epilog="Example: adventure roll 4d6kh3 --odds --at-least 15")
@click.argument("expr", nargs=-1, required=True)
@click.option("--times", type=click.IntRange(1, MAX_TIMES), metavar="N", help="Roll N times.")
@click.option("--seed", help="Any text. The same seed gives the same rolls.")
@click.option("--odds", is_flag=True, help="Chart the exact odds instead of rolling.")
@click.option("--at-least", type=int, metavar="N", help="The chance of N or more. Implies --odds.")
@json_option
def roll(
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
    from adventure.dice import Dice, parse
    from adventure.ui import rolls

    expression = parse(" ".join(part.strip() for part in expr))
    if odds or at_least is not None:
        refuse_options("to odds, which are never sampled", times=times, seed=seed)
        if json:
            write_json(rolls.odds_report(expression, at_least))
        else:
            rolls.show_odds(expression, at_least)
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
        write_lines(rolls.roll_lines(expression, dice, times))


@click.command(epilog="Example: adventure odds --hp 120 --attack 2d6")
@fighter_options
@json_option
def odds(json: bool, **fighters: Any) -> None:
    """Work out the exact chance of beating each classic enemy."""
    from adventure.battle.odds import forecasts
    from adventure.battle.setup import roster

    hero, enemies = roster(**fighters)
    rows = list(zip(enemies, forecasts(hero, enemies), strict=True))
    if json:
        write_json([{"enemy": e.name, "win": f.win, "rounds": f.rounds} for e, f in rows])
    else:
        from adventure.ui.tables import show_forecasts

        show_forecasts(hero, rows)


@click.command(epilog="Example: adventure check shed.toml")
@click.argument("world", type=FILE)
@json_option
def check(world: str, json: bool) -> None:
    """Check a world for mistakes, and prove that it can be won."""
    from dataclasses import asdict

    from adventure.house.check import Report, report_lines
    from adventure.house.check import check as check_world
    from adventure.house.worldfile import read_world

    try:
        loaded, mistakes = read_world(world)
    except Problem as problem:
        if json:
            write_json(asdict(Report(errors=[str(problem)])))
        raise
    progress = Progress()
    report = check_world(loaded, mistakes, progress.show)
    progress.finish()
    if json:
        write_json(asdict(report))
    else:
        write_lines(report_lines(loaded, report))
    if report.errors:
        sys.stdout.flush()
        raise Problem(f"{world} has {counted(len(report.errors), 'error')}.")


class Progress:
    """Silent for the first second. Then one line at a terminal, or a line a second otherwise."""

    def __init__(self) -> None:
        self.due, self.shown = time.monotonic() + 1, False
        self.end = "\r" if sys.stderr.isatty() else "\n"

    def show(self, positions: int) -> None:
        if time.monotonic() >= self.due:
            self.due, self.shown = time.monotonic() + 1, True
            print(
                f"Searching: {positions:,} positions so far",
                end=self.end,
                file=sys.stderr,
                flush=True,
            )

    def finish(self) -> None:
        if self.shown and self.end == "\r":
            print(file=sys.stderr)


@click.command("map", epilog="Example: adventure map house --format dot | dot -Tsvg > house.svg")
@click.argument("world", type=FILE)
@choice_option("--format", ["text", "dot", "mermaid"], "[default: text]", default="text")
def map_(world: str, format: str) -> None:
    """Draw a whole world: house, manor or a file."""
    from adventure.house.diagrams import as_dot, as_mermaid
    from adventure.house.floorplan import draw
    from adventure.house.worldfile import load_world

    loaded = load_world(world)
    if format == "text":
        write_lines([loaded.title, "", *draw(loaded, loaded.rooms)])
    else:
        write_lines(as_dot(loaded) if format == "dot" else as_mermaid(loaded))
