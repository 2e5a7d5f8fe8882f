"""A *quest* is the fixed numbers of one run: the hero, the moves, and the route with its enemies.

A route is a list of *stages*. Each offers one or two *roads*, and a road has an enemy and perhaps a
reward. A stage with two roads is a *fork*. An expedition has three forks, and the campaign none.
"""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.core.rules import Json
from adventure.dice import Dice, Expression

ATTACK, POTION = "attack", "potion"
ROADS = ("first", "second")  # These are the moves at a fork.

Roads = tuple[int, ...]  # The road taken at each stage so far: (1, 0) is second and then first.


class Move(NamedTuple):
    name: str
    attack: Expression
    defense: Expression
    cost: int = 0  # The stamina that it takes.


class Intent(NamedTuple):
    """What an enemy is about to do. The player sees it before choosing a move."""

    name: str
    weight: int  # An intent of weight 2 is drawn twice as often as one of weight 1.
    attack: Expression
    defense: Expression
    tell: str  # The words that describe it, such as "dives for your throat".
    then: str = ""  # The name of the intent that always comes next, if there is one.


class Change(NamedTuple):
    """What an enemy's trait or a reward adds to a round, and in which rounds."""

    add: Json  # What to add to the round's dice and costs, such as {"attack": "3", "cost": 1}.
    moves: Sequence[str] = ()  # The change applies to these moves, or to all if none is named.
    intents: Sequence[str] = ()  # The same goes for the enemy's intents.
    wounded: bool | None = None  # Whether the enemy must be at half hp or less. None allows both.


class Enemy(NamedTuple):
    name: str
    hp: int
    about: str
    intents: tuple[Intent, ...]
    changes: tuple[Change, ...]

    @property
    def title(self) -> str:
        return self.name.capitalize()

    def chance_of(self, intent: int) -> float:
        """The chance that the intent with this number is drawn."""
        return self.intents[intent].weight / sum(each.weight for each in self.intents)

    def number_of(self, name: str) -> int:
        return [intent.name for intent in self.intents].index(name)

    def draw_intent(self, dice: Dice) -> int:
        """Draw an intent's number. An intent of weight 3 has three tickets in the draw."""
        tickets = []
        for number, intent in enumerate(self.intents):
            tickets += [number] * intent.weight
        return dice.choice(tickets)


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

    def bonus_for(self, winner: Hero) -> int:
        return winner.hp * self.hp + winner.stamina * self.stamina + winner.potions * self.potion


class Position(NamedTuple):
    """All that the best move depends on."""

    roads: Roads
    enemy_hp: int  # This is 0 between fights.
    intent: int  # The number of the enemy's next intent.
    hero: Hero

    @property
    def slain(self) -> int:
        is_fighting = self.enemy_hp > 0
        return len(self.roads) - 1 if is_fighting else len(self.roads)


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
        [only_road] = self.stages[-1]
        return only_road.enemy

    def fork_at(self, position: Position) -> tuple[Road, ...]:
        """The roads to choose from, or none in a fight or after the last one."""
        if position.enemy_hp > 0 or len(position.roads) == len(self.stages):
            return ()
        return self.stages[len(position.roads)]

    def moves_at(self, position: Position) -> list[str]:
        """The moves that are listed, including those that the hero cannot make just now."""
        return list(ROADS) if self.fork_at(position) else [move.name for move in self.moves]

    def road_to(self, roads: Roads) -> Road:
        """The last road that was taken, with its enemy and its reward."""
        return self.stages[len(roads) - 1][roads[-1]]

    def enemy_at(self, position: Position) -> Enemy:
        return self.road_to(position.roads).enemy

    def intent_at(self, position: Position) -> Intent:
        return self.enemy_at(position).intents[position.intent]

    def rewards_at(self, position: Position) -> list[Reward]:
        return self.rewards_along(position.roads[: position.slain])

    def rewards_along(self, roads: Roads) -> list[Reward]:
        """The rewards for winning every fight along these roads."""
        taken = [self.stages[stage][road] for stage, road in enumerate(roads)]
        return [road.reward for road in taken if road.reward]
