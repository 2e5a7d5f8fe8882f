"""Carrying out what a command asks for, a move at a time. At each move a rule may step in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from adventure.core.lines import Line
from adventure.house.narration import handled_line
from adventure.house.rulebook import ANYTHING, Phrase, Rulebook
from adventure.house.visit import Visit
from adventure.house.world import DIRECTIONS, paragraphs


class Result(NamedTuple):
    visit: Visit
    lines: Sequence[Line]
    moves: tuple[str, ...] = ()
    # After "stopped", as after a refusal, the rest of the line is not obeyed.
    kind: Literal["done", "stopped", "refused"] = "done"


def follow(book: Rulebook, visit: Visit, phrase: Phrase, typed: str) -> Result:
    """Obey a rule. Its move is the phrase that fitted, which will always find it again."""
    move = typed if phrase.text == ANYTHING else phrase.text
    rule = book.recorded(visit.position, move)
    assert rule
    if not visit.is_changed_by(rule):
        return Result(visit, paragraphs(rule.say or "Nothing more happens."))
    after, lines = visit.obey(rule)
    return Result(after, lines + after.ending(), (move,))


def take_steps(book: Rulebook, visit: Visit, steps: Sequence[str]) -> Result:
    """They are all directions, or all take, or all drop. Rooms on the way pass without a word."""
    done: list[str] = []
    say: list[Line] = []
    stop = None
    for step in steps:
        if phrase := book.first(visit.position, book.fitting(step, visit.position.room)):
            stop = follow(book, visit, phrase, step.casefold())
            stop = stop if stop.moves and step == steps[-1] else stop._replace(kind="stopped")
        elif why := visit.obstacle(step):
            stop = Result(visit, paragraphs(why), kind="refused")
        elif step in DIRECTIONS:
            visit, crossing = visit.cross(step)
            say += crossing
        else:
            visit = visit.handle(step[:4], step[5:])
        if stop:
            break
        done.append(step)
        if visit.outcome:
            break
    if done and done[0] in DIRECTIONS:
        say += visit.arrival()
    elif done:
        say.append(handled_line(done[0][:4], [step[5:] for step in done]))
    if stop:
        return stop._replace(lines=[*say, *stop.lines], moves=(*done, *stop.moves))
    return Result(visit, say + visit.ending(), tuple(done))
