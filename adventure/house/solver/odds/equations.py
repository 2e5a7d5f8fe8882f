"""The chance of winning from places that lead to each other in a circle.

Say that from A, the player wins half the time, and otherwise goes to B. From B, they lose half the
time, and otherwise go back to A. So A is worth 1/2 + B/2, and B is worth A/2. If both start at 0
and we go round and round, A rises to 0.5, 0.625, 0.656 and so on, and settles at 2/3.

Places are known by their numbers, and `worth[place]` is the chance of winning from there.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from adventure.house.solver.budget import Budget

LAPS = 100  # After so many laps of a circle, its equations are solved instead.
SETTLED = 1e-14  # A value that changes by less than this share of itself has stopped changing.

Gamble = list[tuple[int, float]]  # A move leads to these places, each by its chance.


def mean(gamble: Gamble, worth: list[float]) -> float:
    return sum(worth[end] * chance for end, chance in gamble)


def leaving(place: int, ends: Iterable[tuple[int, float]]) -> Gamble:
    """The results that leave a place, scaled to add up to 1. After any other, one can try again."""
    others = [(end, chance) for end, chance in ends if end != place]
    total = sum(chance for _, chance in others)
    return [(end, chance / total) for end, chance in others]


def settle(circle: dict[int, list[Gamble]], worth: list[float], budget: Budget) -> None:
    """Fill in the worth of each place in a circle, given the gambles that it can choose from."""
    for lap in count(1):
        is_changing = False
        chosen = {}
        for place, gambles in circle.items():
            budget.spend(sum(map(len, gambles)))
            chosen[place] = max(gambles, key=lambda gamble: mean(gamble, worth))
            best = mean(chosen[place], worth)
            if best - worth[place] > SETTLED * best:
                is_changing = True
            worth[place] = best
        if len(circle) < 2 or not is_changing:
            return
        if lap % LAPS == 0:  # A chance of one in a million would take millions of laps.
            solve(chosen, worth, budget)


def solve(chosen: dict[int, Gamble], worth: list[float], budget: Budget) -> None:
    """Solve the equations by Gaussian elimination, as one would on paper.

    Put A's equation into B's, which gives B = 1/4 + B/4. `leaving` then takes B out of the right
    side, which gives B = 1/3. Last, go backwards to find A.
    """
    equations: dict[int, Gamble] = {}  # None of these has an earlier place in it.
    for place, gamble in chosen.items():
        equations[place] = leaving(place, substituted(gamble, equations, budget).items())
    for place in reversed(equations):
        # Going round relies on values that never fall, as they could by a rounding error.
        worth[place] = max(worth[place], mean(equations[place], worth))


def substituted(gamble: Gamble, equations: dict[int, Gamble], budget: Budget) -> dict[int, float]:
    """The gamble, with each place that has an equation replaced by where that leads."""
    chances: dict[int, float] = defaultdict(float)
    for end, chance in gamble:
        chances[end] += chance
    for place, equation in equations.items():
        if place in chances:
            share = chances.pop(place)
            budget.spend(len(equation))
            for end, chance in equation:
                chances[end] += share * chance
    budget.spend(len(equations))
    return chances
