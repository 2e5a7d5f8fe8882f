import importlib
import io

import pytest

from adventure import classic
from tests.helpers import TESTS, run


@pytest.fixture(autouse=True)
def fresh_module():
    importlib.reload(classic)


def fighter(name, attack, hp):
    return {"name": name, "attack": attack, "defense": "1d1", "maxhp": hp, "curhp": hp}


def test_rolls_and_damage():
    classic.seed("7")
    rolls = [classic.get_roll("3d5") for _ in range(500)]
    assert set(rolls) == set(range(3, 16))
    classic.seed(7)
    assert classic.get_roll("3d5") == rolls[0]
    assert [classic.get_damage(*pair) for pair in [("5d1", "2d1"), (5, 2), (2, "5")]] == [3, 3, 0]


def test_do_battle(capsys):
    hero, rat = fighter("Ada", "3d1", 5), fighter("rat", "4d1", 4)
    assert classic.do_battle(hero, rat) is True
    assert (hero["curhp"], rat["curhp"]) == (2, 0)
    assert classic.do_battle(hero, fighter("rat", "4d1", 4)) is False
    assert capsys.readouterr().out.endswith(
        "rat does 3 damage to Ada\nOh no! Ada\nPlayer is dead!\n"
    )
    with pytest.raises(ValueError, match="never end"):
        classic.do_battle(fighter("a", "1", 1), fighter("b", "1", 1))


@pytest.mark.parametrize("commands", ["1\nx\n2\n", "1\n1\n1\n"])
def test_the_menu_plays_the_same_game_as_the_command(commands, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(commands))
    classic.seed(37)
    classic.main_menu()
    ours, game = capsys.readouterr().out, run("battle --seed 37 --name Hero", commands).stdout
    for command in commands.split():
        game = game.replace(f"> {command}\n", "> ")  # which only the command echoes
    assert ours == game
    assert classic.enemies[0]["curhp"] == 50


def test_main_prints_the_tour(capsys):
    classic.main()
    assert capsys.readouterr().out == (TESTS / "cases/house-tour.txt").read_text()
    assert classic.current is classic.getRoom("Kitchen")


def test_students_may_add_rooms_and_place_the_player(capsys):
    with pytest.raises(RuntimeError, match="loadMap"):
        classic.look()
    classic.loadMap()
    classic.loadMap()
    assert len(classic.floorPlan) == 7
    classic.current = classic.createRoom(["Loft", None, None, None, None, None, "Bathroom"])
    classic.current.displayRoom()
    assert classic.move("sideways").name == "Loft"
    assert classic.move("Down") is classic.current is classic.getRoom("Bathroom")
    assert capsys.readouterr().out.startswith("Room name: Loft\nRoom below: Bathroom\n\nYou can't")
    with pytest.raises(KeyError):
        classic.getRoom("Loft")
