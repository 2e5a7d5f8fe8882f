"""The battle's entry in the table of games: its options, and the rules that they choose.

The battle is really three games: the duel, the campaign (with the expedition) and the gauntlet.
Each is imported only when it is played, since loading all three adds a tenth to a piped duel.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from adventure.battle.duel.roster import FIGHTER_OPTIONS, roster
from adventure.core.adviser import Adviser
from adventure.core.errors import WrongUsage
from adventure.core.games import Game
from adventure.core.options import Option, refuse_options
from adventure.core.rules import Json, Rules
from adventure.core.scene import Scene
from adventure.core.text import listed
from adventure.core.views import PlainView, Sight
from adventure.fights.fighters import Roster, fighter

RULES = ["classic", "campaign", "expedition", "gauntlet"]
OPTIONS = [
    Option("rules", "text", "[default: classic]", RULES),
    Option("hero", "text", "In the gauntlet. [default: knight]", ["knight", "thief", "witch"]),
    Option("rank", "number", "The gauntlet's hardships, from 0 to 5. [default: 0]"),
    *FIGHTER_OPTIONS,
]


class Parts(NamedTuple):
    """The classes and the view that make up one of the three games."""

    rules: Callable[..., Rules[Any]]
    adviser: Callable[[Any], Adviser[Any]]
    plain: Callable[[Any], PlainView[Any]]
    view: Callable[[Sight[Any]], Scene]


def import_game(rules_name: str) -> Parts:
    if rules_name == "classic":
        from adventure.battle.duel.adviser import DuelAdviser
        from adventure.battle.duel.plain import DuelPlain
        from adventure.battle.duel.rules import Duel
        from adventure.battle.duel.view import duel_scene

        return Parts(Duel, DuelAdviser, DuelPlain, duel_scene)
    if rules_name == "gauntlet":
        from adventure.battle.gauntlet.coach.adviser import GauntletAdviser
        from adventure.battle.gauntlet.rules import Gauntlet
        from adventure.battle.gauntlet.view.plain import GauntletPlain
        from adventure.battle.gauntlet.view.scene import gauntlet_scene

        return Parts(Gauntlet, lambda rules: GauntletAdviser(), GauntletPlain, gauntlet_scene)
    from adventure.battle.campaign.coach.adviser import CampaignAdviser
    from adventure.battle.campaign.plain import CampaignPlain
    from adventure.battle.campaign.rules import Campaign
    from adventure.battle.campaign.view import campaign_scene

    return Parts(Campaign, CampaignAdviser, CampaignPlain, campaign_scene)


def new_rules(
    seed: str,
    rules: str = "classic",
    hero: str | None = None,
    rank: int | None = None,
    **fighters: Any,
) -> Rules[Any]:
    """Set a game up from its options, and refuse those that belong to another game."""
    if rules not in RULES:
        raise WrongUsage(f"The battle's rules are {listed(RULES, 'or')}.")
    make_rules = import_game(rules).rules
    if rules != "gauntlet":
        refuse_options("without --rules gauntlet", hero=hero, rank=rank)
    if rules == "classic":
        return make_rules(roster(**fighters))
    refuse_options(f"to the {rules}, which has its own fighters", **fighters)
    if rules == "gauntlet":
        return make_rules("knight" if hero is None else hero, rank or 0)
    from adventure.battle.campaign.routes import campaign_route, expedition_route

    return make_rules(campaign_route() if rules == "campaign" else expedition_route(seed))


def restore(setup: Json) -> Rules[Any]:
    """Make the rules again from what their `describe` wrote in a record."""
    make_rules = import_game(setup["rules"]).rules
    if setup["rules"] == "classic":
        enemies = tuple(fighter(**enemy) for enemy in setup["enemies"])
        return make_rules(Roster(fighter(**setup["hero"]), enemies))
    if setup["rules"] == "gauntlet":
        return make_rules(setup["hero"], setup["rank"])
    return make_rules(setup)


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
    adviser=lambda rules: import_game(rules.name).adviser(rules),
    plain=lambda rules: import_game(rules.name).plain(rules),
    view=lambda sight: import_game(sight.rules.name).view(sight),
)
