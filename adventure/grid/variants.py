"""The table of the grid's variants. Given a level, each returns the parts of its game."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from adventure.core.adviser import Adviser
from adventure.core.scene import Scene
from adventure.dice.source import Dice
from adventure.grid.board import Board, Stock
from adventure.grid.course import ClassicGrid, CourseAdviser, LabGrid
from adventure.grid.hunt import Hunt
from adventure.grid.plain import GridPlain
from adventure.grid.rules import Grid
from adventure.grid.view import basic_scene

STOCKS = {
    "classic": Stock(6, 7, treasures=5, monsters=5, swords=2, potions=3, venoms=3),
    "lab": Stock(6, 8, treasures=5, monsters=5, swords=3, potions=3, venoms=3),
}


class Parts(NamedTuple):
    deal: Callable[[Dice], Board]
    rules: type[Grid]
    adviser: Callable[[Any], Adviser[Hunt]] = CourseAdviser  # The defaults suit classic and lab.
    plain: Callable[[Any], GridPlain] = GridPlain
    view: Callable[[Any], Scene] = basic_scene


# These two import their folders late. That takes about 10 ms, which a classic game need not spend.


def fair_parts(level: str) -> Parts:
    from adventure.grid.fair import dealer, hints, plain, rules, view

    deal = partial(dealer.deal, level)
    return Parts(deal, rules.FairGrid, hints.FairAdviser, plain.FairPlain, view.scene)


def expert_parts() -> Parts:
    from adventure.grid.expert import dealer, hints, plain, rules, view

    return Parts(dealer.deal, rules.ExpertGrid, hints.ExpertAdviser, plain.ExpertPlain, view.scene)


Variant = Callable[[str], Parts]
VARIANTS: dict[str, Variant] = {
    "classic": lambda level: Parts(STOCKS["classic"].deal, ClassicGrid),
    "lab": lambda level: Parts(STOCKS["lab"].deal, LabGrid),
    "fair": lambda level: expert_parts() if level == "expert" else fair_parts(level),
}
