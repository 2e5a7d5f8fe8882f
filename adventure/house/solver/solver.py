"""The one search for a win, which hints and the checker share. They differ only in their effort.

It asks the cheapest questions first.

1. Could the world be won if nothing were ever lost (relaxed.py)? If not, it cannot be won.
2. Can some way be found quickly (stages.py, planner.py)?
3. What is the shortest way (search.py)? This also gives the verdict if step 2 could not.
4. If there are dice, what is the best play (caution.py, chances.py)?
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from adventure.house.solver.budget import Budget, OutOfBudget, Progress
from adventure.house.solver.caution import Caution
from adventure.house.solver.chances import best_play
from adventure.house.solver.clocks import BestTimes, likely_clocks, sure_clocks
from adventure.house.solver.model.changes import Leg, Way, chance_of
from adventure.house.solver.model.space import Space
from adventure.house.solver.planner import Planner
from adventure.house.solver.relaxed import WON, Relaxed
from adventure.house.solver.search import Search
from adventure.house.solver.stages import way_by_stages

NEARBY = 10_000  # A search of this many steps takes no time that anyone would notice.


class Effort(NamedTuple):
    """The budget for each kind of search, in steps. With 0, that search is left out."""

    verdict: int  # This is for a search that can prove that there is no win.
    quick: int  # This is for a quick search that may miss a win.
    shortest: int  # This is for making a way shorter, once one is known.
    whole: int  # This is for a search of every position.


class Solution(NamedTuple):
    way: Way
    chance: float | None  # This is the chance of winning with the best play, if it is known.
    is_shortest: bool = False


class Solver:
    def __init__(self, space: Space, effort: Effort, progress: Progress = None) -> None:
        self.space, self.relevance = space, space.relevance
        self.effort, self.progress = effort, progress
        self.relaxed = Relaxed(space.machine)
        self.reached = set(self.relaxed.reach(space.start))
        self.caution = Caution(self.relaxed, space.start) if self.relevance.has_dice() else None
        self.search = Search(space, self.budget(effort.whole))  # This is the latest with all moves.

    def budget(self, limit: int) -> Budget:
        return Budget(limit, self.progress)

    def solve(self) -> Solution | None:
        """None if there is no win. It raises `OutOfBudget` if it cannot tell."""
        if WON not in self.reached:
            return None
        if not self.caution:
            return self.short_way(self.space, self.relaxed, self.effort.verdict)
        solution = self.cautious_way(self.caution)
        if not solution:
            return None
        if self.caution.is_best(solution.way):
            return Solution(solution.way, chance_of(solution.way))
        with suppress(OutOfBudget):
            if self.effort.whole:
                return Solution(*best_play(self.whole_search()))
        return Solution(solution.way, chance=None)

    def cautious_way(self, caution: Caution) -> Solution | None:
        """It takes no needless risk, or else it has the gear for each fight, or else it is any."""
        tests: list[Callable[[Leg], bool]] = [caution.is_careful]
        if self.space.world.enemies:
            tests.append(caution.is_armed)
        guide = Relaxed(self.space.machine, caution.best_gear)  # It leads the planner to the gear.
        for test in tests:
            with suppress(OutOfBudget):  # These tries may well fail, so they get a small budget.
                space = self.space.allowing(test)
                if solution := self.short_way(space, guide, self.effort.verdict // 10):
                    return solution
        return self.short_way(self.space, self.relaxed, self.effort.verdict)

    def short_way(self, space: Space, guide: Relaxed, last_resort: int) -> Solution | None:
        """A shortest way if the effort allows, and otherwise any. Its chance is taken to be 1."""
        try:
            way = self.quick_way(space, guide)
        except OutOfBudget:
            return self.shortest_way(space, last_resort)
        if way is None:
            return None if self.relevance.is_simple() else self.shortest_way(space, last_resort)
        limit = min(self.effort.shortest, NEARBY) if self.caution else self.effort.shortest
        with suppress(OutOfBudget):
            if limit:
                return self.shortest_way(space, limit)
        return Solution(way, 1)

    def quick_way(self, space: Space, guide: Relaxed) -> Way | None:
        """Any way at all. None proves that there is none only if the world is a simple one."""
        if self.relevance.is_simple():
            return Planner(space, guide, self.budget(self.effort.verdict)).plan()
        spaces = [space]
        if any(action.has_dice for action in space.events.actions):
            # Such events multiply the positions, so at first only their kindest result is followed.
            times = BestTimes(space.machine.variables, likely_clocks(self.relevance))
            spaces.insert(0, space.with_best_luck(lambda end: sum(times.times_left(end))))
        for tried in spaces:
            with suppress(OutOfBudget):
                way = way_by_stages(tried, self.relaxed, self.budget(self.effort.quick))
                if way is not None:
                    return way
        return Planner(space, guide, self.budget(self.effort.quick // 3)).plan()

    def shortest_way(self, space: Space, limit: int) -> Solution | None:
        search = Search(space, self.budget(limit), sure_clocks(self.relevance))
        if space is self.space:
            self.search = search
        way = search.way_to_win()
        return None if way is None else Solution(way, 1, is_shortest=True)

    def whole_search(self) -> Search:
        """A search of every position. Where it can, it carries on from the latest search."""
        if self.search.clocks or self.search.budget.limit != self.effort.whole:
            self.search = Search(self.space, self.budget(self.effort.whole))
        return self.search.run()
