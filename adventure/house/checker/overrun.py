"""Telling an author that a search has outgrown its budget, and what has made it so large."""

from collections import Counter

from adventure.core.text import listed, quoted
from adventure.house.facts import COUNTER
from adventure.house.solver.solver import Solver

SAMPLE = 2_000  # About so many of the search's positions are looked at.
MOST_NAMED = 3


def out_of_budget(solver: Solver, questions: list[str]) -> str:
    """The warning that these questions have no answer."""
    worst = []
    for name, count in values_seen(solver).most_common(MOST_NAMED):
        if count > 1:
            worst.append(f"{quoted(name)} ({count:,} values or more)")
    cause = f" It spent most on {listed(worst)}." if worst else ""
    return (
        f"The search outgrew its budget: it is not known {', or '.join(questions)}.{cause}"
        f" To search further, try --budget {10 * solver.budget.limit}."
    )


def values_seen(solver: Solver) -> Counter[str]:
    """How many different values each counter, flag and item has had in the latest search."""
    positions = solver.search.positions
    stride = len(positions) // SAMPLE + 1
    sample = positions[::stride]
    counts: Counter[str] = Counter()
    for variable in sorted(solver.relevance.variables):
        name = variable.removeprefix(COUNTER)
        if not name.startswith("\0"):  # Such a variable is the game's own, and not the author's.
            # A position packs all its variables into one number. The mask picks out this one.
            mask = solver.space.machine.variables.bits_of([variable])
            counts[name] = len({position.things & mask for position in sample})
    return counts
