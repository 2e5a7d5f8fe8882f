"""A whole game, as small as one can be: roll a die until you reach the top."""

from typing import NamedTuple

from adventure.core.games import Game
from adventure.core.lines import Line
from adventure.core.options import Option
from adventure.core.rules import Moves, Rules, refuse
from adventure.dice import parse
from adventure.dice.stream import Bookmark, first_bookmark, redrawn_bookmark


class Height(NamedTuple):
    dice: Bookmark
    score: int = 0
    outcome: str | None = None


class Climb(Rules[Height]):
    game = "climb"

    def __init__(self, top):
        self.top = top

    def start(self, seed, player):
        return Height(first_bookmark(seed))

    def moves(self, state):
        return ["roll"]

    def interpret(self, state, command):
        return Moves(("roll",)) if command == "roll" else refuse("You can only roll.")

    def execute(self, state, move):
        dice = state.dice.open()
        score = state.score + parse("d6").roll(dice)
        outcome = "won" if score >= self.top else None
        return Height(dice.bookmark(), score, outcome), [Line(f"You are at {score}.")]

    def redraw(self, state, seed):
        return state._replace(dice=redrawn_bookmark(seed))

    def facts(self, state):
        return {"left": max(0, self.top - state.score)}

    def describe(self):
        return {"top": self.top}


GAME = Game(
    "Roll your way to the top.",
    new_rules=lambda seed, top=20: Climb(top),
    restore=lambda description: Climb(description["top"]),
    options=[Option("top", "number", "How far it is. [default: 20]")],
)
