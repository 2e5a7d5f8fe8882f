"""The grid's entry in the table of games: its options, and the rules that they choose."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.errors import WrongUsage
from adventure.core.games import Game, Printout
from adventure.core.options import Option, refuse_options
from adventure.core.rules import Json
from adventure.core.scene import Scene
from adventure.dice.source import Dice
from adventure.grid.board import Board, Stock
from adventure.grid.boardfile import parse_board, skipped_rows
from adventure.grid.hunt import Hunt
from adventure.grid.plain import GridPlain
from adventure.grid.rules import Grid
from adventure.grid.variants import FAIR, VARIANTS, Variant
from adventure.grid.view import course_scene
from adventure.storage.files import read_text

LEVELS = ["easy", "normal", "hard", "expert"]
STOCKS = {
    "classic": Stock(6, 7, treasures=5, monsters=5, swords=2, potions=3, venoms=3),
    "lab": Stock(6, 8, treasures=5, monsters=5, swords=3, potions=3, venoms=3),
}


class CourseAdviser(Adviser[Hunt]):
    """The classic and lab boards have no clues, so there is nothing to deduce."""

    def __init__(self, grid: Grid) -> None:
        self.name = grid.name

    def hint(self, state: Hunt) -> Hint:
        return Hint(None, f"The {self.name} rules have nothing to hint. The fair rules do.")


class Kit(NamedTuple):
    """The parts that make up one kind of grid."""

    deal: Callable[[Dice], Board]
    rules: type[Grid]
    adviser: Callable[[Any], Adviser[Hunt]]
    plain: Callable[[Any], GridPlain]
    view: Callable[[Any], Scene]


def kit_for(variant: Variant, level: str) -> Kit:
    if variant != FAIR:
        return Kit(STOCKS[variant.name].deal, Grid, CourseAdviser, GridPlain, course_scene)
    return expert_kit() if level == "expert" else fair_kit(level)


# These two folders are imported only when they are needed, since that takes about 25 ms.


def fair_kit(level: str) -> Kit:
    from adventure.grid.fair import dealer, hints, plain, rules, view

    deal = partial(dealer.deal, level)
    return Kit(deal, rules.FairGrid, hints.FairAdviser, plain.FairPlain, view.scene)


def expert_kit() -> Kit:
    from adventure.grid.expert import dealer, hints, plain, rules, view

    return Kit(dealer.deal, rules.ExpertGrid, hints.ExpertAdviser, plain.ExpertPlain, view.scene)


def new_rules(
    seed: str,
    rules: str = "classic",
    level: str | None = None,
    walls: bool = False,
    board: str | None = None,
) -> Grid:
    """Set up a game from the command's options. `board` is the path of a board file."""
    if rules not in VARIANTS:
        raise WrongUsage("The grid's rules are classic, lab or fair.")
    variant = VARIANTS[rules]
    if variant == FAIR:
        refuse_options("to the fair rules, which always have walls", walls=walls)
    else:
        refuse_options(f"to the {rules} rules. Add --rules fair", level=level)
    if board is not None:
        refuse_options("to a board from a file", level=level)
        text = read_text(board)
        grid = grid_for(variant, parse_board(text, board), walls, typed=True)
        grid.notices = skipped_rows(text, board)
        return grid
    level = level or ("easy" if variant == FAIR else "")
    if level and level not in LEVELS:
        raise WrongUsage("The levels are easy, normal, hard and expert.")
    return grid_for(variant, kit_for(variant, level).deal(Dice(seed)), walls, level)


def grid_for(
    variant: Variant, board: Board, walls: bool, level: str = "", typed: bool = False
) -> Grid:
    return kit_for(variant, level).rules(variant, board, walls, level, typed)


def restore(description: Json) -> Grid:
    """Set up a game again from what `Grid.describe` wrote in its record."""
    variant, level = VARIANTS[description["rules"]], description["level"]
    board = kit_for(variant, level).rules.read_board(description["board"])
    return grid_for(variant, board, description["walls"], level, description["typed"])


def deal_again(grid: Grid, seed: str) -> Grid:
    if grid.variant == FAIR:
        return new_rules(seed, grid.name, grid.level)
    return new_rules(seed, grid.name, walls=grid.walls)


GAME = Game(
    "Hunt for treasure on a hidden board.",
    new_rules,
    restore,
    options=[
        Option("rules", "text", "[default: classic]", list(VARIANTS)),
        Option("level", "text", "For the fair rules. [default: easy]", LEVELS),
        Option("walls", "flag", "The edges block instead of wrapping."),
        Option("board", "file", "Play a board that you typed."),
    ],
    example="--rules fair --level normal --seed 7",
    printout=Printout(
        "reveal",
        "Print the board instead of playing it.",
        lambda grid: grid.board.lines(),
        ignores=["walls"],
    ),
    deal_again=deal_again,
    is_dull=lambda grid: grid.is_dull(),
    adviser=lambda grid: kit_for(grid.variant, grid.level).adviser(grid),
    plain=lambda grid: kit_for(grid.variant, grid.level).plain(grid),
    view=lambda sight: kit_for(sight.rules.variant, sight.rules.level).view(sight),
)
