"""A new game is one folder and one line. Here both are added to a copy of the package."""

import json
import os
import shutil
from pathlib import Path

from tests.helpers import ROOT, TESTS, logged, spawn, write
from tests.terminal.seat import seated


def add_the_game():
    """`python -m adventure` finds the copy first, since it is in the working folder."""
    shutil.copytree(ROOT / "adventure", "adventure")
    Path("adventure/climb").mkdir()
    shutil.copy(TESTS / "climb.py", "adventure/climb/game.py")
    table = Path("adventure/core/games.py")
    line = '    "climb": "adventure.climb.game",\n'
    table.write_text(table.read_text("utf-8").replace("GAMES = {\n", "GAMES = {\n" + line), "utf-8")


def test_it_gets_a_command_json_undo_the_log_records_demos_and_a_screen(monkeypatch):
    for name in list(os.environ):
        if name.startswith("COVERAGE"):  # The copy is not to be counted as untested code.
            monkeypatch.delenv(name)
    add_the_game()
    commands = b"roll\nundo\nroll\njump\nhint\nhelp\n"
    output = spawn("climb --top 7 --seed 1 --json --save g.rec", commands).stdout
    _, first, undone, again, refused, *_ = map(json.loads, output.splitlines())
    assert (undone["score"], again, refused["refused"]) == (0, first, True)
    assert logged()[0].items() >= {"game": "climb", "moves": ["roll"], "undos": 1}.items()

    seat = seated("resume g.rec", ">")
    seat.press("roll\r" * 7, "Type undo, retry, new, menu or quit")
    seat.press("quit\r")
    assert (seat.end(), logged()[1]["outcome"]) == (0, "won")

    write("d.script", "# adventure climb --top 1\nroll\n#: expect outcome = won")
    assert b"You won" in spawn("demo d.script --svg -").stdout
