"""The moves in a finished search, and a way to win that makes only the best of them.

A search numbers its positions and its edges. A move with dice has one edge for each of its results,
and those edges come one after another. Here the moves are numbered too.
"""

from array import array
from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

from adventure.house.solver.model.changes import Way
from adventure.house.solver.odds.equations import Gamble, mean
from adventure.house.solver.search import NO_EDGE, Search

AS_GOOD = 1 - 1e-10  # A move that is worth this share of the best is taken to be as good.
START = 0  # This is the number of a search's first position.


class Moves:
    def __init__(self, search: Search) -> None:
        self.search = search
        edge_count = len(search.changes)
        # Move n has the edges from firsts[n] up to firsts[n + 1].
        self.firsts = array(
            "i", (edge for edge in range(edge_count) if starts_a_move(search, edge))
        )
        self.all = range(len(self.firsts))
        self.firsts.append(edge_count)

    def source(self, move: int) -> int:
        return self.search.sources[self.firsts[move]]

    def edges(self, move: int) -> range:
        return range(self.firsts[move], self.firsts[move + 1])

    def ends(self, move: int) -> Gamble:
        """The positions that it can lead to, each with its chance."""
        return [(self.search.targets[one], self.search.chances[one]) for one in self.edges(move)]


def starts_a_move(search: Search, edge: int) -> bool:
    """The edges of one move all start from one position, and share one action."""
    if edge == 0 or search.sources[edge] != search.sources[edge - 1]:
        return True
    return search.changes[edge].action is not search.changes[edge - 1].action


def likely_way(moves: Moves, values: list[float]) -> Way:
    """A way to win by the best moves. `values` has the chance of winning from each position."""
    search = moves.search
    next_edge = edges_towards_wins(search, best_edges_into(moves, values))
    way = []
    edge = next_edge.get(START, NO_EDGE)
    while edge != NO_EDGE:
        way.append(search.leg(edge))
        edge = next_edge[search.targets[edge]]
    return way


def best_edges_into(moves: Moves, values: list[float]) -> Sequence[Iterable[int]]:
    """For each position, the edges by which a best move can lead to it."""
    edges_into = [array("i") for _ in values]
    for move in moves.all:
        if mean(moves.ends(move), values) >= values[moves.source(move)] * AS_GOOD:
            for edge in moves.edges(move):
                edges_into[moves.search.targets[edge]].append(edge)
    return edges_into


def edges_towards_wins(search: Search, edges_into: Sequence[Iterable[int]]) -> dict[int, int]:
    """Dijkstra's search, backwards from the wins. An edge with a chance of 1 in 4 costs 4."""
    next_edge: dict[int, int] = {}  # For each position, this is its first edge towards a win.
    heap = [(0.0, win, NO_EDGE) for win in search.wins]  # Each is a cost, a position and its edge.
    while heap and START not in next_edge:
        cost, position, edge_out = heappop(heap)
        if position not in next_edge:
            next_edge[position] = edge_out
            for edge in edges_into[position]:
                heappush(heap, (cost + 1 / search.chances[edge], search.sources[edge], edge))
    return next_edge
