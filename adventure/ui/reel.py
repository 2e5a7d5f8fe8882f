"""A record's steps as an input that can be wound back."""

from collections import deque
from collections.abc import Iterator
from typing import Any, Self

from adventure.core.reply import Step
from adventure.core.session import Session

MEMORY = 5_000  # steps that can be wound back


class Reel:
    def __init__(self, session: Session[Any], steps: Iterator[Step]) -> None:
        self.session, self.steps = session, steps
        self.behind: deque[tuple[Session[Any], Step]] = deque(maxlen=MEMORY)  # the game before each
        self.ahead: list[Step] = []  # wound back, and to be played again: the next one is last

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Step:
        step = self.ahead.pop() if self.ahead else next(self.steps)
        self.behind.append((self.session.copy(), step))
        return step

    def wind_back(self) -> None:
        """To before the last step that was played. One may have been handed out and not played."""
        was_played = False
        while self.behind and not was_played:
            before, step = self.behind.pop()
            was_played = before.reply is not self.session.reply
            self.ahead.append(step)
            self.session.become(before)
