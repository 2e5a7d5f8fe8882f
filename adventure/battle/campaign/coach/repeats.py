"""Solving a row that can lead back to itself.

If an attack misses and the enemy misses too, the round *repeats*: nothing has changed. The chance
of winning then depends on itself. Suppose that a round wins 30% of the time, loses 20% of the time
and otherwise repeats. Then chance = 0.3 + 0.5 * chance, so chance = 0.3 / (1 - 0.5) = 0.6.

If the attack misses and the hero is hurt, play goes on in the same row at a lower hp. So the row is
filled from 1 hp upwards, and that chance is known by the time it is needed.
"""

from typing import NamedTuple

from adventure.battle.campaign.coach.rows import Row


class Choice(NamedTuple):
    """What the hero can choose from when the enemy shows one of its intents."""

    attack: Row  # What attacking is worth, leaving out the rounds that lead back to this row.
    comes_back: list[float]  # The chance that it leads back here with 0 damage taken, 1, ...
    other: Row  # What the best of the other moves is worth.


def solved_row(choices: list[tuple[float, Choice]]) -> Row:
    """The row before the enemy draws its intent, given each intent's chance and its choice."""
    _, first_choice = choices[0]
    row = [0.0]
    for hp in range(1, len(first_choice.attack)):
        attacks = [choice.attack[hp] + worth_if_hurt(choice, row, hp) for _, choice in choices]
        row.append(best_chance(choices, attacks, hp))
    return row


def worth_if_hurt(choice: Choice, row: Row, hp: int) -> float:
    """The chance that an attack misses, and that the hero is hurt but goes on to win."""
    worth = 0.0
    for harm, chance in enumerate(choice.comes_back[1:hp], start=1):
        worth += chance * row[hp - harm]
    return worth


def best_chance(choices: list[tuple[float, Choice]], attacks: list[float], hp: int) -> float:
    """The chance of winning at one hp. `attacks` has each attack's worth, apart from repeats.

    Whether attacking is best depends on the very chance that we are looking for. So we guess 0,
    choose the moves that suit the guess, and solve the equation for those moves. The answer is a
    better guess, and we go round again until it stops rising.
    """
    guess = 0.0
    while True:
        wins = repeats = 0.0
        for (likelihood, choice), attack in zip(choices, attacks, strict=True):
            if attack + choice.comes_back[0] * guess > choice.other[hp]:
                wins += likelihood * attack
                repeats += likelihood * choice.comes_back[0]
            else:
                wins += likelihood * choice.other[hp]
        answer = wins / (1 - repeats)
        if answer <= guess:
            return guess
        guess = answer
