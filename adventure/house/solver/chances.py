"""The chance of winning with the best play, from a search that has found every position.

A position is worth its best move, and a move is worth the mean of where it can lead. That is simple
until the positions go round in circles. So first we merge each *haven*: positions between which the
player can go to and fro with no risk of being thrown out. They are all worth its best way out.
Few circles are left after that, and we go round those until their values stop changing.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable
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
START = 0  # A search numbers its positions, and this is the number of the first.

WayOut = list[tuple[int, float]]  # A move out of a haven leads to these havens, by these chances.


class Moves:
    """A search's edges, grouped into numbered moves. A move has an edge for each of its results."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.firsts = array("i", [0])  # Move n has the edges from firsts[n] up to firsts[n + 1].
        actions = (id(change.action) for change in search.changes)
        for _, edges in groupby(zip(search.sources, actions, strict=True)):
            self.firsts.append(self.firsts[-1] + len(list(edges)))
        self.all = range(len(self.firsts) - 1)

    def source(self, move: int) -> int:
        return self.search.sources[self.firsts[move]]

    def edges(self, move: int) -> range:
        return range(self.firsts[move], self.firsts[move + 1])

    def ends(self, move: int) -> list[tuple[int, float]]:
        """The positions that it can lead to, each with its chance."""
        return [(self.search.targets[one], self.search.chances[one]) for one in self.edges(move)]


def best_play(search: Search) -> tuple[Way, float]:
    """A way to win by the best moves, and the chance of winning. It may raise `OutOfBudget`."""
    moves, budget = Moves(search), Budget(EDGES_PER_STEP * search.budget.limit)
    values = values_of(moves, havens(moves, budget), budget)
    return likely_way(moves, values), values[START]


def havens(moves: Moves, budget: Budget) -> list[int]:
    """For each position, the one that stands for its haven.

    Cross out each move that can leave its group, and make new groups, until no move can.
    """
    remaining = array("i", moves.all)
    while True:
        budget.spend(len(moves.search.targets))
        neighbours = [array("i") for _ in moves.search.positions]
        for move in remaining:
            neighbours[moves.source(move)].extend(end for end, _ in moves.ends(move))
        group_of, staying = first_in_group(neighbours), array("i")
        for move in remaining:
            if all(group_of[end] == group_of[moves.source(move)] for end, _ in moves.ends(move)):
                staying.append(move)
        if len(staying) == len(remaining):
            return group_of
        remaining = staying


def values_of(moves: Moves, haven_of: list[int], budget: Budget) -> list[float]:
    """For each position, the chance of winning from there."""

    def way_out(move: int) -> WayOut:
        ends = ((haven_of[end], chance) for end, chance in moves.ends(move))
        return leaving(haven_of[moves.source(move)], ends)

    moves_out, neighbours = defaultdict(list), [array("i") for _ in haven_of]
    for move in moves.all:
        if way := way_out(move):
            haven = haven_of[moves.source(move)]
            moves_out[haven].append(move)
            neighbours[haven].extend(end for end, _ in way)
    worth = [0.0] * len(haven_of)
    for win in moves.search.wins:
        worth[win] = 1.0
    for group in groups(neighbours):  # Each comes after all those that it leads to.
        circle = [haven for haven in reversed(group) if haven in moves_out]
        settle({haven: list(map(way_out, moves_out[haven])) for haven in circle}, worth, budget)
    return [worth[haven] for haven in haven_of]


def leaving(haven: int, ends: Iterable[tuple[int, float]]) -> WayOut:
    """The results that leave a haven, scaled to add up to 1. After any other, one can try again."""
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
            is_changing = is_changing or best - worth[haven] > SETTLED * best
            worth[haven] = best
        if len(circle) < 2 or not is_changing:
            return
        if lap % LAPS == 0:
            solve(chosen, worth, budget)


def solve(chosen: dict[int, WayOut], worth: list[float], budget: Budget) -> None:
    """Each haven's value is a mean of others. Gaussian elimination solves those equations."""
    rows: dict[int, WayOut] = {}  # A haven's row is its equation, with no earlier haven in it.
    for haven, way in chosen.items():
        row: dict[int, float] = defaultdict(float)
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


def likely_way(moves: Moves, values: list[float]) -> Way:
    """Dijkstra's search, backwards from the wins along best moves. Unlikely luck costs more."""
    search, edges_into = moves.search, [array("i") for _ in values]
    for move in moves.all:
        if mean(moves.ends(move), values) >= values[moves.source(move)] * AS_GOOD:
            for edge in moves.edges(move):
                edges_into[search.targets[edge]].append(edge)
    next_edge: dict[int, int] = {}  # For each position, this is its first edge towards a win.
    heap = [(0.0, win, NO_EDGE) for win in search.wins]  # Each is a cost, a position and its edge.
    while heap and START not in next_edge:
        cost, number, edge = heappop(heap)
        if number not in next_edge:
            next_edge[number] = edge
            for edge in edges_into[number]:
                heappush(heap, (cost + 1 / search.chances[edge], search.sources[edge], edge))
    way, edge = [], next_edge.get(START, NO_EDGE)
    while edge != NO_EDGE:
        way.append(search.leg(edge))
        edge = next_edge[search.targets[edge]]
    return way
