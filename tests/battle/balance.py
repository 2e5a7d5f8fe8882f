"""The exact results of whole strategies in the campaign, worked out apart from the coach.

`python -m tests.battle.balance` prints the figures in docs/battle.md.
"""

from itertools import product

import numpy as np

from adventure.battle.blows import blow_odds
from adventure.battle.coach import coach_for
from adventure.battle.quest import standard_quest

QUEST = standard_quest()
ATTACK, LUNGE, GUARD, POTION = range(4)
HP = np.arange(QUEST.hp + 1)
SUPPLIES = list(product(range(QUEST.stamina + 1), range(QUEST.potions + 1)))


def legal(move, stamina, potions):
    """At each hp."""
    payable = QUEST.moves[move].cost <= stamina and (move != POTION or potions > 0)
    return payable & ((move != POTION) | (QUEST.hp > HP))


def wounds(intent, move):
    """From the value after the enemy's blow to the value before it."""
    matrix = np.zeros((len(HP), len(HP)))
    for harm, chance in blow_odds(intent.attack, move.defense).items():
        matrix[HP[harm + 1 :], HP[harm + 1 :] - harm] += chance
    return matrix


def evaluate(choose, prize, tally):
    """The expected value of each of many columns, from the start.

    `choose(key, intent)` gives the move for each hp and column. A win is worth `prize`, and each
    use of a move adds `tally[move]`.
    """
    ahead = dict.fromkeys(SUPPLIES, np.outer(HP > 0, prize))
    for stage, enemy in reversed(list(enumerate(QUEST.enemies))):
        values = {}
        hurt = {(i, m): wounds(i, m) for i in enemy.intents for m in QUEST.moves}
        for enemy_hp, (stamina, potions) in product(range(1, enemy.hp + 1), SUPPLIES):
            known, loops = 0, []
            for intent in enemy.intents:
                chosen = choose((stage, enemy_hp, stamina, potions), intent)
                weight = intent.weight / sum(i.weight for i in enemy.intents)
                for index, move in enumerate(QUEST.moves):
                    if not (share := weight * (chosen == index)).any():
                        continue
                    left = stamina - move.cost, potions - (index == POTION)
                    rested = min(QUEST.stamina, left[0] + (index == ATTACK)), left[1]
                    alive, slain = np.zeros_like(ahead[left]), 0
                    for dealt, chance in blow_odds(move.attack, intent.defense).items():
                        if dealt >= enemy_hp:
                            slain += chance
                        elif dealt or index != ATTACK:
                            alive += chance * values[enemy_hp - dealt, rested if dealt else left]
                        else:
                            loops.append((chance * share, hurt[intent, move]))
                    value = hurt[intent, move] @ alive + slain * ahead[rested] + tally[index]
                    if index == POTION:
                        value = value[np.minimum(HP + QUEST.potion_heals, QUEST.hp)]
                    known = known + share * value
            value = np.zeros_like(known)
            for hp in HP[1:]:
                back = sum(share[hp] * (matrix[hp] @ value) for share, matrix in loops)
                stay = sum(share[hp] * matrix[hp, hp] for share, matrix in loops)
                value[hp] = (known[hp] + back) / (1 - stay)
            values[enemy_hp, (stamina, potions)] = value
        ahead = {supplies: values[enemy.hp, supplies] for supplies in SUPPLIES}
    return ahead[QUEST.stamina, QUEST.potions][QUEST.hp]


def perfect_play():
    """Following the coach: the chance of winning, and how often each move is used in a run."""
    coach = coach_for(QUEST)

    def choose(key, intent):
        rows = [
            coach.after(key, intent, move) if legal(index, *key[2:]).any() else -np.ones(len(HP))
            for index, move in enumerate(QUEST.moves)
        ]
        return np.argmax(rows, axis=0)[:, None]

    win, *uses = evaluate(choose, np.eye(5)[0], np.eye(5)[1:])
    return win, uses


def fixed_answers(answers, thresholds):
    """The chance of winning for every choice of an answer to each intent, and of a threshold.

    An answer lists moves in order of preference, and the last resort is to attack. A potion is
    drunk at or below the threshold.
    """
    names = sorted({intent.name for enemy in QUEST.enemies for intent in enemy.intents})
    plans = list(product(*[answers] * len(names), thresholds))
    choices = {}
    for (place, name), supplies in product(enumerate(names), SUPPLIES):
        columns = []
        for plan in plans:
            column = np.full(len(HP), ATTACK)
            for move in reversed(plan[place]):
                column[legal(move, *supplies)] = move
            column[legal(POTION, *supplies) & (plan[-1] >= HP)] = POTION
            columns.append(column)
        choices[name, supplies] = np.transpose(columns)
    wins = evaluate(lambda key, intent: choices[intent.name, key[2:]], np.ones(len(plans)), [0] * 4)
    return dict(zip(plans, wins, strict=True))


# Lunge and guard cost the same, so neither can be the other's fallback.
PLAIN = [(), (LUNGE,), (GUARD,)]
WITH_POTIONS = [
    *PLAIN,
    (POTION,),
    *((m, POTION) for m in (LUNGE, GUARD)),
    (POTION, LUNGE),
    (POTION, GUARD),
]

if __name__ == "__main__":
    win, uses = perfect_play()
    print(f"perfect play: {win:.2%} in {sum(uses):.1f} rounds")
    print(*(f"{m.name} {n / sum(uses):.1%}" for m, n in zip(QUEST.moves, uses, strict=True)))
    print(f"always attacking: {max(fixed_answers([()], [0]).values()):.2%}")
    print(f"attacking, with potions: {max(fixed_answers([()], HP).values()):.2%}")
    best = max(max(fixed_answers(WITH_POTIONS, [threshold]).values()) for threshold in HP[:-1])
    print(f"best fixed answers: {best:.2%}")
