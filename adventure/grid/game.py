"""The grid's entry in the table of games: its options, and the rules that they choose."""

from adventure.core.errors import WrongUsage
from adventure.core.games import Game, Printout
from adventure.core.options import Option, refuse_options
from adventure.core.rules import Json
from adventure.dice.source import Dice
from adventure.grid.board import Board
from adventure.grid.boardfile import parse_board, skipped_rows
from adventure.grid.rules import Grid
from adventure.grid.variants import VARIANTS, Parts, Variant
from adventure.storage.files import read_text

LEVELS = ["easy", "normal", "hard", "expert"]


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
    if rules == "fair":
        refuse_options("to the fair rules, which always have walls", walls=walls)
    else:
        refuse_options(f"to the {rules} rules. Add --rules fair", level=level)
    if board is not None:
        refuse_options("to a board from a file", level=level)
        text = read_text(board)
        grid = grid_for(variant, parse_board(text, board), walls, typed=True)
        grid.notices = skipped_rows(text, board)
        return grid
    level = level or ("easy" if rules == "fair" else "")
    if level and level not in LEVELS:
        raise WrongUsage("The levels are easy, normal, hard and expert.")
    return grid_for(variant, variant(level).deal(Dice(seed)), walls, level)


def grid_for(
    variant: Variant, board: Board, walls: bool, level: str = "", typed: bool = False
) -> Grid:
    """Set up a variant's rules on a board. A `typed` board came from a file, not from a seed."""
    return variant(level).rules(board, walls, level, typed)


def restore(description: Json) -> Grid:
    """Set up a game again from what `Grid.describe` wrote in its record."""
    variant = VARIANTS[description["rules"]]
    level = description["level"]
    board = variant(level).rules.read_board(description["board"])
    return grid_for(variant, board, description["walls"], level, description["typed"])


def deal_again(grid: Grid, seed: str) -> Grid:
    if grid.name == "fair":
        return new_rules(seed, "fair", grid.level)
    return new_rules(seed, grid.name, walls=grid.walls)


def parts_for(grid: Grid) -> Parts:
    return VARIANTS[grid.name](grid.level)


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
    adviser=lambda grid: parts_for(grid).adviser(grid),
    plain=lambda grid: parts_for(grid).plain(grid),
    view=lambda sight: parts_for(sight.rules).view(sight),
)
