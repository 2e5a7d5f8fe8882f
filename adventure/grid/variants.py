"""How the three sets of rules for the grid differ."""

from typing import NamedTuple


class Variant(NamedTuple):
    name: str
    goal: str
    step_points: int = 1  # The points for each new cell that is survived.
    hidden: bool = True  # On an open board, a cell is emptied once it is used.
    revisits: bool = True  # The player may go back to a cell.
    winnable: bool = True  # Finding the last treasure wins.
    holds_one: bool = False  # The player can hold only one sword and one potion.
    typo_quits: bool = False  # A command that is not a move ends the game.
    i_is_left: bool = False  # Some printed copies of the rules have I for L.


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
