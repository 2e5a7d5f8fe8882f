"""Worlds, enemies and scripts as people write them give what the documented shape gives."""

import json
import re

import pytest

from adventure.battle.duel.enemyfile import read_enemies
from adventure.core.errors import Problem
from adventure.house.load.snapshot import as_json
from adventure.house.load.worldfile import load_world
from adventure.storage.datafile import parse_data
from tests.helpers import objects, run, write

HALL, DEN = {"name": "Hall", "north": "Den"}, {"name": "Den", "south": "Hall"}
HEADER = "name,attack,defense,hp\n"
IMP = {"attack": "1d6+2", "defense": "1d2", "hp": 7}


def world_of(data):
    return as_json(load_world(write("w.json", json.dumps(data))))


def refusal(name, text):
    return run(["map", write(name, text)], code=1).stderr


@pytest.mark.parametrize(
    "text",
    [
        '{"rooms": {"Hall": {"north": "Den"}, "Den": {"south": "Hall"}}}',
        '{"rooms": [{"name": "Hall", "exits": {"north": "Den"}},'
        ' {"name": "Den", "exits": {"south": "Hall"}}]}',
        '[["Hall", "Den", null, null, null, null, null], ["Den", "", "", "Hall", "", "", ""]]',
        '[{"id": 0, "name": "Hall", "n": 1, "w": -1}, {"id": 1, "name": "Den", "s": 0}]',
        '[{"name": "Hall", "n": "Den"}, {"name": "Den", "S": "Hall"}]',
        '{"start_room": "h", "locations": {"h": {"title": "Hall", "exits": {"n": "d"}},'
        ' "d": {"title": "Den", "exits": {"s": "h"}}}}',
        '{"rooms": [{"id": 1, "name": "Hall", "exits": [{"direction": "north", "to": 2}]},'
        ' {"id": 2, "name": "Den", "connections": {"south": {"room": 1}}}]}',
    ],
)
def test_two_rooms_in_any_shape(text):
    assert world_of(json.loads(text)) == world_of({"rooms": [HALL, DEN]})


def test_rooms_alone_with_short_words():
    bare = {"Hall": {"desc": "Bare.", "exits": {"n": "Den"}}, "Den": {"exits": {"s": "Hall"}}}
    assert world_of(bare) == world_of({"rooms": [HALL | {"description": "Bare."}, DEN]})


@pytest.mark.parametrize(
    "world",
    [
        {"rooms": [HALL, DEN], "items": {"key": {"location": "Den", "desc": "Iron."}}},
        {"rooms": [HALL, DEN | {"items": {"key": "Iron."}}]},
        {"rooms": [HALL, DEN | {"items": [{"name": "key", "description": "Iron."}]}]},
        {"rooms": [HALL, DEN | {"items": ["key"]}], "items": {"key": {"description": "Iron."}}},
    ],
)
def test_an_item_in_any_shape(world):
    key = {"name": "key", "room": "Den", "description": "Iron."}
    assert world_of(world) == world_of({"rooms": [HALL, DEN], "items": [key]})


def test_a_goal_and_items_as_plain_text():
    world = world_of({"goal": "Den", "rooms": [HALL | {"item": "None"}, DEN | {"items": "a, b"}]})
    items = [{"name": name, "room": "Den"} for name in "ab"]
    assert world == world_of({"goal": {"room": "Den"}, "rooms": [HALL, DEN], "items": items})


@pytest.mark.parametrize(
    ("key", "advice"),
    [("is_end", '"goal"'), ("win", '"goal"'), ("locked", '"needs"'), ("hp", "[[people]]")],
)
def test_a_key_from_another_kit_is_pointed_to_ours(key, advice):
    assert advice in refusal("w.json", json.dumps({"rooms": [HALL | {key: True}, DEN]}))


def test_rooms_by_name_in_toml():
    write("w.toml", '[rooms.Hall]\nexits = {n = "Den"}\n[rooms.Den]\nsouth = "Hall"\n')
    assert as_json(load_world("w.toml")) == world_of({"rooms": [HALL, DEN]})


@pytest.mark.parametrize(
    ("rooms", "cause"),
    [
        ([{"name": "Hall", "exits": {"north": 1}}, DEN], "no room has that name or id"),
        ([{"name": "Hall", "exits": ["Den"]}, DEN], "one direction"),
        ([{"name": "Hall", "exits": {"left": "Den"}}, DEN], '"left", which is not a direction'),
        ([HALL | {"exits": {"n": "Hall"}}, DEN], "two exits north"),
        ([HALL | {"desc": "A.", "description": "B."}, DEN], "description twice"),
        ([HALL | {"id": "den"}, DEN], "two rooms"),
    ],
)
def test_an_unclear_shape_gets_one_error_and_an_example_that_works(rooms, cause):
    why, example = refusal("w.json", json.dumps({"rooms": rooms})).splitlines()
    assert cause in why
    assert world_of(json.loads(example)) == world_of({"rooms": [HALL, DEN]})


def test_check_says_what_else_a_spreadsheet_may_be():
    assert "odds --enemies" in run(["check", write("e.csv", HEADER)], code=1).stderr


