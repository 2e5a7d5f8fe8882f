"""`adventure odds`: the exact chance of winning each classic fight."""

from typing import Any

import click

from adventure.battle.duel.notices import doubts
from adventure.battle.duel.roster import FIGHTER_OPTIONS, roster
from adventure.cli.options import JSON, for_click
from adventure.cli.tables import print_parts, table_of
from adventure.core.rules import Json
from adventure.core.scene import Passage, Span
from adventure.core.text import harmless, percent
from adventure.fights.fighters import Fighter
from adventure.fights.forecast import NEGLIGIBLE, Forecast, forecasts
from adventure.terminal.streams import tell, write_json

HEADINGS = ["Enemy", "Attack", "Defense", "hp", "Win", "Rounds"]


@click.command(
    "odds",
    params=[*map(for_click, FIGHTER_OPTIONS), JSON],
    epilog="Example: adventure odds --hp 120 --attack 2d6",
)
def command(json: bool, **fighters: Any) -> None:
    """Work out the exact chance of beating each classic enemy."""
    chosen = roster(**fighters)
    for notice in doubts(chosen):
        tell(notice)
    hero, enemies = chosen
    fights = list(zip(enemies, forecasts(hero, enemies), strict=True))
    if json:
        write_json([fight_report(enemy, forecast) for enemy, forecast in fights])
        return
    title = f"With {hero.hp} hp, {hero.attack} attack and {hero.defense} defense"
    table = table_of(HEADINGS, [fight_row(enemy, forecast) for enemy, forecast in fights])
    print_parts([Passage([[Span(harmless(title), "accent")]]), table._replace(is_boxed=True)])


def fight_report(enemy: Fighter, forecast: Forecast) -> Json:
    return {"enemy": enemy.name, "win": forecast.win, "rounds": forecast.rounds}


def fight_row(enemy: Fighter, forecast: Forecast) -> list[object]:
    # A win that can happen is never shown as 0%, however small its chance.
    chance = max(forecast.win, NEGLIGIBLE) if forecast.can_win else 0
    rounds = f"{forecast.rounds:,.1f}"
    return [enemy.name, enemy.attack, enemy.defense, enemy.hp, percent(chance), rounds]
