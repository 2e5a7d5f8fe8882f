"""A game's past: a chain of moments, each of which points to the one before it.

A moment never changes, so a copy of a game shares its whole past. An undo is added to the chain as
any other step is, so each moment has a second pointer, to where the next undo would lead:

    start ◄── north ◄── east ◄── undo ◄── up        `earlier` leads through all that was typed
    start ◄── north ◄──────────────────── up        `before_move` leaves out what was undone

A move that has not been undone is said to *stand*. The record is read from the first chain, and
the log and the lesson from the second.
"""

from functools import lru_cache
from typing import Any, NamedTuple


class Step(NamedTuple):
    """A command as it was typed, and what it did. That is enough to do it again."""

    command: str
    kind: str  # This is a reply's kind, or another word, such as "redraw" or "empty hint".
    moves: tuple[str, ...] = ()
    note: str = ""

    @property
    def seed(self) -> str:
        """A "redraw" gives the dice a new seed. Nothing is typed, so records keep that instead."""
        return self.command


def redraw_step(seed: str) -> Step:
    return Step(seed, "redraw")


class Moment(NamedTuple):
    step: Step
    state: Any  # This is how the game stood after the step.
    turn: int  # The number of moves that stand.
    earlier: "Moment | None"
    before_move: "Moment | None"  # Undo goes back to here, just before the latest move that stands.
    last_move: Step | None  # This is the step that made that move.


def first_moment(state: Any) -> Moment:
    return Moment(Step("", "start"), state, turn=0, earlier=None, before_move=None, last_move=None)


@lru_cache(maxsize=256)
def reused(step: Step) -> Step:
    """The cache returns an equal step if it has one. A million steps then take 180 MB less."""
    return step


def next_moment(now: Moment, step: Step, state: Any) -> Moment:
    """Add a step to the chain, with the state that it led to."""
    step = reused(step)
    if step.moves:
        turn = now.turn + len(step.moves)
        return Moment(step, state, turn, earlier=now, before_move=now, last_move=step)
    if step.kind == "undo" and now.before_move:  # The moves that stood then now stand again.
        return now.before_move._replace(step=step, state=state, earlier=now)
    return now._replace(step=step, state=state, earlier=now)


def moments_since(old: Moment | None, now: Moment) -> list[Moment]:
    """The moments after `old`, oldest first. With no `old`, all that follow the start."""
    found = []
    while now is not old and now.earlier:
        found.append(now)
        now = now.earlier
    return found[::-1]


def standing_steps(now: Moment) -> list[tuple[Any, Step]]:
    """Each step whose moves have not been undone, oldest first, as (the state before, the step)."""
    found = []
    while now.before_move and now.last_move:
        found.append((now.before_move.state, now.last_move))
        now = now.before_move
    return found[::-1]


def standing_moves(now: Moment) -> list[str]:
    """Each move that has not been undone, oldest first."""
    backwards: list[str] = []
    while now.before_move and now.last_move:
        backwards += reversed(now.last_move.moves)
        now = now.before_move
    return backwards[::-1]
