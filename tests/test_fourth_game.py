"""A new game needs only its rules: everything else comes from the core, unchanged."""

import json

import click
from click.testing import CliRunner

from adventure import catalog
from adventure.cli.games import split
from adventure.cli.options import game_options
from adventure.cli.running import start
from adventure.dice import Dice, parse
from adventure.game import Game, Kind, Outcome, Reply, refuse
from tests.helpers import logged, objects, run


class Climb(Game[int]):
    name = "climb"

    def begin(self):
        self.dice = Dice(self.seed)

    def answer(self, command):
        if command != "roll":
            return refuse("You can only roll.")
        self.score += parse("d6").roll(self.dice)
        if self.score >= self.setup:
            self.outcome = Outcome.WON
        return Reply(Kind.MOVE, [f"You are at {self.score}."], ("roll",))

    def moves(self):
        return ["roll"]

    def state(self):
        return {"left": max(0, self.setup - self.score)}

    def describe(self):
        return {"top": self.setup}


def new_game(seed, player):
    return Climb(20, seed, player)


def restore(description, seed, player):
    return Climb(description["top"], seed, player)


@click.command()
@game_options
def climb(**options):
    manner = split(options)
    start(catalog.new_game("climb", **options), options["seed"], manner)


def test_it_gets_play_json_undo_the_log_records_and_a_screen(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "climb", __name__)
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
