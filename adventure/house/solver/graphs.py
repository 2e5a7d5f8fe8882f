"""Two questions about a graph: where can one get to, and where can one go to and fro?"""

from collections.abc import Callable, Iterable, Sequence, Set
from typing import TypeVar

T = TypeVar("T")
UNSEEN, GROUPED = -1, -2


def reachable_from(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> Set[T]:
    """The points that can be reached from these, with the nearest first."""
    seen = dict.fromkeys(starts)
    queue = list(seen)
    for point in queue:  # The queue grows as it is walked.
        for other in neighbours(point):
            if other not in seen:
                seen[other] = None
                queue.append(other)
    return seen.keys()


def groups(neighbours: Sequence[Sequence[int]]) -> list[list[int]]:
    """The groups within which every point leads to every other. Books say strong components.

    Each group comes after all those that it leads to, so [[1], [0, 2], []] gives [[2], [0, 1]].

    A depth-first walk keeps the points that have no group yet on a stack, cut into runs. A step
    back to a point on the stack closes a circle, and so joins all the runs above that point.
    """
    place = [UNSEEN] * len(neighbours)  # For a point on the stack, this is its place there.
    found, stack, run_starts = list[list[int]](), list[int](), list[int]()
    path = [(UNSEEN, iter(range(len(neighbours))))]  # The walk sets out from each point in turn.
    while path:
        point, others = path[-1]
        for other in others:
            if place[other] == UNSEEN:
                place[other] = len(stack)
                run_starts.append(len(stack))
                stack.append(other)
                path.append((other, iter(neighbours[other])))
                break
            while place[other] != GROUPED and run_starts[-1] > place[other]:
                run_starts.pop()
        else:
            path.pop()
            if path and run_starts[-1] == place[point]:
                found.append(stack[run_starts[-1] :])
                del stack[run_starts.pop() :]
                for member in found[-1]:
                    place[member] = GROUPED
    return found


def first_in_group(neighbours: Sequence[Sequence[int]]) -> list[int]:
    """For each point, one point of its group, which stands for them all."""
    firsts = [0] * len(neighbours)
    for group in groups(neighbours):
        for point in group:
            firsts[point] = group[0]
    return firsts
