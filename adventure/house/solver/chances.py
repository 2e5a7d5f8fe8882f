"""The chance of winning with the best play, from a search that has found every position.

A position is worth its best move, and a move is worth the mean of where it can lead. That is simple
until the positions go round in circles. So first we merge each *haven*: positions between which the
player can go to and fro with no risk of being thrown out. They are all worth its best way out.
Few circles are left after that, and we go round those until their values stop changing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count, groupby

from adventure.house.solver.budget import Budget
from adventure.house.solver.graphs import first_in_group, groups
from adventure.house.solver.model.changes import Way
from adventure.house.solver.search import NO_EDGE, Search

LAPS = 100  # After so many laps of a circle, its equations are solved instead.
SETTLED = 1e-14  # A value that changes by less than this share of itself has stopped changing.
AS_GOOD = 1 - 1e-10  # A move that is worth this share of the best is taken to be as good.
EDGES_PER_STEP = 10  # For each step that the search was allowed, so many edges may be looked at.

Move = range  # These are the numbers of a move's edges, one for each way that it can turn out.
WayOut = list[tuple[int, float]]  # A move out of a haven leads to these havens, by these chances.


def best_play(search: Search) -> tuple[Way, float]:
    """A way to win by the best moves, and the chance of winning. It may raise `OutOfBudget`."""
    moves, budget = list(moves_of(search)), Budget(EDGES_PER_STEP * search.budget.limit)
    haven_of = havens(search, moves, budget)
    ways_out = ways_out_of(haven_of, search, moves)
    worth, neighbours = [0.0] * len(haven_of), [list[int]() for _ in haven_of]
    for win in search.wins:
        worth[win] = 1.0
    for haven, ways in ways_out.items():
        for way in ways:
            neighbours[haven] += (end for end, _ in way)
    for circle in groups(neighbours):  # Each comes after all those that it leads to.
        settle({one: ways_out[one] for one in reversed(circle) if one in ways_out}, worth, budget)
    values = [worth[haven] for haven in haven_of]
    return likely_way(search, moves, values), values[0]


def moves_of(search: Search) -> Iterator[Move]:
    """Edges in a row that have the same source and the same action make up one move."""
    actions = (id(change.action) for change in search.changes)
    first = 0
    for _, edges in groupby(zip(search.sources, actions, strict=True)):
        move = range(first, first + len(list(edges)))
        yield move
        first = move.stop


def havens(search: Search, moves: list[Move], budget: Budget) -> list[int]:
    """For each position, the one that stands for its haven.

    Cross out each move that can leave its group, and make new groups, until no move can.
    """

    def stays(move: Move) -> bool:
        home = group_of[search.sources[move.start]]
        return all(group_of[search.targets[edge]] == home for edge in move)

    while True:
        budget.spend(len(search.targets))
        neighbours = [list[int]() for _ in search.positions]
        for move in moves:
            neighbours[search.sources[move.start]] += search.targets[move.start : move.stop]
        group_of = first_in_group(neighbours)
        staying = list(filter(stays, moves))
        if len(staying) == len(moves):
            return group_of
        moves = staying


def ways_out_of(haven_of: list[int], search: Search, moves: list[Move]) -> dict[int, list[WayOut]]:
    ways_out = defaultdict(list)
    for move in moves:
        haven = haven_of[search.sources[move.start]]
        ends = [(haven_of[search.targets[edge]], search.chances[edge]) for edge in move]
        if way := leaving(haven, ends):
            ways_out[haven].append(way)
    return ways_out


def leaving(haven: int, ends: Iterable[tuple[int, float]]) -> WayOut:
    """A try that leaves the player in the haven can be made again, so it does not count."""
    others = [(end, chance) for end, chance in ends if end != haven]
    total = sum(chance for _, chance in others)
    return [(end, chance / total) for end, chance in others]


def mean(way: WayOut, worth: list[float]) -> float:
    return sum(worth[end] * chance for end, chance in way)


def settle(circle: dict[int, list[WayOut]], worth: list[float], budget: Budget) -> None:
    """Go round until the values stop changing. If that is slow, solve for them now and then."""
    for lap in count(1):
        is_changing, chosen = False, {}
        for haven, ways in circle.items():
            budget.spend(sum(map(len, ways)))
            chosen[haven] = max(ways, key=lambda way: mean(way, worth))
            best = mean(chosen[haven], worth)
            is_changing |= best - worth[haven] > SETTLED * best
            worth[haven] = best
        if len(circle) < 2 or not is_changing:
            return
        if lap % LAPS == 0:
            solve(chosen, worth, budget)


def solve(chosen: dict[int, WayOut], worth: list[float], budget: Budget) -> None:
    """Each haven's value is a mean of others. Gaussian elimination solves those equations."""
    rows = dict[int, WayOut]()
    for haven, way in chosen.items():
        row = defaultdict[int, float](float)
        for end, chance in way:
            row[end] += chance
        for earlier in rows:
            if earlier in row:  # Put what the earlier haven is worth in place of that haven.
                share = row.pop(earlier)
                budget.spend(len(rows[earlier]))
                for end, chance in rows[earlier]:
                    row[end] += share * chance
        budget.spend(len(rows))
        rows[haven] = leaving(haven, row.items())
    for haven in reversed(rows):
        worth[haven] = max(worth[haven], mean(rows[haven], worth))


def likely_way(search: Search, moves: list[Move], values: list[float]) -> Way:
    """Dijkstra's search, backwards from the wins along best moves. Unlikely luck costs more."""
    edges_into = defaultdict[int, list[int]](list)
    for move in moves:
        value = sum(values[search.targets[edge]] * search.chances[edge] for edge in move)
        if value >= values[search.sources[move.start]] * AS_GOOD:
            for edge in move:
                edges_into[search.targets[edge]].append(edge)
    heap, next_edge = [(0.0, win, NO_EDGE) for win in search.wins], dict[int, int]()
    while heap and 0 not in next_edge:
        cost, number, edge = heappop(heap)
        if number not in next_edge:
            next_edge[number] = edge
            for edge in edges_into[number]:
                heappush(heap, (cost + 1 / search.chances[edge], search.sources[edge], edge))
    way, edge = [], next_edge.get(0, NO_EDGE)
    while edge != NO_EDGE:
        way.append(search.leg(edge))
        edge = next_edge[search.targets[edge]]
    return way
