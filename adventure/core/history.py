"""The commands that can be undone, each with the state before it.

Undo steps back to that state. But a million states would fill the memory, so older commands are
packed into chapters, which keep only their first state. If undo ever gets back to a chapter, its
other states are worked out again.
"""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

from adventure.core.rules import Rules, State

CHAPTER = 64  # commands

Made = tuple[str, ...]  # the moves that one command made


class Chapter(NamedTuple):
    first_state: Any
    commands: tuple[Made, ...]
    earlier: "Chapter | None"


class History(Generic[State]):
    def __init__(self, rules: Rules[State]) -> None:
        self.rules = rules
        self.recent: list[tuple[State, Made]] = []  # oldest first
        self.chapter: Chapter | None = None  # the latest, which leads to the others

    def copy(self) -> "History[State]":
        """Quick however long the game: chapters never change, so they are shared."""
        twin = History(self.rules)
        twin.recent, twin.chapter = list(self.recent), self.chapter
        return twin

    # A long chain of chapters would overflow pickle's stack, so it is pickled as a list.

    def __getstate__(self) -> Any:
        return self.rules, self.recent, [chapter[:2] for chapter in self.chapters()]

    def __setstate__(self, saved: Any) -> None:
        self.rules, self.recent, chapters = saved
        self.chapter = None
        for first_state, commands in chapters:
            self.chapter = Chapter(first_state, commands, self.chapter)

    def push(self, before: State, moves: Made) -> None:
        self.recent.append((before, moves))
        if len(self.recent) > 2 * CHAPTER:
            self.pack(CHAPTER)

    def last(self) -> tuple[State, Made]:
        """The latest command, with the state before it. There must be one."""
        if not self.recent and self.chapter:
            self.recent, self.chapter = list(self.unpacked(self.chapter)), self.chapter.earlier
        return self.recent[-1]

    def pop(self) -> None:
        self.last()
        self.recent.pop()

    def end_chapter(self) -> None:
        """A chapter holds only moves, so it must end where anything else changes the state."""
        if self.recent:
            self.pack(len(self.recent))

    def pack(self, count: int) -> None:
        states, commands = zip(*self.recent[:count], strict=True)
        self.recent, self.chapter = self.recent[count:], Chapter(states[0], commands, self.chapter)

    def unpacked(self, chapter: Chapter) -> Iterator[tuple[State, Made]]:
        state = chapter.first_state
        for moves in chapter.commands:
            yield state, moves
            for move in moves:
                state, _ = self.rules.execute(state, move)

    def chapters(self) -> list[Chapter]:
        """Oldest first."""
        found, chapter = [], self.chapter
        while chapter:
            found.append(chapter)
            chapter = chapter.earlier
        return found[::-1]

    def moves(self) -> list[str]:
        """Every move that stands."""
        commands = [moves for chapter in self.chapters() for moves in chapter.commands]
        commands += (moves for _, moves in self.recent)
        return [move for moves in commands for move in moves]

    def past(self) -> Iterator[tuple[State, str]]:
        """Every move that stands, with the state before it."""
        for entries in *map(self.unpacked, self.chapters()), self.recent:
            for state, (*others, last) in entries:
                for move in others:
                    yield state, move
                    state, _ = self.rules.execute(state, move)
                yield state, last