def test_advice_is_in_the_files_own_format():
    assert "[[rooms]]" in refusal("w.toml", '[[rooms]]\nname = "Hall"\nnorth = 1')
    assert "[[" not in refusal("w.json", '{"rooms": [{"name": "A", "start": "A"}], "items": 3}')


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "imp,5 (1d6 + 2),1d2,7 (2d6)",
        "Name,Attack,Defense,Hit Points\nimp,1d6+2,1d2,7",
        f"```csv\n{HEADER}imp,1d6+2,1d2,7.00E+00\n```\n",
        HEADER + "imp,1d6+2,1d2,\uff17",
        "Monster;Damage;Def;Health\nimp;5 (1d6 + 2) piercing;1d2;7",
        "name,attack,damage,defense,hp\nimp,1d6+2,fire,1d2,7",
        json.dumps([{"name": "imp", "attack": "1d6+2", "defense": "1d2", "health": 7}]),
        json.dumps({"enemies": {"imp": IMP}}),
        json.dumps({"imp": IMP}),
        json.dumps(IMP | {"name": "imp"}),
        '[enemies.imp]\nattack = "1d6+2"\ndefense = "1d2"\nhp = 7',
    ],
)
def test_an_imp_in_any_shape(text):
    (imp,) = read_enemies(write("enemies", text))
    attack, defense = imp.attack.text.replace(" ", ""), imp.defense.text
    assert (imp.name, attack, defense, imp.hp) == ("imp", "1d6+2", "1d2", 7)


def test_a_number_that_is_not_the_mean_is_not_dropped():
    with pytest.raises(Problem, match="before a bracket"):
        read_enemies(write("e.csv", HEADER + "imp,2 (1d20),1d2,7"))


@pytest.mark.parametrize("command", ["odds", "battle --seed 1"])
@pytest.mark.parametrize(
    ("attack", "notice"),
    [
        ("1-6", "gives -5. For a range, write 1d6."),
        ("5–8", "write 1d4+4."),
        ("1d4/1d8", "is a division"),
        ("+4", "not a roll to hit"),
        ("1d20+6", "not a roll to hit"),
    ],
)
def test_dice_from_other_rules_are_played_with_a_notice(command, attack, notice):
    write("e.csv", f"{HEADER}imp,{attack},0,7\norc,8-1,1d6/2,7")
    (said,) = run(f"{command} --enemies e.csv").stderr.splitlines()
    assert said.startswith('"imp", attack: ') and notice in said


def test_a_range_is_rolled_with_a_notice():
    assert "write 1d11+1" in run("roll 2-12 --seed 1").stderr


def test_a_quoted_name_keeps_every_character():
    (enemy,) = read_enemies(write("e.csv", HEADER + '"the ""Big"" , one" ,1d6,1d2,7'))
    assert enemy.name == 'the "Big" , one'


@pytest.mark.parametrize(
    ("path", "text", "meant"),
    [
        ("w.toml", "name = “Yard”", {"name": "Yard"}),
        ("w.toml", "dark = True", {"dark": True}),
        ("w.toml", 'up = { to = "A",\n  spends = true }', {"up": {"to": "A", "spends": True}}),
        ("w.toml", 'name\xa0= "Yard"', {"name": "Yard"}),
        ("w.toml", 'a = True\nb = "True, // “so” {,}"', {"a": True, "b": "True, // “so” {,}"}),
        ("w.json", '{"a": [1, 2,],\n}', {"a": [1, 2]}),
        ("w.json", '// mine\n{"a": "http://b" /* c */} // d', {"a": "http://b"}),
        ("w.json", "{'a': None, “b”: False}", {"a": None, "b": False}),
        ("w", '```json\n{"a": 1}\n```', {"a": 1}),
    ],
)
def test_a_slip_whose_meaning_is_certain_is_read(path, text, meant):
    assert parse_data(text, path) == meant


@pytest.mark.parametrize(
    ("name", "text", "place", "cause"),
    [
        ("w.toml", "dark = True\nname = Yard", (2, 8), "Text goes in quotes"),
        ("w.toml", "name = “Yard", (1, 8), "Curly quotes"),
        ("w.toml", 'name: "Yard"', (1, 5), "followed by ="),
        ("w.toml", 'name = "A"\nname = "B"\n', (2, 11), "given twice"),
        ("w.toml", 'name = "A\nup = "B"', (1, 10), "never closed"),
        ("w.json", '// mine\n{"a": 1\n "b": 2}', (3, 2), "comma"),
        ("w.json", '{"a": 1,, "b": 2}', (1, 9), "comma too many"),
        ("w.json", '{"a": "“hi”" "b": 1}', (1, 14), "A comma or"),
        ("w.json", r'{"a": "5\" nail" "b": 1}', (1, 18), "A comma or"),
        ("w.json", '{"a": "x,, y", b: 1}', (1, 16), "double quotes"),
        ("w.json", '{"a": "Hall”, "b": 1}', (1, 16), "Curly quotes"),
        ("w.json", '{\n  name: "A"}', (2, 3), "double quotes"),
        ("w.json", '{"a": "C:\\games"}', (1, 10), "backslash"),
        ("w.json", '{"a": [1]\n\n', (1, 10), "ends too soon"),
    ],
)
def test_a_syntax_error_shows_its_line_its_place_and_its_cause(name, text, place, cause):
    why, shown, mark = refusal(name, text).splitlines()
    line, column = place
    assert f"line {line}, column {column}:" in why and cause in why
    assert (shown, mark) == ("  " + text.split("\n")[line - 1], " " * (column + 1) + "^")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("start", ["", "# 房子\n", "房子\n", "一一\r\n"])
def test_a_script_with_no_byte_order_mark(start, encoding):
    text = start + "north\nwest\n"
    write("s.txt", text.encode(encoding))
    assert objects("house --seed 1 --script s.txt") == objects("house --seed 1", text)


def test_a_slim_chance_is_exact_and_not_negative():
    args = f"odds --attack 2d6+5 --hp 60 --enemies {write('e.csv', HEADER + 'ogre,2d6+5,7,135')}"
    assert re.findall(r"\S+%", run(args).stdout) == ["<0.1%"]
    (forecast,) = objects(args)[0]
    assert forecast["win"] == pytest.approx(8.1176e-36, rel=1e-4, abs=0)
