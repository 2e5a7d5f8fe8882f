"""Solving a row that can lead back to itself.

If an attack misses and the enemy misses too, the round *repeats*: nothing has changed. The chance
of winning then depends on itself. Suppose that a round wins 30% of the time, loses 20% of the time
and otherwise repeats. Then chance = 0.3 + 0.5 * chance, so chance = 0.3 / (1 - 0.5) = 0.6.

If the attack misses and the hero is hurt, play goes on in the same row at a lower hp. So the row is
filled from 1 hp upwards, and that chance is known by the time it is needed.
"""

from typing import NamedTuple

from adventure.battle.campaign.coach.rows import Row


class Options(NamedTuple):
    """What the hero can choose from when the enemy shows one of its intents."""

    attack: Row  # What attacking is worth, leaving out the rounds that lead back to this row.
    comes_back: list[float]  # The chance that it leads back here with 0 damage taken, 1, ...
    other: Row  # What the best of the other moves is worth.


def solved_row(intents: list[tuple[float, Options]]) -> Row:
    """The row before an intent is drawn, given each intent's chance and the options against it."""
    _, first = intents[0]
    row = [0.0]
    for hp in range(1, len(first.attack)):
        attacks = [options.attack[hp] + worth_if_hurt(options, row, hp) for _, options in intents]
        row.append(best_chance(intents, attacks, hp))
    return row


def worth_if_hurt(options: Options, row: Row, hp: int) -> float:
    """The chance that an attack misses, and that the hero is hurt but goes on to win."""
    worth = 0.0
    for harm, chance in enumerate(options.comes_back[1:hp], start=1):
        worth += chance * row[hp - harm]
    return worth


def best_chance(intents: list[tuple[float, Options]], attacks: list[float], hp: int) -> float:
    """The chance of winning at one hp. `attacks` has each attack's worth, apart from repeats.

    Whether attacking is best depends on the very chance that we are looking for. So we guess 0,
    choose the moves that suit the guess, and solve the equation for those moves. The answer is a
    better guess, and we go round again until it stops rising.
    """
    guess = 0.0
    while True:
        wins = repeats = 0.0
        for (likelihood, options), attack in zip(intents, attacks, strict=True):
            if attack + options.comes_back[0] * guess > options.other[hp]:
                wins += likelihood * attack
                repeats += likelihood * options.comes_back[0]
            else:
                wins += likelihood * options.other[hp]
        answer = wins / (1 - repeats)
        if answer <= guess:
            return guess
        guess = answer
