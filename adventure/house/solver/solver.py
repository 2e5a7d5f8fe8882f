"""The one search for a win, which hints and the checker share. They differ only in their effort.

It asks the cheapest questions first.

1. Could the world be won if nothing were ever lost (relaxed.py)? If not, it cannot be won.
2. Can some way be found quickly (stages.py, planner.py)?
3. What is the shortest way (search.py)? This also gives the verdict if step 2 could not.
4. If there are dice, what is the best play (odds/)?

A *space* is the graph of positions and moves, and its *relevance* knows what in the world matters.
A *clock* is a counter that loses the game when it runs out. A search that has to give up raises
`OutOfBudget`, and then the next step may still find the answer.
"""

from contextlib import suppress
from copy import copy
from typing import NamedTuple

from adventure.house.facts import Fact
from adventure.house.solver.budget import Budget, OutOfBudget
from adventure.house.solver.clocks import BestTimes, likely_clocks, sure_clocks
from adventure.house.solver.inferences import WON
from adventure.house.solver.model.changes import Way, chance_of
from adventure.house.solver.model.events import Events
from adventure.house.solver.model.space import Space
from adventure.house.solver.odds.caution import Caution
from adventure.house.solver.odds.chances import best_play
from adventure.house.solver.planner import Planner
from adventure.house.solver.relaxed import Relaxed
from adventure.house.solver.search import Search
from adventure.house.solver.stages import way_by_stages

# Each search has its own budget, which is a share of the solver's.
NEARBY_SHARE = 0.01  # Such a search takes no time that anyone would notice.
TRY_SHARE = 0.1  # This is for a search that may well fail.


class Effort(NamedTuple):
    """The share of the budget for each kind of search. With 0, that search is left out."""

    quick: float  # This is for a quick search that may miss a win.
    shortest: float  # This is for making a way shorter, once one is known.
    whole: float  # This is for a search of every position.


class Solution(NamedTuple):
    way: Way
    space: Space  # The way was found among these moves.
    chance: float | None = 1  # This is the chance of winning with the best play, if it is known.
    is_shortest: bool = False


class Solver:
    def __init__(self, space: Space, budget: Budget, effort: Effort) -> None:
        self.space = space
        self.relevance = space.relevance
        self.budget = budget
        self.effort = effort
        self.caution = Caution(space) if self.relevance.has_dice() else None  # It weighs the risks.
        self.reached: set[Fact] = set()  # Step 1 finds these facts. No others can ever hold.
        # The latest search of the whole space is kept, so that later questions can carry it on.
        self.search = Search(space, budget.renewed(effort.whole))

    def solve(self) -> Solution | None:
        """The best solution that the effort allows, or None if it is certain that there is none."""
        relaxed = Relaxed(self.space.machine)
        self.reached = set(relaxed.reach(self.space.start))
        if WON not in self.reached:
            return None
        if self.caution:
            return self.solve_with_dice(relaxed, self.caution)
        found = self.any_solution(self.space, relaxed, share=1)
        return self.shortened(found, self.effort.shortest) if found else None

    # Step 2

    def any_solution(self, space: Space, relaxed: Relaxed, share: float) -> Solution | None:
        """If the quick searches cannot tell, step 3 has this share of the budget to decide."""
        with suppress(OutOfBudget):
            if self.relevance.is_simple():  # In such a world, the planner never misses a win.
                way = Planner(space, relaxed, self.budget.renewed()).plan()
                return None if way is None else Solution(way, space)
            way = self.quick_way(space, relaxed)
            if way is not None:
                return Solution(way, space)
        return self.shortest_solution(space, share)

    def quick_way(self, space: Space, relaxed: Relaxed) -> Way | None:
        """These searches may miss a win, so here None proves nothing."""
        spaces = [space]
        if any(action.has_dice for action in space.events.actions):
            spaces.insert(0, with_best_luck(space))
        for tried in spaces:
            with suppress(OutOfBudget):
                way = way_by_stages(tried, relaxed, self.budget.renewed(self.effort.quick))
                if way is not None:
                    return way
        # Where stages have failed, the planner seldom does better, so it gets less.
        return Planner(space, relaxed, self.budget.renewed(self.effort.quick / 3)).plan()

    # Step 3

    def shortened(self, found: Solution, share: float) -> Solution:
        """A shortest solution, or this one if that takes more than this share of the budget."""
        if share and not found.is_shortest:
            with suppress(OutOfBudget):
                return self.shortest_solution(found.space, share) or found
        return found

    def shortest_solution(self, space: Space, share: float) -> Solution | None:
        search = Search(space, self.budget.renewed(share), sure_clocks(self.relevance))
        if space is self.space:
            self.search = search
        way = search.way_to_win()
        return None if way is None else Solution(way, space, is_shortest=True)

    # Step 4

    def solve_with_dice(self, relaxed: Relaxed, caution: Caution) -> Solution | None:
        """A safe way matters more than a short one, so little effort goes on shortening it."""
        found = self.safe_solution(relaxed, caution) or self.any_solution(self.space, relaxed, 1)
        if not found:
            return None
        way, space, _, _ = self.shortened(found, min(self.effort.shortest, NEARBY_SHARE))
        if caution.is_best(way):
            return Solution(way, space, chance_of(way))
        if self.effort.whole:
            with suppress(OutOfBudget):
                best_way, chance = best_play(self.whole_search())
                return Solution(best_way, self.space, chance)
        return Solution(way, space, chance=None)

    def safe_solution(self, relaxed: Relaxed, caution: Caution) -> Solution | None:
        for space in caution.safer_spaces():
            with suppress(OutOfBudget):
                if found := self.any_solution(space, relaxed, TRY_SHARE):
                    return found
        return None

    def whole_search(self) -> Search:
        """A search of every position. Where it can, it carries on from the latest search."""
        budget = self.budget.renewed(self.effort.whole)
        has_skipped_positions = bool(self.search.clocks)
        if has_skipped_positions or self.search.budget.limit != budget.limit:
            self.search = Search(self.space, budget)
        return self.search.run()


def with_best_luck(space: Space) -> Space:
    """Events with dice multiply the positions. Here each has only its most helpful result."""
    times = BestTimes(space.machine.variables, likely_clocks(space.relevance))
    lucky = copy(space)
    lucky.events = Events(space.relevance, rank=lambda end: sum(times.times_left(end)))
    return lucky
