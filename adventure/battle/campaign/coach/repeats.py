"""The chance of winning when an attack can miss, and so lead back to where it began.

A *row* lists the hero's chance of winning at each hp, while all else stays the same. Each round the
enemy draws an *intent*, such as a smash, and the hero sees it and chooses a move. A move's *worth*
is the chance of winning after it.

If an attack misses and the enemy misses too, the round *repeats*: nothing has changed. The chance
of winning then depends on itself. Suppose that a round wins 30% of the time, loses 20% of the time
and otherwise repeats. Then chance = 0.3 + 0.5 * chance, so chance = 0.3 / (1 - 0.5) = 0.6.

If the attack misses and the hero is hurt, play goes on in the same row at a lower hp. So the row is
filled from 1 hp upwards, and that chance is known by the time it is needed.
"""

from typing import NamedTuple

from adventure.battle.campaign.coach.rows import Row


class Options(NamedTuple):
    """What the hero can choose from against one of the enemy's intents."""

    likelihood: float  # The chance that the enemy draws this intent.
    attack: Row  # What attacking is worth, leaving out the rounds that lead back to this row.
    repeat: float  # The chance that an attack leads back here with the hero unhurt.
    wounds: list[float]  # The chance that it leads back here with 1 damage taken, 2, and so on.
    other: Row  # What the best of the other moves is worth.


def solved_row(intents: list[Options]) -> Row:
    """The row before an intent is drawn, given the options against each intent."""
    row = [0.0]  # A hero with 0 hp never wins.
    for hp in range(1, len(intents[0].attack)):  # All the rows are of the same length.
        attacks = [options.attack[hp] + worth_if_hurt(options, row, hp) for options in intents]
        row.append(best_chance(intents, attacks, hp))
    return row


def worth_if_hurt(options: Options, row: Row, hp: int) -> float:
    """The chance that an attack misses, and that the hero is hurt but goes on to win."""
    worth = 0.0
    for harm, chance in enumerate(options.wounds, start=1):
        if harm < hp:  # Any greater wound kills the hero.
            worth += chance * row[hp - harm]
    return worth


def best_chance(intents: list[Options], attacks: list[float], hp: int) -> float:
    """The chance of winning at one hp. `attacks` has each attack's worth, apart from repeats.

    Whether attacking is best depends on the very chance that we are looking for. So we guess 0,
    choose the moves that suit the guess, and solve the equation for those moves. The answer is a
    better guess, and we go round again until it stops rising.
    """
    guess = 0.0
    while True:
        wins = 0.0
        repeats = 0.0
        for options, attack in zip(intents, attacks, strict=True):
            if attack + options.repeat * guess > options.other[hp]:
                wins += options.likelihood * attack
                repeats += options.likelihood * options.repeat
            else:
                wins += options.likelihood * options.other[hp]
        answer = wins / (1 - repeats)
        if answer <= guess:
            return guess
        guess = answer
