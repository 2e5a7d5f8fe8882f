"""Where a run's numbers come from: the campaign's are fixed, and an expedition's are shuffled.

A *road* is an enemy and the reward for beating it, and a *fork* is a choice between two roads.
The numbers start as plain data, since a record keeps a copy. `read_quest` makes them a Quest.
"""

import tomllib
from functools import cache

from adventure.battle.campaign import quest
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


def read_quest(data: Json) -> quest.Quest:
    """The forks come first on the route, and then the single enemies."""
    forks = [tuple(map(read_road, fork)) for fork in data.get("forks", ())]
    single_roads = [(quest.Road(read_enemy(enemy)),) for enemy in data["enemies"]]
    return quest.Quest(
        hero=quest.Hero(data["hp"], data["stamina"], data["potions"]),
        potion_heals=data["potion_heals"],
        moves=tuple(quest.Move(**with_dice(move)) for move in data["moves"]),
        stages=(*forks, *single_roads),
        points=quest.Points(**data.get("points", {})),
    )


def read_road(data: Json) -> quest.Road:
    entry = data["reward"]
    reward = quest.Reward(entry["name"], entry["about"], changes_in(entry))
    return quest.Road(read_enemy(data["enemy"]), reward)


def read_enemy(data: Json) -> quest.Enemy:
    intents = tuple(quest.Intent(**with_dice(intent)) for intent in data["intents"])
    return quest.Enemy(data["name"], data["hp"], data["about"], intents, changes_in(data))


def changes_in(data: Json) -> tuple[quest.Change, ...]:
    return tuple(quest.Change(**change) for change in data.get("changes", ()))


def with_dice(data: Json) -> Json:
    """A copy of a move or an intent, with its attack and its defense parsed."""
    return data | {"attack": parse(data["attack"]), "defense": parse(data["defense"])}
