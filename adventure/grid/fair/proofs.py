"""Finding the few clues that prove something about a cell, and putting that proof into words.

A cell is safe if it holds no monster and no venom, so its proof has two halves. Each half names a
clue beside the cell, and says where that clue's hazards must be instead:

    clue (0,1) counts 1 monster, which clue (1,0) puts at (1,1), and no venom
"""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.core.text import counted, listed
from adventure.grid.board import HAZARDS, MONSTER, STEPS, VENOM, Cell, distance
from adventure.grid.fair.clues import ANYTHING, Clue, allowed_by_all
from adventure.grid.fair.deduction import Knowledge
from adventure.grid.fair.notation import coordinates

SEARCH_SIZES = (6, 16, 64)  # We look for a proof among this many of the nearest clues, in turn.
MAX_NAMED = 5  # A list of more clues than this would be too long to read.


def proof(knowledge: Knowledge, cell: Cell, content: str) -> list[Clue]:
    """Find clues that rule out this content for the cell. Return [] if it takes too many.

    We start from enough clues to prove it, and then drop each one that is not needed.
    """

    def is_enough(clues: list[Clue]) -> bool:
        allowed = allowed_by_all(sorted(clues), knowledge.visited)
        return content not in allowed.get(cell, ANYTHING)

    nearest = [clue for clue in knowledge.clues.values() if has_hidden_cell(knowledge, clue)]
    nearest.sort(key=lambda clue: (distance(clue.at, cell), clue.at))
    for clue in nearest[: len(STEPS)]:  # One of the clues beside the cell may be enough alone.
        if is_enough([clue]):
            return [clue]
    for size in SEARCH_SIZES:
        needed = nearest[:size]
        if is_enough(needed):
            for clue in reversed(nearest[:size]):
                without_it = [other for other in needed if other != clue]
                if is_enough(without_it):
                    needed = without_it
            return needed
    return []


def has_hidden_cell(knowledge: Knowledge, clue: Clue) -> bool:
    return any(cell not in knowledge.visited for cell in clue.cells)


class Reason(NamedTuple):
    """Why a cell cannot hold one kind of hazard, as the three parts of a sentence."""

    source: str  # "clue (0,1) counts"
    amount: str  # "1 monster"
    where: str = ""  # ", which clue (1,0) puts at (1,1)"


def why_safe(knowledge: Knowledge, cell: Cell) -> tuple[str, list[Clue]]:
    """Say why a cell is safe, and list the clues that show it."""
    for clue in knowledge.clues_beside(cell):
        if clue.is_zero:
            return f"{named([clue])} counts no monster and no venom", [clue]
    monster_clues = proof(knowledge, cell, MONSTER)
    venom_clues = proof(knowledge, cell, VENOM)
    monster = reason_against(MONSTER, knowledge, cell, monster_clues)
    venom = reason_against(VENOM, knowledge, cell, venom_clues)
    return both_reasons(monster, venom), monster_clues + venom_clues


def reason_against(hazard: str, knowledge: Knowledge, cell: Cell, clues: list[Clue]) -> Reason:
    """One of the clues is beside the cell, and the others show that its hazards lie elsewhere."""
    name = HAZARDS[hazard]
    if not clues:
        return Reason("many clues together rule out", f"a {name}")
    main = next(clue for clue in clues if cell in clue.cells)
    source = f"{named([main])} counts"
    count = main.monsters if hazard == MONSTER else main.venoms
    if count == 0:
        return Reason(source, f"no {name}")

    allowed = allowed_by_all(clues, knowledge.visited)
    places = [coordinates(other) for other in main.cells if hazard in allowed[other]]
    where = listed(places, "and" if len(places) == count else "or")
    others = [clue for clue in clues if clue != main]
    how_we_know = clues_that("put", others) if others else "you have met"
    return Reason(source, counted(count, name), f", which {how_we_know} at {where}")


def both_reasons(monster: Reason, venom: Reason) -> str:
    """Join the two halves into one sentence, saying only once what they have in common."""
    beginning = f"{monster.source} {monster.amount}"
    ending = f"{venom.amount}{venom.where}"
    if monster.source != venom.source:
        return f"{beginning}{monster.where}; {venom.source} {ending}"
    if monster.where != venom.where:
        return f"{beginning}{monster.where}, and {ending}"
    return f"{beginning} and {ending}"


def clues_that(verb: str, clues: Sequence[Clue]) -> str:
    """Make the verb agree: "clue (1,0) puts", but "clues (1,0) and (2,1) put"."""
    return f"{named(clues)} {verb}s" if len(clues) == 1 else f"{named(clues)} {verb}"


def named(clues: Sequence[Clue]) -> str:
    if not clues or len(clues) > MAX_NAMED:
        return "many clues together"
    noun = "clue" if len(clues) == 1 else "clues"
    return f"{noun} {listed(coordinates(clue.at) for clue in clues)}"
