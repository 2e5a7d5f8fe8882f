"""The command that works out the odds of classic fights."""

from typing import Any

import click

from adventure.battle.duel.forecast import NEGLIGIBLE, Forecast, forecasts
from adventure.battle.duel.notices import doubts
from adventure.battle.duel.roster import roster
from adventure.cli.options import fighter_options, json_option
from adventure.cli.output import write_json
from adventure.core.text import percent
from adventure.terminal.streams import tell


@click.command(epilog="Example: adventure odds --hp 120 --attack 2d6")
@fighter_options
@json_option
def odds(json: bool, **fighters: Any) -> None:
    """Work out the exact chance of beating each classic enemy."""
    hero, enemies = chosen = roster(**fighters)
    for notice in doubts(chosen):
        tell(notice)
    rows = list(zip(enemies, forecasts(hero, enemies), strict=True))
    if json:
        write_json([{"enemy": e.name, "win": f.win, "rounds": f.rounds} for e, f in rows])
        return
    from adventure.ui.tables import show_table  # JSON need not wait for rich

    show_table(
        f"With {hero.hp} hp, {hero.attack} attack and {hero.defense} defense",
        ["Enemy", "Attack", "Defense", "hp", "Win", "Rounds"],
        [[*enemy, chance(forecast), f"{forecast.rounds:,.1f}"] for enemy, forecast in rows],
    )


def chance(forecast: Forecast) -> str:
    """A win that can happen is never shown as none."""
    return percent(max(forecast.win, NEGLIGIBLE) if forecast.can_win else 0)
