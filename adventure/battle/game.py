"""From options to a battle."""

from typing import Any

from adventure.battle.duel.rules import Duel
from adventure.battle.fighters import ENEMIES, HERO, Roster, fighter
from adventure.core import options
from adventure.core.errors import WrongUsage
from adventure.core.rules import Json, Rules

OPTIONS = {
    "rules": options.text,
    "enemies": options.path,
    "hp": options.whole_number,
    "attack": options.text,
    "defense": options.text,
}


def new_rules(seed: str, rules: str = "classic", **fighters: Any) -> Rules[Any]:
    if rules == "classic":
        return Duel(own_roster(fighters) if fighters else Roster(HERO, ENEMIES))
    if rules not in ("campaign", "expedition"):
        raise WrongUsage("The battle's rules are classic, campaign or expedition.")
    options.refuse_options(f"to the {rules}, which has its own fighters", **fighters)
    from adventure.battle.campaign.routes import campaign_route, expedition_route

    return campaign(campaign_route() if rules == "campaign" else expedition_route(seed))


def deal_again(rules: Rules[Any], seed: str) -> Rules[Any]:
    return new_rules(seed, rules.name) if rules.name == "expedition" else rules


def restore(description: Json) -> Rules[Any]:
    if description["rules"] != "classic":
        return campaign(description)
    enemies = tuple(fighter(**enemy) for enemy in description["enemies"])
    return Duel(Roster(fighter(**description["hero"]), enemies))


# These two load what they need only when asked, so that the classic battle starts sooner.


def campaign(numbers: Json) -> Rules[Any]:
    from adventure.battle.campaign.rules import Campaign

    return Campaign(numbers)


def own_roster(fighters: Json) -> Roster:
    from adventure.battle.duel.roster import roster

    return roster(**fighters)
