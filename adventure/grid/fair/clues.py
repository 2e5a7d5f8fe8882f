"""What a few clues allow, found by trying every way to place their hazards.

A cell's *options* are the things that it may still hold: SAFE, MONSTER or VENOM. A *filling* puts
one of them in each of a clue's cells, so that the clue's counts come out right. If a clue counts
one monster in two cells, its fillings are (SAFE, MONSTER) and (MONSTER, SAFE).
"""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from adventure.grid.board import MONSTER, VENOM, Cell

SAFE = "safe"
Options = frozenset[str]
ANYTHING: Options = frozenset({SAFE, MONSTER, VENOM})

MAX_BORDERS = 2_000  # Clues that need more borders than this are too slow to read together.


class Clue(NamedTuple):
    """A visited cell, and how many hazards there are in the cells beside it."""

    at: Cell
    cells: tuple[Cell, ...]
    monsters: int
    venoms: int

    @property
    def is_zero(self) -> bool:
        return self.monsters == 0 and self.venoms == 0


def fillings(clue: Clue, options: Mapping[Cell, Options]) -> list[tuple[str, ...]]:
    """List every filling of a clue's cells that keeps to their options."""
    choices = [options.get(cell, ANYTHING) for cell in clue.cells]
    return [
        filling
        for filling in product(*choices)
        if filling.count(MONSTER) == clue.monsters and filling.count(VENOM) == clue.venoms
    ]


def allowed_by_one(clue: Clue, options: Mapping[Cell, Options]) -> dict[Cell, Options]:
    """Find what each cell can hold if this clue is met. If it cannot be, they can hold nothing."""
    possible = fillings(clue, options)
    allowed = {}
    for index, cell in enumerate(clue.cells):
        allowed[cell] = frozenset(filling[index] for filling in possible)
    return allowed


# Reading several clues together means choosing a filling for each, so that they all agree.
#
# Trying every combination is too slow: 30 clues with 4 fillings each have 10^18 of them. So we take
# the clues in order, and remember only the *border*: what has been put in the cells that a later
# clue also counts. Choices that lead to the same border can be finished in the same ways, so we go
# on from that border just once.
#
# Suppose that one clue counts a monster in cells a, b and c, and the next a monster in c and d.
# The first has three fillings, but they lead to only two borders: "c is safe" and "c is a monster".

Placement = frozenset[tuple[Cell, str]]  # This says what is in each of some cells.
NOTHING_PLACED: Placement = frozenset()


class Link(NamedTuple):
    """One clue's filling, with the border that it agrees with and the border that it leads to."""

    before: Placement
    filling: Placement
    after: Placement


def allowed_by_all(clues: Sequence[Clue], options: Mapping[Cell, Options]) -> dict[Cell, Options]:
    """Find what each cell can hold if all these clues are met. If that is too hard, return {}."""
    last_clue_on: dict[Cell, Clue] = {}
    for clue in clues:
        last_clue_on.update(dict.fromkeys(clue.cells, clue))

    # Going forwards, find every border that can be reached.
    borders = {NOTHING_PLACED}
    links_by_clue = []
    for clue in clues:
        finished = {cell for cell in clue.cells if last_clue_on[cell] == clue}
        links = links_from(borders, clue, options, finished)
        links_by_clue.append(links)
        borders = {link.after for link in links}
        if len(borders) > MAX_BORDERS:
            return {}

    # Going backwards, use only the links that lead all the way to the end.
    allowed: dict[Cell, set[str]] = {cell: set() for cell in last_clue_on}
    for links in reversed(links_by_clue):
        good_links = [link for link in links if link.after in borders]
        borders = {link.before for link in good_links}
        for link in good_links:
            for cell, content in link.filling:
                allowed[cell].add(content)
    return {cell: frozenset(contents) for cell, contents in allowed.items()}


def links_from(
    borders: set[Placement], clue: Clue, options: Mapping[Cell, Options], finished: set[Cell]
) -> list[Link]:
    """Try each filling on each border. No later clue counts the `finished` cells."""
    links = []
    for contents in fillings(clue, options):
        filling = frozenset(zip(clue.cells, contents, strict=True))
        clashes = frozenset(product(clue.cells, ANYTHING)) - filling
        for border in borders:
            if border.isdisjoint(clashes):
                placed = border | filling
                after = frozenset((cell, what) for cell, what in placed if cell not in finished)
                links.append(Link(border, filling, after))
    return links
