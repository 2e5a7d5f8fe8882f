"""The grid's entry in the table of games: its options, and the rules that they choose."""

from typing import Any

from adventure.core.adviser import Adviser, Hint
from adventure.core.errors import WrongUsage
from adventure.core.games import Game, Printout
from adventure.core.options import Option, refuse_options
from adventure.core.rules import Json
from adventure.core.scene import Scene
from adventure.core.views import Sight
from adventure.dice.source import Dice
from adventure.grid.board import Board, Stock, deal
from adventure.grid.boardfile import parse_board, skipped_rows
from adventure.grid.expert import layout
from adventure.grid.expert.dealer import deal_expert
from adventure.grid.expert.hints import ExpertAdviser
from adventure.grid.expert.plain import ExpertPlain
from adventure.grid.expert.rules import EXPERT, ExpertGrid
from adventure.grid.expert.view import expert_scene
from adventure.grid.fair.dealer import LEVELS, deal_fair, is_too_easy
from adventure.grid.fair.hints import FairAdviser
from adventure.grid.fair.rules import FairGrid
from adventure.grid.fair.view import fair_scene
from adventure.grid.hunt import Hunt
from adventure.grid.plain import FairPlain, GridPlain
from adventure.grid.rules import Grid
from adventure.grid.variants import FAIR, VARIANTS, Variant
from adventure.grid.view import course_scene
from adventure.storage.files import read_text

STOCKS = {"classic": Stock(6, 7, (5, 5, 2, 3, 3)), "lab": Stock(6, 8, (5, 5, 3, 3, 3))}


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
        walls = True
    else:
        refuse_options(f"to the {rules} rules. Add --rules fair", level=level)
    if board is not None:
        refuse_options("to a board from a file", level=level)
        text = read_text(board)
        grid = grid_for(variant, parse_board(text, board), walls, typed=True)
        grid.notices = skipped_rows(text, board)
        return grid
    if variant != FAIR:
        return Grid(variant, deal(STOCKS[rules], Dice(seed)), walls)
    level = level or "easy"
    if level == EXPERT:
        return ExpertGrid(*deal_expert(Dice(seed)))
    if level not in LEVELS:
        raise WrongUsage("The levels are easy, normal, hard and expert.")
    return FairGrid(FAIR, deal_fair(LEVELS[level], Dice(seed)), walls, level)


def grid_for(
    variant: Variant, board: Board, walls: bool, level: str = "", typed: bool = False
) -> Grid:
    kind = FairGrid if variant == FAIR else Grid
    return kind(variant, board, walls, level, typed)


def restore(description: Json) -> Grid:
    """Set up a game again from what `Grid.describe` wrote in its record."""
    if description["level"] == EXPERT:
        return ExpertGrid(*layout.read(description["board"]))
    board = parse_board("\n".join(description["board"]), "the board")
    walls, level, typed = (description[key] for key in ("walls", "level", "typed"))
    return grid_for(VARIANTS[description["rules"]], board, walls, level, typed)


def deal_again(grid: Grid, seed: str) -> Grid:
    if grid.variant == FAIR:
        return new_rules(seed, grid.name, grid.level)
    return new_rules(seed, grid.name, walls=grid.walls)


def is_dull(grid: Grid) -> bool:
    """Whether to try another seed, if the player has left the choice to us."""
    return grid.level in LEVELS and is_too_easy(grid.board)


class CourseAdviser(Adviser[Hunt]):
    """The classic and lab boards have no clues, so there is nothing to deduce."""

    def __init__(self, name: str) -> None:
        self.name = name

    def hint(self, state: Hunt) -> Hint:
        return Hint(None, f"The {self.name} rules have nothing to hint. The fair rules do.")


def adviser_for(grid: Grid) -> Adviser[Hunt]:
    if isinstance(grid, ExpertGrid):
        return ExpertAdviser(grid)
    return FairAdviser(grid) if isinstance(grid, FairGrid) else CourseAdviser(grid.name)


def plain(grid: Grid) -> GridPlain:
    if isinstance(grid, ExpertGrid):
        return ExpertPlain(grid)
    return FairPlain(grid) if grid.variant == FAIR else GridPlain(grid)


def view(sight: Sight[Any]) -> Scene:
    if isinstance(sight.rules, ExpertGrid):
        return expert_scene(sight)
    return fair_scene(sight) if sight.rules.variant == FAIR else course_scene(sight)


GAME = Game(
    "Hunt for treasure on a hidden board.",
    new_rules,
    restore,
    options=[
        Option("rules", "text", "[default: classic]", list(VARIANTS)),
        Option("level", "text", "For the fair rules. [default: easy]", [*LEVELS, EXPERT]),
        Option("walls", "flag", "The edges block instead of wrapping."),
        Option("board", "file", "Play a board that you typed."),
    ],
    example="--rules fair --level normal --seed 7",
    printout=Printout(
        "reveal",
        "Print the board instead of playing it.",
        lambda grid: grid.board_lines(),
        ignores=["walls"],
    ),
    deal_again=deal_again,
    is_dull=is_dull,
    adviser=adviser_for,
    plain=plain,
    view=view,
)
