"""Finding a dead end: a position in which the game goes on, but cannot be won.

The search of every position has only the drops that can help the player. If it shows no dead end,
drops/ names the other drops that might make one, and the search is made again with those too.
It goes through a *space*, or graph of positions, whose *relevance* says what in the world matters.
"""

from array import array

from adventure.house.checker.drops.proof import Risk, stray_risk
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, COUNTER, HP, carried, carried_in
from adventure.house.solver.budget import Budget, OutOfBudget
from adventure.house.solver.clocks import sure_clocks
from adventure.house.solver.model.changes import Leg, Way
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.space import Space
from adventure.house.solver.search import Search
from adventure.house.solver.solver import Solver

SUSPECT_SHARE = 0.25  # To test one suspected dead end may take this share of the budget.
MAX_WAITS = 5_000


def find_dead_end(solver: Solver) -> Way | None:
    """The moves that lead to a dead end, or None. Raises `OutOfBudget` if it cannot tell."""
    if way := dead_end_by_waiting(solver.space, solver.budget.renewed()):
        return way
    search = solver.whole_search()
    number = nearest_dead_end(search)
    if number is None and search.space.world.containers:
        search = search_with_containers(search)
        number = nearest_dead_end(search)
    while number is None:
        risk = risky_drops(search)
        if not risk:
            return None
        search, number = search_with(risk, search.space, search.budget)
    return search.way_to(number)


def dead_end_by_waiting(space: Space, budget: Budget) -> Way | None:
    """In a world with a deadline, one need only wait. That takes no search of every position."""
    machine = space.machine
    position = space.start
    seen = {position}
    way: Way = []
    while space.relevance.events and len(way) < MAX_WAITS and not machine.outcome(position):
        waits = [
            (Leg(position, change, chance), after)
            for change, after, chance in space.edges(position, budget)
            if machine.is_a_wait(change.action) and not machine.outcome(after)
        ]
        if not waits:  # One more wait would end the game.
            return way if is_hopeless(space.relevance, position, budget) else None
        new_waits = [(leg, after) for leg, after in waits if after not in seen]
        if not new_waits:
            return None
        leg, position = new_waits[0]
        way.append(leg)
        seen.add(position)
    return None


def is_hopeless(relevance: Relevance, position: Position, budget: Budget) -> bool:
    """Whether a small search proves that there is no win from here."""
    budget = budget.renewed(SUSPECT_SHARE)
    search = Search(Space(relevance, position), budget, sure_clocks(relevance))
    try:
        return search.way_to_win() is None
    except OutOfBudget:
        return False


def nearest_dead_end(search: Search) -> int | None:
    """The number of the dead end that takes the fewest moves to reach, or None.

    Going backwards from the wins marks every position that can be won. The search numbers the
    positions in the order of their distance from the start, so the first one left is the nearest.
    """
    search.run()
    sources_of = [array("i") for _ in search.positions]
    for source, target in zip(search.sources, search.targets, strict=True):
        sources_of[target].append(source)
    is_dead_end = [True] * len(search.positions)
    queue = list(search.wins)
    for number in search.wins + search.losses:
        is_dead_end[number] = False
    while queue:
        for source in sources_of[queue.pop()]:
            if is_dead_end[source]:
                is_dead_end[source] = False
                queue.append(source)
    return is_dead_end.index(True) if any(is_dead_end) else None


def search_with_containers(search: Search) -> Search:
    """Let every container matter, since any may swallow an item. The old search may be reused."""
    old = search.space.relevance
    new = relevance_with_containers(old)
    if (new.variables, new.drops) != (old.variables, old.drops):
        return Search(Space(new), search.budget.renewed())
    search.space = Space(new)  # It has the same positions, so they need not be found again.
    return search


def relevance_with_containers(old: Relevance) -> Relevance:
    """`settle` follows up each new thing that matters, and that may bring in more items."""
    new = Relevance(old.machine, old.start)
    for name in new.world.containers:
        new.add_holder(name)
        if new.can_be_held(name):  # Wherever it is dropped, its contents go with it.
            new.want([carried(name).opposite()])
    new.settle()
    for item in new.items():  # Now that the items are known, any may be put in any container.
        new.add_puts(item, new.world.containers)
    new.settle()
    return new


def risky_drops(search: Search) -> Risk | None:
    """Drops that the search has left out, and that are not proved to be safe."""
    space = search.space
    portable = filter(space.relevance.can_be_held, space.relevance.items())
    items = [item for item in portable if (item, ANYWHERE) not in space.drops]
    if not items:
        return None
    return risky_weapons(space, items) or risky_prizes(search, items) or stray_risk(search, items)


def risky_weapons(space: Space, items: list[str]) -> Risk | None:
    """A fight without a weapon can leave wounds that the search has not seen."""
    weapons = [item.name for item in space.world.gear if item.name in items and not item.wearable]
    hp_variable = COUNTER + HP  # A counter's variable has this prefix before its name.
    if weapons and hp_variable in space.relevance.variables:
        return Risk({(item, ANYWHERE) for item in weapons})
    return None


def risky_prizes(search: Search, items: list[str]) -> Risk | None:
    """A player who has dropped what the goal needs plays on. So this extends the search too."""
    prizes = [item for item in carried_in(search.space.world.goal_facts) if item in items]
    if not prizes:
        return None
    size = len(search.positions)
    search.go_past_wins()
    if len(search.positions) > size and nearest_dead_end(search) is not None:
        return Risk({(item, ANYWHERE) for item in prizes})
    return None


def search_with(risk: Risk, space: Space, budget: Budget) -> tuple[Search, int | None]:
    """A search that has the risky drops as well, and the number of a dead end in it."""
    search = Search(Space(space.relevance, drops=space.drops | risk.drops), budget)
    # If the suspect really is a dead end, we need search only as far as that position.
    if risk.suspect and is_hopeless(space.relevance, risk.suspect, budget):
        search.run(until=lambda: risk.suspect in search.numbers)
        if risk.suspect in search.numbers:
            return search, search.numbers[risk.suspect]
    return search, nearest_dead_end(search)
