"""Two questions about a graph: where can one get to, and where can one go to and fro?"""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
Graph = Sequence[Sequence[int]]  # Points are numbered from 0, and each has a list of neighbours.
UNSEEN = -1  # The walk has not come to this point yet.
GROUPED = -2  # This point has been given its group.


def reachable_from(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> Set[T]:
    """The points that can be reached from these, with the nearest first."""
    seen = dict.fromkeys(starts)  # Unlike a set, a dict keeps its keys in order.
    queue = list(seen)
    for point in queue:  # The queue grows as it is walked.
        for other in neighbours(point):
            if other not in seen:
                seen[other] = None
                queue.append(other)
    return seen.keys()


def groups(neighbours: Graph) -> list[list[int]]:
    """The groups within which every point leads to every other. Books say strong components.

    Each group comes after all those that it leads to, so [[1], [0, 2], []] gives [[2], [0, 1]].
    """
    walk = Walk(neighbours)
    for point in range(len(neighbours)):
        if walk.place[point] == UNSEEN:
            walk.explore(point)
    return walk.groups


def first_in_group(neighbours: Graph) -> list[int]:
    """For each point, one point of its group, which stands for them all."""
    firsts = [0] * len(neighbours)
    for group in groups(neighbours):
        for point in group:
            firsts[point] = group[0]
    return firsts


@dataclass(slots=True)
class Stop:
    """A point on the path of a walk."""

    place: int  # This is its index in the walk's list of waiting points.
    lowest: int  # This is the lowest such index of any point that it is known to lead to.
    untried: Iterator[int]  # These neighbours are still to be looked at.


class Walk:
    """Tarjan's depth-first search for groups. A path may be too long for it to use recursion."""

    def __init__(self, neighbours: Graph) -> None:
        self.neighbours = neighbours
        self.waiting: list[int] = []  # These points have been seen, but have no group yet.
        self.place = [UNSEEN] * len(neighbours)  # Each is an index there, UNSEEN or GROUPED.
        self.groups: list[list[int]] = []

    def explore(self, start: int) -> None:
        path = [self.arrive_at(start)]
        while path:
            stop = path[-1]
            other = next(stop.untried, None)
            if other is None:
                path.pop()
                if stop.lowest == stop.place:  # It leads back to no earlier point.
                    self.make_group_from(stop.place)
                else:
                    path[-1].lowest = min(path[-1].lowest, stop.lowest)
            elif self.place[other] == UNSEEN:
                path.append(self.arrive_at(other))
            elif self.place[other] != GROUPED and self.place[other] < stop.lowest:
                stop.lowest = self.place[other]

    def arrive_at(self, point: int) -> Stop:
        place = len(self.waiting)
        self.place[point] = place
        self.waiting.append(point)
        return Stop(place, place, iter(self.neighbours[point]))

    def make_group_from(self, place: int) -> None:
        self.groups.append(self.waiting[place:])
        del self.waiting[place:]
        for point in self.groups[-1]:
            self.place[point] = GROUPED
