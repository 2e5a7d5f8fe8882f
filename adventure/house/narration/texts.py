"""An author's texts, as they stand in one state of the game.

A *mark* in a text is a blank that names a counter, the player, or a *cycle*: a numbered list of
texts that are told in turn. `turns` holds, for each cycle, the index of the text that is next.
"""

from collections.abc import Sequence

from adventure.core.lines import Line
from adventure.house.prose import KEPT, MARK, MARKED, PLAYER_NAME, marked, paragraphs, run_together
from adventure.house.state import Visit
from adventure.house.world import Prose


def told(visit: Visit, prose: Prose) -> str:
    """The parts of a description whose conditions hold."""
    return run_together([text for text, when in prose if visit.holds(when)])


def with_counts(visit: Visit, text: str) -> str:
    """Put each counter's value in its place, and leave the other marks."""
    names = [name for name in MARKED.findall(text) if name in visit.world.counters]
    counts = {marked(name): str(visit.counter(name)) for name in names}
    return MARKED.sub(lambda found: counts.get(found[0], found[0]), text)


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
    return MARKED.sub(lambda found: words_for(visit, found["name"], turns), text)


def words_for(visit: Visit, mark: str, turns: list[int]) -> str:
    """What one mark stands for. If it is a cycle, that cycle's entry in `turns` moves on."""
    world = visit.world
    if mark == PLAYER_NAME:
        if not world.player_name:  # This world does not use names, so the text stays as written.
            return "{player}"
        return visit.player or world.player_name
    if mark in world.counters:
        return str(visit.counter(mark))
    cycle = int(mark)
    texts = world.cycles[cycle]
    turn = turns[cycle]
    turns[cycle] = (turn + 1) % len(texts)
    text = filled(visit, texts[turn], turns)
    return f"\n\n{text}\n\n" if text.startswith(KEPT) else text  # A picture stands apart.
