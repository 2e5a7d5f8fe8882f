"""A limit on the work that a search may do, so that it neither hangs nor fills the memory.

Work is counted in steps and never by the clock, so every machine gives the same answer.
"""

from collections.abc import Callable

BUDGET = 1_000_000  # A step is about the memory of one position. This many take under 500 MB.

Progress = Callable[[int], None] | None  # It is told, again and again, how many steps are spent.


class OutOfBudget(Exception):
    """The search had to stop, so its answer is not known."""


class Budget:
    def __init__(self, limit: int, progress: Progress = None) -> None:
        self.limit = limit
        self.progress = progress
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.progress:
            self.progress(self.spent)
        if self.spent > self.limit:
            raise OutOfBudget

    def renewed(self, share: float = 1) -> "Budget":
        """A budget for another search, with all of this one's limit or a share of it."""
        return Budget(int(self.limit * share), self.progress)
