"""Deductions put into words. Like the deduction itself, this sees only what the player sees."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from adventure.core.adviser import Hint
from adventure.core.text import counted, listed
from adventure.grid.board import DIRECTIONS, Cell
from adventure.grid.fair.deduction import (
    ANYTHING,
    CONTENT_OF,
    IS_MONSTER,
    IS_VENOM,
    SAFE,
    Clue,
    Depth,
    Knowledge,
    together,
)

HAZARDS = {IS_MONSTER: "monster", IS_VENOM: "venom"}
MAX_PROOF = 64  # A proof is looked for among so many of the nearest clues.

Counts = Mapping[Cell, tuple[int, int]]


class Focus(NamedTuple):
    """What a hint points at on the screen, and what it says there."""

    target: Cell
    is_safe: bool  # If it is not safe, it has a wrong mark.
    clues: tuple[Cell, ...]
    words: str


class Place(NamedTuple):
    """Where a clue's hazards must lie."""

    cells: tuple[Cell, ...]
    certain: bool  # The hazard is in all of those cells, and not just in some.
    shown_by: tuple[Clue, ...]  # There are no clues here if the player has met the hazard.


class Reason(NamedTuple):
    """Why a cell cannot hold one kind of hazard."""

    hazard: str
    clue: Clue | None = None  # It is beside the cell. A proof that is too long to tell has none.
    number: int = 0  # That clue counts this many of the hazard.
    place: Place | None = None


def advise(seen: Sequence[str], counts: Counts, at: Cell) -> Hint:
    knowledge = gather(seen, counts)
    safe = knowledge.safe_cells(Depth.EVERYTHING)
    if not safe:
        return Hint(None, "No hidden cell can be proved safe from these clues. You must guess.")
    move, target = way_to(safe, knowledge, at)
    reason, clues = explain(knowledge, target)
    why = f"Row {target[0]}, column {target[1]} is safe: {reason}."
    focus = Focus(target, True, tuple(clue.at for clue in clues), why)
    return Hint(move, f"Go {DIRECTIONS[move]}. {why}", focus=focus, extras={"cell": list(target)})


def wrong_mark(seen: Sequence[str], counts: Counts, marks: Mapping[Cell, str]) -> Hint | None:
    """A mark that the clues rule out, or else one of several that cannot all be right."""
    knowledge = gather(seen, counts)
    knowledge.read_everything()
    believed = {cell: CONTENT_OF[mark] for cell, mark in sorted(marks.items())}
    for cell, content in believed.items():
        if not knowledge.options.get(cell, ANYTHING) & content:
            clues = proof(knowledge, cell, content)
            rule = "rules" if len(clues) == 1 else "rule"
            why = f"is wrong: {named(clues)} {rule} out a {HAZARDS[content]} there"
            return unmark(cell, why, clues)

    # Suppose that the marks are right, one more at a time, until a clue cannot be met.
    for cell, content in believed.items():
        clue = knowledge.suppose(cell, content)
        if clue is not None:
            return unmark(
                cell, f"and your other marks cannot all be right: see {named([clue])}", [clue]
            )
    return None


def unmark(cell: Cell, why: str, clues: Sequence[Clue]) -> Hint:
    why = f"Your mark at row {cell[0]}, column {cell[1]} {why}."
    focus = Focus(cell, False, tuple(clue.at for clue in clues), why)
    return Hint(f"mark {cell[0]} {cell[1]} none", why, focus=focus, extras={"cell": list(cell)})


def explain_death(seen: Sequence[str], counts: Counts, fatal: Cell) -> str:
    """Could the player have known, and what could they have done instead?"""
    knowledge = gather(seen, counts)
    safe = knowledge.safe_cells(Depth.EVERYTHING)
    knowledge.read_everything()
    if knowledge.options.get(fatal, ANYTHING) & SAFE:
        verdict = "The clues did not show whether that cell was deadly."
    else:
        clues = proof(knowledge, fatal, SAFE)
        verdict = f"You could have known that cell was deadly, from {named(clues)}."
    if not safe:
        return f"{verdict} No step was provably safe."
    row, col = min(safe, key=lambda cell: (distance(cell, fatal), cell))
    return f"{verdict} Row {row}, column {col} was provably safe."


