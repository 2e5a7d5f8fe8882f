"""The command that works out the odds of classic fights."""

from typing import Any

import click

from adventure.battle.duel.forecast import NEGLIGIBLE, Forecast, forecasts
from adventure.battle.duel.notices import doubts
from adventure.battle.duel.roster import FIGHTER_OPTIONS, roster
from adventure.cli.options import json_option, own_options
from adventure.cli.tables import print_parts, table_of
from adventure.core.scene import Passage, Span
from adventure.core.text import harmless, percent
from adventure.terminal.streams import tell, write_json

HEADINGS = ["Enemy", "Attack", "Defense", "hp", "Win", "Rounds"]


@click.command("odds", epilog="Example: adventure odds --hp 120 --attack 2d6")
@own_options(FIGHTER_OPTIONS)
@json_option
def command(json: bool, **fighters: Any) -> None:
    """Work out the exact chance of beating each classic enemy."""
    hero, enemies = chosen = roster(**fighters)
    for notice in doubts(chosen):
        tell(notice)
    rows = list(zip(enemies, forecasts(hero, enemies), strict=True))
    if json:
        write_json([{"enemy": e.name, "win": f.win, "rounds": f.rounds} for e, f in rows])
        return
    title = f"With {hero.hp} hp, {hero.attack} attack and {hero.defense} defense"
    table = table_of(HEADINGS, [[*enemy, chance(f), f"{f.rounds:,.1f}"] for enemy, f in rows])
    print_parts([Passage([[Span(harmless(title), "accent")]]), table._replace(is_boxed=True)])


def chance(forecast: Forecast) -> str:
    """A win that can happen is never shown as none."""
    return percent(max(forecast.win, NEGLIGIBLE) if forecast.can_win else 0)
