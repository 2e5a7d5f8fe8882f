"""The one search for a win, which hints and the checker share. They differ only in their effort.

It asks the cheapest questions first.

1. Could the world be won if nothing were ever lost (relaxed.py)? If not, it cannot be won.
2. Can some way be found quickly (stages.py, planner.py)?
3. What is the shortest way (search.py)? This also gives the verdict if step 2 could not.
4. If there are dice, what is the best play (caution.py, chances.py)?
"""

from contextlib import suppress
from typing import NamedTuple

from adventure.house.facts import Fact
from adventure.house.solver.budget import Budget, OutOfBudget
from adventure.house.solver.caution import Caution
from adventure.house.solver.chances import best_play
from adventure.house.solver.clocks import sure_clocks
from adventure.house.solver.model.changes import Way, chance_of
from adventure.house.solver.model.space import Space
from adventure.house.solver.planner import Planner
from adventure.house.solver.relaxed import WON, Relaxed
from adventure.house.solver.search import Search
from adventure.house.solver.stages import way_by_stages, with_best_luck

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
    """Each search gives None if there is no win, and raises `OutOfBudget` if it cannot tell."""

    def __init__(self, space: Space, budget: Budget, effort: Effort) -> None:
        self.space, self.relevance = space, space.relevance
        self.budget, self.effort = budget, effort
        self.caution = Caution(space) if self.relevance.has_dice() else None
        self.reached: set[Fact] = set()  # Step 1 finds these facts. No others can ever hold.
        self.search = Search(space, budget.renewed(effort.whole))  # The latest one is kept here.

    def solve(self) -> Solution | None:
        """The best solution that the effort allows."""
        solution = self.any_way()
        # With dice, a safe way matters more than a short one.
        share = min(self.effort.shortest, NEARBY_SHARE) if self.caution else self.effort.shortest
        if solution and share and not solution.is_shortest:
            with suppress(OutOfBudget):
                solution = self.shortest_way(solution.space, share)
        if solution and self.caution:
            return self.with_best_chance(solution, self.caution)
        return solution

    def with_best_chance(self, found: Solution, caution: Caution) -> Solution:
        if caution.is_best(found.way):
            return Solution(found.way, found.space, chance_of(found.way))
        if self.effort.whole:
            with suppress(OutOfBudget):
                way, chance = best_play(self.whole_search())
                return Solution(way, self.space, chance)
        return Solution(found.way, found.space, chance=None)

    def any_way(self) -> Solution | None:
        """This gives the verdict. With dice, it first looks for a way that takes little risk."""
        relaxed = Relaxed(self.space.machine)
        self.reached = set(relaxed.reach(self.space.start))
        if WON not in self.reached:
            return None
        for space in self.caution.safer_spaces() if self.caution else ():
            with suppress(OutOfBudget):
                if solution := self.way_in(space, relaxed, TRY_SHARE):
                    return solution
        return self.way_in(self.space, relaxed, share=1)

    def way_in(self, space: Space, relaxed: Relaxed, share: float) -> Solution | None:
        """If the quick searches cannot tell, a full search has this share of the budget."""
        with suppress(OutOfBudget):
            way = self.quick_way(space, relaxed)
            if way is not None:
                return Solution(way, space)
            if self.relevance.is_simple():
                return None
        return self.shortest_way(space, share)

    def quick_way(self, space: Space, relaxed: Relaxed) -> Way | None:
        """None proves that there is no win only if the world has no time, counters or the like."""
        if self.relevance.is_simple():
            return Planner(space, relaxed, self.budget.renewed()).plan()
        # Events with dice multiply the positions, so at first only their best result is followed.
        has_luck = any(action.has_dice for action in space.events.actions)
        for tried in [with_best_luck(space), space] if has_luck else [space]:
            with suppress(OutOfBudget):
                way = way_by_stages(tried, relaxed, self.budget.renewed(self.effort.quick))
                if way is not None:
                    return way
        # Where stages have failed, the planner seldom does better, so it gets less.
        return Planner(space, relaxed, self.budget.renewed(self.effort.quick / 3)).plan()

    def shortest_way(self, space: Space, share: float) -> Solution | None:
        search = Search(space, self.budget.renewed(share), sure_clocks(self.relevance))
        if space is self.space:  # A search of only the safer moves is of no further use.
            self.search = search
        way = search.way_to_win()
        return None if way is None else Solution(way, space, is_shortest=True)

    def whole_search(self) -> Search:
        """A search of every position. Where it can, it carries on from the latest search."""
        budget = self.budget.renewed(self.effort.whole)
        if self.search.clocks or self.search.budget.limit != budget.limit:
            self.search = Search(self.space, budget)
        return self.search.run()
