"""Hints in a world: the next move of a shortest way to the goal."""

from adventure.core.adviser import Adviser, Hint
from adventure.core.text import counted
from adventure.house.rules import House
from adventure.house.search import Search
from adventure.house.visit import Visit

HINT_BUDGET = 300_000  # positions: less than the checker's, since a player is waiting


def make(house: House) -> Adviser[Visit]:
    return HouseAdviser()


class HouseAdviser(Adviser[Visit]):
    def hint(self, state: Visit) -> Hint:
        if not state.world.goal:
            return Hint(None, "This world has no goal, so there is nothing to hint. Explore!")
        search = Search(state.world, state.position, HINT_BUDGET)
        search.run(to_first_win=True)
        if moves := search.walkthrough():
            away = counted(len(moves), "move")
            return Hint(moves[0], f"Try: {moves[0]}. By the shortest way, the goal is {away} off.")
        if search.complete:
            return Hint(None, "The goal can no longer be met from here. You can undo.")
        return Hint(None, "This world is too large to search, so I do not know.")
