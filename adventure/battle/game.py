"""The battle's entry in the table of games: its options, and the rules that they choose.

The battle is really three games: the duel, the campaign (with the expedition) and the gauntlet.
Each is imported only when it is played, since loading all three makes a duel start 10% later.
"""

from importlib import import_module
from typing import Any

from adventure.battle.duel.roster import FIGHTER_OPTIONS
from adventure.battle.kinds import Kind, Options
from adventure.core.errors import WrongUsage
from adventure.core.games import Game
from adventure.core.options import Option, refuse_options
from adventure.core.rules import Json, Rules
from adventure.core.text import listed

FOLDERS = {
    "classic": "duel",
    "campaign": "campaign",
    "expedition": "campaign",
    "gauntlet": "gauntlet",
}
OPTIONS = [
    Option("rules", "text", "[default: classic]", list(FOLDERS)),
    Option("hero", "text", "In the gauntlet. [default: knight]", ["knight", "thief", "witch"]),
    Option("rank", "number", "The gauntlet's hardships, from 0 to 5. [default: 0]"),
    *FIGHTER_OPTIONS,
]


def kind_of(rules_name: str) -> Kind:
    """Each of the three folders has a module called `kind`, which holds its KIND."""
    kind: Kind = import_module(f"adventure.battle.{FOLDERS[rules_name]}.kind").KIND
    return kind


def new_rules(seed: str, rules: str = "classic", **options: Any) -> Rules[Any]:
    """Set a game up. The arguments are named as the options are, so `rules` is only a name here."""
    if rules not in FOLDERS:
        raise WrongUsage(f"The battle's rules are {listed(FOLDERS, 'or')}.")
    refuse_other_options(rules, options)
    return kind_of(rules).new_rules(rules, seed, options)


def refuse_other_options(rules_name: str, given: Options) -> None:
    if rules_name != "gauntlet":
        refuse_options("without --rules gauntlet", hero=given.get("hero"), rank=given.get("rank"))
    if rules_name != "classic":
        fighters = {option.name: given.get(option.name) for option in FIGHTER_OPTIONS}
        refuse_options(f"to the {rules_name}, which has its own fighters", **fighters)


def restore(setup: Json) -> Rules[Any]:
    """Make the rules again from what their `describe` wrote in a record."""
    return kind_of(setup["rules"]).restore(setup)


def deal_again(rules: Rules[Any], seed: str) -> Rules[Any]:
    """The rules for another game with a new seed. Only an expedition's route depends on it."""
    return new_rules(seed, rules.name) if rules.name == "expedition" else rules


GAME = Game(
    "Fight a duel with dice.",
    new_rules,
    restore,
    options=OPTIONS,
    example="--name Ada --attack 1d8+2",
    deal_again=deal_again,
    adviser=lambda rules: kind_of(rules.name).adviser(rules),
    plain=lambda rules: kind_of(rules.name).plain(rules),
    view=lambda sight: kind_of(sight.rules.name).view(sight),
)
