import importlib
import io
from collections import Counter

import pytest

from adventure import classic
from adventure.battle.duel.plain import PAUSES
from tests.helpers import TESTS, run


@pytest.fixture(autouse=True)
def fresh_module():
    importlib.reload(classic)
    yield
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
    said = capsys.readouterr().out
    assert said.startswith("Ada encounters a random rat. Battle starts\nAda does 2 damage to rat\n")
    assert said.endswith("rat does 3 damage to Ada\n") and "hurray" not in said
    with pytest.raises(ValueError, match="never end"):
        classic.do_battle(fighter("a", "1", 1), fighter("b", "1", 1))


@pytest.mark.parametrize("commands", ["1\nx\n2\n", "1\n1\n1\n", "1\n\n2\n\n\n1\n\n"])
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


@pytest.mark.parametrize("seed", [37, 1])
def test_do_battle_fits_a_starter_that_prints_the_endings_itself(seed, monkeypatch, capsys):
    def goto_battle():
        enemy = classic._dice.choice(classic.enemies)
        if won := classic.do_battle(classic.player, enemy):
            print(f"The {enemy['name']} has died, hurray!")
            print(PAUSES["battle"])
            enemy["curhp"] = enemy["maxhp"]
        else:
            print(f"Oh no! {classic.player['name']}")
        return won

    def printed(**replaced):
        vars(importlib.reload(classic)).update(replaced)
        monkeypatch.setattr("sys.stdin", io.StringIO("1\n" * 20))
        classic.seed(seed)
        classic.main_menu()
        return capsys.readouterr().out

    ours = printed()
    assert printed(main_menu_goto_battle=goto_battle) == ours
    assert ours.endswith("Oh no! Hero\nPlayer is dead!\n") and ours.count("is dead") == 1


def test_the_labs_names():
    letters = classic.EMPTY, classic.TREASURE, classic.MONSTER
    assert (*letters, classic.VENOM, classic.SWORD, classic.POTION) == tuple("etmvsp")
    assert Counter(classic.whatToAddInGrid) == {"t": 5, "m": 5, "s": 3, "p": 3, "v": 3}
    assert (classic.NROWS_IN_GRID, classic.NCOLS_IN_GRID) == (6, 8)


def test_find_empty_cell():
    grid = [["e", "t", "e"], ["m", "e", "s"]]
    classic.seed(1)
    assert {classic.findEmptyCell(grid, 2, 3) for _ in range(60)} == {(0, 0), (0, 2), (1, 1)}
    with pytest.raises(ValueError, match="no empty cell"):
        classic.findEmptyCell([["t"]], 1, 1)


@pytest.mark.parametrize(
    ("name", "own"),
    [("get_damage", lambda attack, defense: 9), ("get_roll", {"2d5": 10, "1d1": 1}.get)],
)
def test_a_students_own_function_is_used(name, own, capsys):
    setattr(classic, name, own)
    assert classic.do_battle(fighter("Ada", "2d5", 5), fighter("rat", "1d4", 9))
    assert capsys.readouterr().out.endswith("starts\nAda does 9 damage to rat\n")
