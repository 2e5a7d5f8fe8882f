"""The numbers of one run: the hero, the moves, and the route with its enemies and rewards.

A route is a row of *stages*. A stage with two *roads* is a fork. The campaign has no forks.
"""

from typing import NamedTuple

from adventure.core.rules import Json
from adventure.dice import Expression, parse

ATTACK, POTION = "attack", "potion"
ROADS = ("first", "second")


class Move(NamedTuple):
    name: str
    attack: Expression
    defense: Expression
    cost: int = 0  # The stamina that it takes.


class Intent(NamedTuple):
    name: str
    weight: int
    attack: Expression
    defense: Expression
    tell: str
    then: str = ""  # the intent that always comes next, if one does


class Change(NamedTuple):
    """What an enemy's trait or a reward adds to a round, and in which rounds."""

    add: Json  # Dice or numbers to add, by their names in `Exchange`.
    moves: tuple[str, ...] = ()  # An empty list means every one.
    intents: tuple[str, ...] = ()
    wounded: bool | None = None  # Whether the enemy must be at half its hp or less.


class Enemy(NamedTuple):
    name: str
    hp: int
    about: str
    intents: tuple[Intent, ...]
    changes: tuple[Change, ...] = ()


class Reward(NamedTuple):
    name: str
    about: str
    changes: tuple[Change, ...]


class Road(NamedTuple):
    enemy: Enemy
    reward: Reward | None = None


class Hero(NamedTuple):
    hp: int
    stamina: int
    potions: int


class Points(NamedTuple):
    """What each enemy slain scores, and each thing that a winner has left."""

    enemy: int = 1
    hp: int = 0
    stamina: int = 0
    potion: int = 0


class Position(NamedTuple):
    """All that the best move depends on."""

    roads: tuple[int, ...]  # The road that was taken at each stage so far.
    enemy_hp: int  # 0 between fights
    intent: int  # The number of the enemy's next intent.
    hero: Hero

    @property
    def slain(self) -> int:
        return len(self.roads) - bool(self.enemy_hp)


class Quest(NamedTuple):
    hero: Hero  # The hero starts with these amounts, and can never have more.
    potion_heals: int
    moves: tuple[Move, ...]
    stages: tuple[tuple[Road, ...], ...]
    points: Points

    @property
    def forks(self) -> list[tuple[Road, ...]]:
        return [stage for stage in self.stages if len(stage) > 1]

    @property
    def boss(self) -> Enemy:
        return self.stages[-1][0].enemy

    def fork_at(self, position: Position) -> tuple[Road, ...]:
        """The roads to choose from, or none in a fight or after the last one."""
        is_waiting = not position.enemy_hp and len(position.roads) < len(self.stages)
        return self.stages[len(position.roads)] if is_waiting else ()

    def road_to(self, roads: tuple[int, ...]) -> Road:
        """The last of these."""
        return self.stages[len(roads) - 1][roads[-1]]

    def rewards_at(self, position: Position) -> list[Reward]:
        return self.rewards(position.roads[: position.slain])

    def rewards(self, roads: tuple[int, ...]) -> list[Reward]:
        """Those that are won by fighting along these roads."""
        taken = (stage[road] for stage, road in zip(self.stages, roads, strict=False))
        return [road.reward for road in taken if road.reward]


def read_quest(data: Json) -> Quest:
    """From a data file or a record. The `forks` come first, and then the `enemies` in turn."""
    forks = [tuple(map(read_road, fork)) for fork in data.get("forks", ())]
    others = [(Road(read_enemy(enemy)),) for enemy in data["enemies"]]
    return Quest(
        Hero(data["hp"], data["stamina"], data["potions"]),
        data["potion_heals"],
        tuple(Move(**with_dice(move)) for move in data["moves"]),
        (*forks, *others),
        Points(**data.get("points", {})),
    )


def read_road(data: Json) -> Road:
    return Road(read_enemy(data["enemy"]), Reward(**with_changes(data["reward"])))


def read_enemy(data: Json) -> Enemy:
    intents = tuple(Intent(**with_dice(intent)) for intent in data["intents"])
    return Enemy(**with_changes(data))._replace(intents=intents)


def with_dice(data: Json) -> Json:
    return data | {"attack": parse(data["attack"]), "defense": parse(data["defense"])}


def with_changes(data: Json) -> Json:
    changes = (
        Change(c["add"], tuple(c.get("moves", ())), tuple(c.get("intents", ())), c.get("wounded"))
        for c in data.get("changes", ())
    )
    return data | {"changes": tuple(changes)}
