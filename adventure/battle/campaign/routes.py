"""Where a run's numbers come from: the campaign's are fixed, and an expedition's are shuffled.

They start as plain data, since a record keeps a copy of them. `read_quest` then makes them a Quest.
"""

import tomllib
from functools import cache

from adventure.battle.campaign.quest import (
    Change,
    Enemy,
    Hero,
    Intent,
    Move,
    Points,
    Quest,
    Reward,
    Road,
)
from adventure.core.rules import Json
from adventure.dice import Dice, parse
from adventure.storage.files import bundled, read_text


@cache
def data_of(name: str) -> Json:
    """Read one of the game's TOML files, once."""
    return tomllib.loads(read_text(bundled("battle", "campaign", f"{name}.toml")))


def campaign_route() -> Json:
    return data_of("campaign")


def expedition_route(seed: str) -> Json:
    """Deal two roads to each fork, and then a boss. No enemy or reward comes twice."""
    data = data_of("expedition")
    dice = Dice(f"route\n{seed}")  # These dice are kept apart from those of the fights.
    enemies = dice.shuffled(data["enemies"])
    rewards = dice.shuffled(data["rewards"])
    boss = dice.choice(data["bosses"])
    pairs = zip(enemies, rewards, strict=False)
    roads = [{"enemy": enemy, "reward": reward} for enemy, reward in pairs]
    forks = [[roads[2 * fork], roads[2 * fork + 1]] for fork in range(data["forks"])]
    # A route lists under "enemies" those that no road avoids. Here that is only the boss.
    return {**data["hero"], "forks": forks, "enemies": [boss]}


def read_quest(data: Json) -> Quest:
    """The forks come first on the route, and then the single enemies."""
    forks = [tuple(map(read_road, fork)) for fork in data.get("forks", ())]
    single_roads = [(Road(read_enemy(enemy)),) for enemy in data["enemies"]]
    return Quest(
        Hero(data["hp"], data["stamina"], data["potions"]),
        data["potion_heals"],
        tuple(Move(**with_dice(move)) for move in data["moves"]),
        (*forks, *single_roads),
        Points(**data.get("points", {})),
    )


def read_road(data: Json) -> Road:
    reward = Reward(data["reward"]["name"], data["reward"]["about"], changes_in(data["reward"]))
    return Road(read_enemy(data["enemy"]), reward)


def read_enemy(data: Json) -> Enemy:
    intents = tuple(Intent(**with_dice(intent)) for intent in data["intents"])
    return Enemy(data["name"], data["hp"], data["about"], intents, changes_in(data))


def changes_in(data: Json) -> tuple[Change, ...]:
    return tuple(Change(**change) for change in data.get("changes", ()))


def with_dice(data: Json) -> Json:
    """A copy of a move or an intent, with its attack and its defense parsed."""
    return data | {"attack": parse(data["attack"]), "defense": parse(data["defense"])}
