"""The exact chance of winning the campaign from every position, with perfect play.

Every round lowers something: the enemy's hp, the potions, the stamina or the hero's hp. So one
pass from the end backwards solves it all. The one exception, a plain attack in which nobody is
hurt, leads back to the same position and is solved as an equation.

The work is done a row at a time. A row holds the chance for each hp of the hero, from 0 up.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from operator import mul

from adventure.battle.blows import blow_odds
from adventure.battle.campaign import Position
from adventure.battle.quest import ATTACK, Hero, Intent, Move, Quest

Row = list[float]
Key = tuple[int, int, int, int]  # stage, enemy hp, stamina, potions


class Coach:
    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.rows: dict[Key, Row] = {}  # before the intent is drawn
        self.attack = next(move for move in quest.moves if move.name == ATTACK)
        self.nothing = [0.0] * (quest.hp + 1)
        for stage in reversed(range(len(quest.enemies))):
            for enemy_hp in range(1, quest.enemies[stage].hp + 1):
                for supplies in product(range(quest.stamina + 1), range(quest.potions + 1)):
                    self.solve((stage, enemy_hp, *supplies))

    def chances(self, position: Position) -> dict[str, float]:
        """For each legal move, if play is perfect from then on."""
        stage, enemy_hp, intent, hero = position
        key, shown = (
            (stage, enemy_hp, hero.stamina, hero.potions),
            self.quest.enemies[stage].intents,
        )
        return {
            move.name: min(1.0, self.after(key, shown[intent], move)[hero.hp])
            for move in self.quest.moves
            if not self.quest.obstacle(move, hero)
        }

    def solve(self, key: Key) -> None:
        self.rows[key] = self.nothing  # so that `after` leaves out attacks that do not wound
        intents, hero = self.quest.enemies[key[0]].intents, Hero(1, *key[2:])
        others = [
            m for m in self.quest.moves if m != self.attack and not self.quest.obstacle(m, hero)
        ]
        cases = []
        for intent in intents:
            miss = blow_odds(self.attack.attack, intent.defense).get(0, 0.0)
            stay, *hurt = (miss * p for p in harm_chances(intent, self.attack))
            rows = (self.after(key, intent, move) for move in others)
            best_other = list(map(max, self.nothing, self.nothing, *rows))
            weight = intent.weight / sum(i.weight for i in intents)
            cases.append((weight, stay, hurt, self.after(key, intent, self.attack), best_other))
        row = [0.0]
        for hp in range(1, self.quest.hp + 1):
            lower = row[::-1]
            choices = [
                (weight, stay, attack[hp] + sum(map(mul, hurt, lower)), other[hp])
                for weight, stay, hurt, attack, other in cases
            ]
            row.append(settle(choices))
        self.rows[key] = row

    def after(self, key: Key, intent: Intent, move: Move) -> Row:
        """The chance of winning once this move has been chosen."""
        quest, (stage, enemy_hp, stamina, potions) = self.quest, key
        paid = quest.pay(move, Hero(0, stamina, potions))
        _, regained, potions = quest.after_wounding(move, paid)
        kill, weights, rows = 0.0, [], []
        for dealt, chance in blow_odds(move.attack, intent.defense).items():
            if dealt >= enemy_hp:
                kill += chance
            else:
                weights.append(chance)
                rows.append(
                    self.rows[stage, enemy_hp - dealt, regained if dealt else paid.stamina, potions]
                )
        row = wounded(blend(weights, rows) if rows else self.nothing, harm_chances(intent, move))
        if kill:
            ahead = self.next_stage(stage, regained, potions)
            row = [chance + kill * later for chance, later in zip(row, ahead, strict=True)]
        if healed := paid.hp:  # the round is fought at higher hp; at full hp it is not allowed
            row = [0.0, *(row[min(quest.hp, hp + healed)] for hp in range(1, quest.hp)), 0.0]
        return row

    def next_stage(self, stage: int, stamina: int, potions: int) -> Row:
        if stage + 1 == len(self.quest.enemies):
            return [0.0] + [1.0] * self.quest.hp
        return self.rows[stage + 1, self.quest.enemies[stage + 1].hp, stamina, potions]


@lru_cache(maxsize=4)
def coach_for(quest: Quest) -> Coach:
    return Coach(quest)


@lru_cache(maxsize=256)
def harm_chances(intent: Intent, move: Move) -> list[float]:
    """The chance of taking 0 damage, 1 damage, and so on."""
    odds = blow_odds(intent.attack, move.defense)
    return [odds.get(harm, 0.0) for harm in range(max(odds) + 1)]


def blend(weights: Sequence[float], rows: Sequence[Row]) -> Row:
    if weights == [1.0]:
        return rows[0]
    return [sum(map(mul, weights, column)) for column in zip(*rows, strict=True)]


def wounded(row: Row, taken: Sequence[float]) -> Row:
    """A row as it looks before the enemy's blow."""
    if len(taken) == 1:
        return row
    return [sum(map(mul, taken, row[hp::-1])) for hp in range(len(row))]


def settle(choices: Sequence[tuple[float, float, float, float]]) -> float:
    """Solve x = the sum of weight * max(attack + stay * x, other).

    Choose as if x were 0, solve for those choices, and choose again until x stops rising.
    """
    x = 0.0
    while True:
        certain, again = 0.0, 0.0
        for weight, stay, attack, other in choices:
            if attack + stay * x > other:
                certain += weight * attack
                again += weight * stay
            else:
                certain += weight * other
        better = certain / (1 - again)
        if better <= x:
            return x
        x = better
