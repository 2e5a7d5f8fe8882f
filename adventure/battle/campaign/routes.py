"""Routes of enemies and rewards: the campaign's is fixed, and an expedition's is shuffled.

A *road* is an enemy and its reward. At a *fork* the player picks one of two roads.
"""

from functools import cache

from adventure.core.rules import Json
from adventure.dice import Dice
from adventure.storage.datafile import parse_data
from adventure.storage.files import bundled, read_text


@cache
def data_of(name: str) -> Json:
    """Read one of the game's TOML files, once."""
    path = bundled("battle", "campaign", f"{name}.toml")
    data: Json = parse_data(read_text(path), path)
    return data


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
