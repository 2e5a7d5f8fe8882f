"""The hero against dracula in icepool, stopping where our own count does."""

from icepool import d

NEGLIGIBLE = 2**-62


def survival(blow, hp):
    """The chance of outliving no rounds, one round, and so on."""
    blow = blow.map(lambda harm: max(0, harm))
    taken, chances = blow, [1.0]
    while chances[-1] > NEGLIGIBLE:
        chances.append(float(taken.probability("<", hp)))
        taken = (taken + blow).clip(None, hp)
    return chances


def chance_to_win():
    dracula, hero = survival(2 @ d(5) - d(4), 200), survival(2 @ d(5) - d(3), 200)
    rounds = range(min(len(dracula) - 1, len(hero)))
    return sum((dracula[n] - dracula[n + 1]) * hero[n] for n in rounds)