def gather(seen: Sequence[str], counts: Counts) -> Knowledge:
    knowledge = Knowledge(len(seen), len(seen[0]))
    for (row, col), clue in counts.items():
        knowledge.visit((row, col), seen[row][col], clue)
    return knowledge


def way_to(targets: set[Cell], knowledge: Knowledge, at: Cell) -> tuple[str, Cell]:
    """The nearest target by way of visited cells, and the first move towards it."""
    queue, first_move = [at], {at: ""}
    for cell in queue:
        for other, move in knowledge.beside(cell).items():
            if other not in first_move:
                first_move[other] = first_move[cell] or move
                if other in knowledge.visited:
                    queue.append(other)
    target = next(cell for cell in first_move if cell in targets)
    return first_move[target], target


def explain(knowledge: Knowledge, cell: Cell) -> tuple[str, list[Clue]]:
    for clue in knowledge.clues_on(cell):
        if not clue.monsters + clue.venoms:
            return f"{named([clue])} counts no monster and no venom", [clue]
    proofs = {hazard: proof(knowledge, cell, hazard) for hazard in HAZARDS}
    monster, venom = (rule_out(knowledge, cell, *case) for case in proofs.items())
    first, second = amount(monster) + location(monster), amount(venom) + location(venom)
    if monster.clue != venom.clue:
        why = f"{source(monster)} {first}; {source(venom)} {second}"
    elif monster.place == venom.place:  # The place need be named only once.
        why = f"{source(monster)} {amount(monster)} and {second}"
    else:
        why = f"{source(monster)} {first}, and {second}"
    return why, [clue for clues in proofs.values() for clue in clues]


def rule_out(knowledge: Knowledge, cell: Cell, hazard: int, clues: list[Clue]) -> Reason:
    """A clue beside the cell counts the hazard, and the other clues show that it is elsewhere."""
    if not clues:
        return Reason(HAZARDS[hazard])
    main = next(clue for clue in clues if cell in clue.cells)
    count = main.monsters if hazard == IS_MONSTER else main.venoms
    if not count:
        return Reason(HAZARDS[hazard], main)
    options = together(clues, knowledge.visited)
    cells = tuple(other for other in main.cells if options[other] & hazard)
    others = tuple(clue for clue in clues if clue != main)
    return Reason(HAZARDS[hazard], main, count, Place(cells, len(cells) == count, others))


def source(reason: Reason) -> str:
    return f"{named([reason.clue])} counts" if reason.clue else f"{named([])} rule out"


def amount(reason: Reason) -> str:
    if reason.number:
        return counted(reason.number, reason.hazard)
    return f"no {reason.hazard}" if reason.clue else f"a {reason.hazard}"


def location(reason: Reason) -> str:
    if not reason.place:
        return ""
    cells, certain, clues = reason.place
    how = f"{named(clues)} put{'s' if len(clues) == 1 else ''}" if clues else "you have met"
    return f", which {how} at {listed(map(place, cells), 'and' if certain else 'or')}"


def proof(knowledge: Knowledge, cell: Cell, content: int) -> list[Clue]:
    """Clues that show the cell cannot hold this content, and none of which can be spared."""

    def proves(clues: list[Clue]) -> bool:
        return not together(sorted(clues), knowledge.visited).get(cell, ANYTHING) & content

    useful = [c for c in knowledge.clues.values() if not set(c.cells) <= knowledge.visited.keys()]
    useful.sort(key=lambda clue: (distance(clue.at, cell), clue.at))
    for clue in useful[:4]:
        if proves([clue]):
            return [clue]
    for size in 6, 16, MAX_PROOF:
        if proves(clues := useful[:size]):
            for clue in clues[::-1]:
                if proves(fewer := [other for other in clues if other != clue]):
                    clues = fewer
            return clues
    return []


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def place(cell: Cell) -> str:
    return "({},{})".format(*cell)


def named(clues: Sequence[Clue]) -> str:
    if not clues or len(clues) > 5:
        return "many clues together"
    return f"clue{'s' if len(clues) > 1 else ''} {listed(place(clue.at) for clue in clues)}"
