"""Putting clues and insights into words. The clues of an insight are called A, B and C."""

from adventure.core.text import counted, listed
from adventure.grid.board import Counts
from adventure.grid.expert.cells import Cells, each
from adventure.grid.expert.insights import Group, Insight, Kind, divisions, parts_of, splits
from adventure.grid.expert.puzzle import Clue, Puzzle
from adventure.grid.fair.proofs import coordinates

LETTERS = "ABC"
KIND_NAMES = {
    Kind.ONE_CLUE: "one clue",
    Kind.PAIR: "two clues",
    Kind.BOTH_HAZARDS: "two clues, for both hazards at once",
    Kind.THREE_CLUES: "three clues",
}


def short(counts: Counts) -> str:
    """Write counts as the screen does: (1, 2) is "1m2v"."""
    monsters, venoms = counts
    return (f"{monsters}m" if monsters else "") + (f"{venoms}v" if venoms else "") or "nothing"


def counts_of(clue: Clue) -> Counts:
    return clue.monsters, clue.venoms


def introduction(group: Group) -> str:
    """For example, "A at (3,4) needs 1m, and B at (3,5) needs 2m1v."."""
    needs = []
    for letter, clue in zip(LETTERS, group, strict=False):
        needs.append(f"{letter} at {coordinates(clue.at)} needs {short(counts_of(clue))}")
    return f"{listed(needs)}."


def explanation(puzzle: Puzzle, insight: Insight) -> str:
    sentences = [reasoning(insight.clues)]
    if leftovers := left_for_own_cells(puzzle, insight):
        sentences.append(f"That leaves {listed(leftovers)}.")
    return " ".join([*sentences, f"So {conclusion(puzzle, insight.cells)}."])


def left_for_own_cells(puzzle: Puzzle, insight: Insight) -> list[str]:
    """For each clue whose own cells are proved, say what they hold."""
    if len(insight.clues) == 1:
        return []
    leftovers, own_parts = [], parts_of(insight.clues)[::2]
    for letter, clue, own in zip(LETTERS, insight.clues, own_parts, strict=False):
        if own and not own & ~insight.cells:
            counts = counts_of(puzzle.clue(clue.at, own))
            leftovers.append(f"{short(counts)} for {letter}'s {other_cells(own)}")
    return leftovers


def other_cells(cells: Cells) -> str:
    size = cells.bit_count()
    return "other cell" if size == 1 else f"{size} other cells"


def conclusion(puzzle: Puzzle, cells: Cells) -> str:
    verdicts = []
    for kind, one, many in (
        (puzzle.safe, "is safe", "are safe"),
        (puzzle.monsters, "is a monster", "are monsters"),
        (puzzle.venoms, "is venom", "are venom"),
    ):
        if places := [coordinates(cell) for cell in each(cells & kind)]:
            verdicts.append(f"{listed(places)} {one if len(places) == 1 else many}")
    return "; ".join(verdicts)


def reasoning(group: Group) -> str:
    """Most pairs follow one of three patterns. For the rest, we go through the splits."""
    if len(group) == 1:
        return f"A sees {counted(group[0].cells.bit_count(), 'unknown cell')}."
    if len(group) == 2:
        a, b = group
        for pattern in inside, clash, overflow:
            if words := pattern(a, b, "A", "B") or pattern(b, a, "B", "A"):
                return words
    return adding_up(group)


def inside(small: Clue, large: Clue, small_name: str, large_name: str) -> str:
    if small.cells & ~large.cells:
        return ""
    holding = short(counts_of(small))
    return f"{large_name} sees all of {small_name}'s cells, and those hold {holding}."


def clash(one: Clue, other: Clue, name: str, other_name: str) -> str:
    if one.monsters or other.venoms:
        return ""
    return f"A cell that both see is no monster, says {name}, and no venom, says {other_name}."


def overflow(large: Clue, small: Clue, large_name: str, small_name: str) -> str:
    most = min(large.monsters, small.monsters), min(large.venoms, small.venoms)
    own = large.cells & ~small.cells
    if large.monsters + large.venoms - sum(most) != own.bit_count():
        return ""
    own_cells = f"{counted(own.bit_count(), 'cell')} of its own"
    return (
        f"{large_name} has {large.monsters + large.venoms} to place and only {own_cells},"
        f" so the shared cells hold at least {sum(most)}."
        f" {small_name} lets that be only {short(most)}."
    )


def adding_up(group: Group) -> str:
    """Say what each other clue can put in the middle one's cells, and which of those add up."""
    middle, *others = group
    sizes = [part.bit_count() for part in parts_of(group)]
    offers = []
    for name, clue, shared, own in zip("BC", others, sizes[1::2], sizes[2::2], strict=False):
        shares = [share for share, _ in divisions(counts_of(clue), shared, own)]
        fitting = [short((m, v)) for m, v in shares if m <= middle.monsters and v <= middle.venoms]
        verb = "must" if len(fitting) == 1 else "may"
        offers.append(f"A{name} {verb} hold {listed(fitting, 'or')}")
    ways = []
    for split in splits(sizes, [counts_of(clue) for clue in group]):
        shares_made = zip("BC", split[1::2], strict=False)
        ways.append(" and ".join(f"{short(share)} in A{name}" for name, share in shares_made))
    own_cells = counted(sizes[0], "other cell") if sizes[0] else "no other cell"
    return (
        f"The shared cells {', and '.join(offers)}. A needs just {short(counts_of(middle))} and has"
        f" {own_cells}. That works only with {', or '.join(ways)}."
    )
