"""From options to a game of the grid."""

from typing import Any

from adventure.dice.source import Dice
from adventure.errors import WrongUsage, refuse_options
from adventure.game import Json
from adventure.grid.board import Board, Stock, deal
from adventure.grid.rules import FAIR, RULES, Grid, Hunt

STOCKS = {"classic": Stock(6, 7, (5, 5, 2, 3, 3)), "lab": Stock(6, 8, (5, 5, 3, 3, 3))}


def new_game(seed: str, player: str, **options: Any) -> Grid:
    return Grid(plan_hunt(seed, **options), seed, player)


def restore(description: Json, seed: str, player: str) -> Grid:
    from adventure.grid.boardfile import parse_board

    board = parse_board("\n".join(description["board"]), "the board")
    fields: Json = description | {"rules": RULES[description["rules"]], "board": board}
    return Grid(Hunt(**fields), seed, player)


def plan_hunt(
    seed: str,
    rules: str = "classic",
    level: str | None = None,
    walls: bool = False,
    board: str | None = None,
) -> Hunt:
    if rules not in RULES:
        raise WrongUsage("The grid's rules are classic, lab or fair.")
    fair = RULES[rules] is FAIR
    if fair:
        refuse_options("to the fair rules, which always have walls", walls=walls)
    else:
        refuse_options(f"to the {rules} rules. Add --rules fair", level=level)
    if board is not None:
        refuse_options("to a board from a file", level=level)
        return Hunt(RULES[rules], read_board(board), walls or fair, typed=True)
    if not fair:
        return Hunt(RULES[rules], deal(STOCKS[rules], Dice(seed)), walls)
    from adventure.grid.fair import LEVELS, deal_fair

    level = level or "easy"
    if level not in LEVELS:
        raise WrongUsage("The levels are easy, normal and hard.")
    return Hunt(FAIR, deal_fair(LEVELS[level], Dice(seed)), True, level)


def read_board(path: str) -> Board:
    from adventure.files import read_text
    from adventure.grid.boardfile import parse_board

    return parse_board(read_text(path), path)
