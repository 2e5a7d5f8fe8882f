"""Explaining a deduction, or *insight*, in words.

Its clues are called A, B and C, and "1m2v" is short for one monster and two venoms. A whole
explanation has four steps:

    the introduction    A at (4,2) needs 1m and B at (5,2) needs 1m1v.
    the reasoning       B sees all of A's cells, and those hold 1m.
    the leftovers       That leaves 1v for B's other cell.
    the conclusion      So (6,1) is venom.

The clues cut the cells that they see into *parts*. Part "AB" is what A and B share, and part "B" is
B's *own* cells. A *split* says how many hazards are in each part. `Cells` is a set of cells.
"""

from collections.abc import Sequence

from adventure.core.text import counted, listed
from adventure.grid.board import MONSTERS, VENOMS, Counts
from adventure.grid.expert.cells import Cells, each, is_subset, size, without
from adventure.grid.expert.insights import SHARED, Group, Insight, Kind, parts_of, shares, splits
from adventure.grid.expert.puzzle import Clue, Puzzle, most_shared
from adventure.grid.fair.notation import coordinates

LETTERS = "ABC"
KIND_NAMES = {
    Kind.ONE_CLUE: "one clue",
    Kind.PAIR: "two clues",
    Kind.BOTH_HAZARDS: "two clues, for both hazards at once",
    Kind.THREE_CLUES: "three clues",
}


def explanation(puzzle: Puzzle, insight: Insight) -> str:
    sentences = [introduction(insight.clues), reasoning(insight.clues)]
    amounts = leftovers(puzzle, insight)
    if amounts and len(insight.clues) > 1:
        sentences.append(f"That leaves {listed(amounts)}.")
    return " ".join([*sentences, conclusion(puzzle, insight.cells)])


def short(counts: Counts) -> str:
    amounts = [f"{count}{letter}" for count, letter in zip(counts, "mv", strict=True) if count]
    return "".join(amounts) or "nothing"


def introduction(clues: Sequence[Clue]) -> str:
    needs = []
    for letter, clue in zip(LETTERS, clues, strict=False):
        needs.append(f"{letter} at {coordinates(clue.at)} needs {short(clue.counts)}")
    return f"{listed(needs)}."


def reasoning(group: Group) -> str:
    """Most pairs follow one of three patterns. For the rest, we go through every split."""
    if len(group) == 1:
        return f"A sees {counted(size(group[0].cells), 'unknown cell')}."
    if len(group) == 2:
        a, b = group
        for pattern in one_inside_another, different_hazards, too_many_to_share:
            words = pattern(a, b, "A", "B") or pattern(b, a, "B", "A")
            if words:
                return words
    return every_split(group)


# Each pattern gives its words if it fits the two clues, and otherwise "".


def one_inside_another(small: Clue, large: Clue, small_name: str, large_name: str) -> str:
    if not is_subset(small.cells, large.cells):
        return ""
    return f"{large_name} sees all of {small_name}'s cells, and those hold {short(small.counts)}."


def different_hazards(one: Clue, other: Clue, name: str, other_name: str) -> str:
    if one.counts[MONSTERS] or other.counts[VENOMS]:
        return ""
    return f"A cell that both see is no monster, says {name}, and no venom, says {other_name}."


def too_many_to_share(large: Clue, small: Clue, large_name: str, small_name: str) -> str:
    shared = most_shared(large.counts, small.counts)
    total = sum(large.counts)
    own_size = size(without(large.cells, small.cells))
    if total - own_size != sum(shared):
        return ""
    return (
        f"{large_name} has {total} to place and only {counted(own_size, 'cell')} of its own,"
        f" so the shared cells hold at least {sum(shared)}."
        f" {small_name} lets that be only {short(shared)}."
    )


def every_split(group: Group) -> str:
    """Say what B and C can put in the cells that they share with A, and which of those add up."""
    middle, *others = group
    sizes = {name: size(cells) for name, cells in parts_of(group).items()}
    offers = []
    for name, clue in zip("BC", others, strict=False):
        part = SHARED[name]
        amounts = shares(middle.counts, clue.counts, sizes[part], sizes[name])
        verb = "must" if len(amounts) == 1 else "may"
        offers.append(f"{part} {verb} hold {listed(map(short, amounts), 'or')}")
    solutions = []
    for split in splits([clue.counts for clue in group], sizes):
        shared = [f"{short(split[part])} in {part}" for part in ("AB", "AC") if part in split]
        solutions.append(" and ".join(shared))
    own_cells = counted(sizes["A"], "other cell") if sizes["A"] else "no other cell"
    return (
        f"The shared cells {', and '.join(offers)}. A needs just {short(middle.counts)} and has"
        f" {own_cells}. That works only with {', or '.join(solutions)}."
    )


def leftovers(puzzle: Puzzle, insight: Insight) -> list[str]:
    """For each clue whose own cells are all proved, say what they hold."""
    amounts = []
    for letter in LETTERS:
        own = parts_of(insight.clues).get(letter)
        if own and is_subset(own, insight.cells):
            cells = "other cell" if size(own) == 1 else f"{size(own)} other cells"
            amounts.append(f"{short(puzzle.hazards_in(own))} for {letter}'s {cells}")
    return amounts


def conclusion(puzzle: Puzzle, proved: Cells) -> str:
    verdicts = []
    for cells, one, many in (
        (puzzle.safe, "is safe", "are safe"),
        (puzzle.monsters, "is a monster", "are monsters"),
        (puzzle.venoms, "is venom", "are venom"),
    ):
        if places := [coordinates(cell) for cell in each(proved & cells)]:
            verdicts.append(f"{listed(places)} {one if len(places) == 1 else many}")
    return f"So {'; '.join(verdicts)}."
