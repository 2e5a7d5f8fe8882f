"""The numbers that come with the game: the campaign's one route, and those that a seed deals."""

from functools import cache

from adventure.core.rules import Json
from adventure.dice import Dice
from adventure.storage.datafile import parse_data
from adventure.storage.files import bundled, read_text


@cache
def data_of(name: str) -> Json:
    path = bundled("battle", "campaign", f"{name}.toml")
    data: Json = parse_data(read_text(path), path)
    return data


def campaign_route() -> Json:
    return data_of("campaign")


def expedition_route(seed: str) -> Json:
    """No enemy or reward comes twice."""
    data, dice = data_of("expedition"), Dice(f"route\n{seed}")  # The fights have other dice.
    enemies, rewards = dice.shuffled(data["enemies"]), dice.shuffled(data["rewards"])
    roads = [{"enemy": e, "reward": r} for e, r in zip(enemies, rewards, strict=False)]
    forks = [roads[2 * fork : 2 * fork + 2] for fork in range(data["forks"])]
    return {**data["hero"], "forks": forks, "enemies": [dice.choice(data["bosses"])]}
