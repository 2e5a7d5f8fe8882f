"""From options to a game of the grid."""

from adventure.core import options
from adventure.core.errors import WrongUsage
from adventure.core.options import refuse_options
from adventure.core.rules import Json
from adventure.dice.source import Dice
from adventure.grid.board import Board, Stock, deal
from adventure.grid.boardfile import parse_board
from adventure.grid.rules import Grid
from adventure.grid.variants import FAIR, VARIANTS, Variant
from adventure.storage.files import read_text

OPTIONS = {
    "rules": options.text,
    "level": options.text,
    "walls": options.flag,
    "board": options.path,
}
STOCKS = {"classic": Stock(6, 7, (5, 5, 2, 3, 3)), "lab": Stock(6, 8, (5, 5, 3, 3, 3))}


def new_rules(
    seed: str,
    rules: str = "classic",
    level: str | None = None,
    walls: bool = False,
    board: str | None = None,
) -> Grid:
    if rules not in VARIANTS:
        raise WrongUsage("The grid's rules are classic, lab or fair.")
    variant = VARIANTS[rules]
    if variant is FAIR:
        refuse_options("to the fair rules, which always have walls", walls=walls)
        walls = True
    else:
        refuse_options(f"to the {rules} rules. Add --rules fair", level=level)
    if board is not None:
        refuse_options("to a board from a file", level=level)
        return grid_for(variant, parse_board(read_text(board), board), walls, typed=True)
    if variant is not FAIR:
        return Grid(variant, deal(STOCKS[rules], Dice(seed)), walls)
    from adventure.grid.fair.dealer import LEVELS, deal_fair

    level = level or "easy"
    if level not in LEVELS:
        raise WrongUsage("The levels are easy, normal and hard.")
    return grid_for(FAIR, deal_fair(LEVELS[level], Dice(seed)), walls, level)


def grid_for(
    variant: Variant, board: Board, walls: bool, level: str = "", typed: bool = False
) -> Grid:
    if variant is not FAIR:
        return Grid(variant, board, walls, level, typed)
    from adventure.grid.fair.rules import FairGrid  # the course rules start sooner without

    return FairGrid(variant, board, walls, level, typed)


def restore(description: Json) -> Grid:
    board = parse_board("\n".join(description["board"]), "the board")
    walls, level, typed = (description[key] for key in ("walls", "level", "typed"))
    return grid_for(VARIANTS[description["rules"]], board, walls, level, typed)


def deal_again(grid: Grid, seed: str) -> Grid:
    if grid.variant == FAIR:
        return new_rules(seed, grid.name, grid.level)
    return new_rules(seed, grid.name, walls=grid.walls)
