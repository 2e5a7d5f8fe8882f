"""A new game needs only its rules: everything else comes from the core, unchanged."""

import json
import sys
from typing import NamedTuple

import click
from click.testing import CliRunner

from adventure.cli.game import start
from adventure.cli.options import game_options
from adventure.core import games
from adventure.core.lines import Line
from adventure.core.rules import Moves, Rules, refuse
from adventure.dice import parse
from adventure.dice.stream import Bookmark, first_bookmark, redrawn_bookmark
from tests.helpers import logged, objects, run

OPTIONS = {}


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


def new_rules(seed):
    return Climb(20)


def restore(description):
    return Climb(description["top"])


@click.command()
@game_options
def climb(**options):
    start("climb", options)


def test_it_gets_play_json_undo_the_log_records_and_a_screen(monkeypatch):
    monkeypatch.setitem(games.GAMES, "climb", __name__)
    monkeypatch.setitem(sys.modules, f"{__name__}.game", sys.modules[__name__])
    commands = "roll\nundo\nroll\njump\nhint\nhelp\n"
    output = CliRunner().invoke(climb, "--seed 1 --json --save g.rec", input=commands).stdout
    _, first, undone, again, refused, *_ = map(json.loads, output.splitlines())
    assert (undone["score"], again, refused["refused"]) == (0, first, True)
    assert logged()[0].items() >= {"game": "climb", "moves": ["roll"], "undos": 1}.items()

    assert objects("resume g.rec", "roll\n" * 20)[-1]["outcome"] == "won"
    assert f"> roll\nYou are at {first['score']}.\n" in run("replay g.rec").stdout
    run("replay g.rec --cast g.cast")
    with open("g.cast") as cast:
        assert "You won" in cast.read()
