"""Doing slow work in short steps between keys, so that the screen never freezes.

Some games must work out tables of odds before they can give a hint or a lesson. That work goes on
while the player thinks. If a hint is wanted too soon, it waits here until the work is done.
"""

from collections.abc import Callable, Iterator


class Preparation:
    def __init__(self, steps: Iterator[float]) -> None:
        self.steps = steps  # Each step gives the share of the work that is now done.
        self.share = 0.0
        self.is_done = False
        self.waiting: Callable[[], None] | None = None

    def then(self, action: Callable[[], None]) -> None:
        """Do the action once the work is done. For most games that is at once."""
        self.waiting = action
        self.step()

    def step(self) -> None:
        share = next(self.steps, None)
        if share is None:
            self.is_done = True
            self.hurry()
        else:
            self.share = share

    def hurry(self) -> None:
        """Do the waiting action now. It will finish the work itself, however long that takes."""
        action = self.waiting
        self.waiting = None
        if action:
            action()
