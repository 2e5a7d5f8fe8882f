"""How the three sets of rules for the grid differ."""

from typing import NamedTuple


class Variant(NamedTuple):
    name: str
    goal: str
    step_points: int = 1  # for each new cell survived
    hidden: bool = True  # if not, cells are emptied as they are used
    revisits: bool = True
    winnable: bool = True
    holds_one: bool = False  # at most one sword and one potion
    typo_quits: bool = False
    i_is_left: bool = False  # as some printed copies of the rules have it


CLASSIC = Variant(
    "classic",
    "Score 1 a step and 1 more a treasure. You cannot enter a cell twice.",
    revisits=False,
    winnable=False,
    i_is_left=True,
)
LAB = Variant(
    "lab",
    "Collect every treasure. You hold one sword and one potion. A wrong key quits.",
    step_points=0,
    hidden=False,
    holds_one=True,
    typo_quits=True,
)
FAIR = Variant(
    "fair",
    "Collect every treasure. Each visited cell counts the monsters and the venoms in the four"
    " cells beside it. Step only where the counts prove it safe, or ask for a hint.",
)
VARIANTS = {variant.name: variant for variant in (CLASSIC, LAB, FAIR)}
