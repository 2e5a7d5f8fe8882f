"""An author's texts, as they stand in one state of the game."""

from collections.abc import Sequence

from adventure.core.lines import Line
from adventure.house.prose import KEPT, MARK, MARKED, PLAYER_NAME, paragraphs, run_together
from adventure.house.state import Visit
from adventure.house.world import Prose


def told(visit: Visit, prose: Prose) -> str:
    """The parts of a description whose conditions hold."""
    return run_together([text for text, when in prose if visit.holds(when)])


def with_counts(visit: Visit, text: str) -> str:
    """Put each counter's value in its place, and leave the other marks."""
    return MARKED.sub(lambda mark: count_of(visit, mark[1]) or mark[0], text)


def count_of(visit: Visit, name: str) -> str:
    return str(visit.counter(name)) if name in visit.world.counters else ""


def worded(visit: Visit, lines: Sequence[Line]) -> tuple[Visit, list[Line]]:
    """Replace every mark. The state that comes back knows how far each cycle has gone."""
    turns = list(visit.cycles)
    result: list[Line] = []
    for line in lines:
        if MARK not in line.text:
            result.append(line)
        elif line.kind == "text":  # A cycle may bring in new paragraphs.
            result += paragraphs(filled(visit, line.text, turns))
        else:
            result.append(line._replace(text=filled(visit, line.text, turns)))
    if tuple(turns) != visit.cycles:
        visit = visit._replace(cycles=tuple(turns))
    return visit, result


def filled(visit: Visit, text: str, turns: list[int]) -> str:
    return MARKED.sub(lambda mark: words_for(visit, mark[1], turns), text)


def words_for(visit: Visit, mark: str, turns: list[int]) -> str:
    """What one mark stands for. If it is a cycle, that cycle's entry in `turns` moves on."""
    world = visit.world
    if mark == PLAYER_NAME:
        return (visit.player or world.player_name) if world.player_name else "{player}"
    if mark in world.counters:
        return count_of(visit, mark)
    cycle = int(mark)
    texts, turn = world.cycles[cycle], turns[cycle]
    turns[cycle] = (turn + 1) % len(texts)
    text = filled(visit, texts[turn], turns)
    return f"\n\n{text}\n\n" if text.startswith(KEPT) else text
