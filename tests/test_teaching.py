"""What a teacher uses: the results of a class, a contest of bots, and pictures for a slide."""

import csv
import io
import json
import os
from functools import cache
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from adventure.bots import Match, Problem, compare
from adventure.export import pictures
from tests.helpers import objects, run, write

COLUMNS = ["name", "game", "seed", "outcome", "score", "moves", "hints", "undos", "file"]

# Results


def hand_in(path, name, commands, seed=7):
    match = Match("grid", rules="fair", seed=seed, name=name)
    for command in commands:
        match.send(command)
    Path(path).parent.mkdir(exist_ok=True)
    match.save(path)
    return match


@cache
def winner(name):
    match = Match("grid", rules="fair", seed=7, name=name)
    while not match.seen["outcome"]:
        match.send(match.clone().send("hint")["hint"]["move"])
    return match


def won(path, name):
    winner(name).save(path)
    return winner(name).seen


def test_a_class_is_listed_from_its_replayed_records():
    step = Match("grid", rules="fair", seed=7).send("hint")["hint"]["move"]
    os.mkdir("in")
    bo = hand_in("in/bo/game", "Bo", ["hint", step, "undo"])
    ada = won("in/ada.rec", "Ada")
    write("in/notes.txt", "Sorry it is late.")
    result = run("results in in/ada.rec --json")
    assert json.loads(result.stdout) == [
        dict(zip(COLUMNS, values, strict=True))
        for values in [
            ("Ada", "grid", "7", "won", ada["score"], ada["turn"], 0, 0, "in/ada.rec"),
            ("Bo", "grid", "7", "unfinished", bo.seen["score"], 0, 1, 1, "in/bo/game"),
        ]
    ]
    assert "Skipped in/notes.txt" in result.stderr and "not all of one" not in result.stderr
    assert "2 records: 1 finished (1 won), 1 unfinished, 0 damaged" in run("results in").stdout


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace('"Ada"', '"Eve"'),
        lambda text: text.replace(text.splitlines()[2] + "\n", ""),
        lambda text: text[:-20],
        lambda text: text[30:],
        lambda text: "",
    ],
)
def test_a_spoilt_record_is_never_a_result(spoil):
    won("a.rec", "Ada")
    write("b.rec", spoil(Path("a.rec").read_text()))
    result = run("results . --csv", code=1)
    good, bad = csv.DictReader(io.StringIO(result.stdout))
    assert (good["outcome"], list(bad.values())) == (
        "won",
        ["", "", "", "damaged", "", "", "", "", "./b.rec"],
    )
    assert "1 record cannot be trusted:\n  ./b.rec" in result.stderr


def test_a_game_whose_dice_were_redrawn_is_not_a_result():
    Match("battle", seed=7).clone(seed=1).save("a.rec")
    assert "redrawn" in run("results a.rec", code=1).stderr


def test_a_long_path_keeps_its_end():
    hand_in("x" * 70 + "/ada.rec", "Ada", [])
    assert "xx/ada.rec" in run("results .").stdout


@pytest.mark.parametrize("name", ["=1+1", "+Ada", "-Ada", "@Ada"])
def test_a_name_never_becomes_a_formula(name):
    hand_in("a.rec", name, [], seed=name)
    header, row = csv.reader(io.StringIO(run("results a.rec --csv").stdout))
    assert (header, row[0], row[2]) == (COLUMNS, f"'{name}", f"'{name}")
    assert json.loads(run("results a.rec --json").stdout)[0]["name"] == name


def test_another_seed_or_an_edited_world_is_pointed_out():
    hand_in("a.rec", "Ada", [])
    hand_in("b.rec", "Bo", [], seed=8)
    assert "1 of grid fair easy seed 8 (as in b.rec)" in run("results a.rec b.rec").stdout.replace(
        "\n", " "
    )
    for name, room in ("c", "Hall"), ("d", "Hall"), ("e", "Den"):
        write("w.json", json.dumps({"title": "Test", "rooms": [{"name": room}]}))
        Match("house", world="w.json").save(f"{name}.rec")
    assert "not all of one" not in run("results c.rec d.rec").stdout
    assert "not all of one" in run("results c.rec e.rec").stdout


@pytest.mark.parametrize(
    ("args", "code", "why"),
    [(".", 1, "no records"), ("nowhere", 1, "no such file"), (". --csv --json", 2, "one of")],
)
def test_results_refuses(args, code, why):
    assert why in run(f"results {args}", code=code).stderr


# Bots


@pytest.mark.parametrize(
    ("game", "word"), [("battle", "hint"), ("house", "hints"), ("grid", "HINT")]
)
def test_a_match_without_hints_refuses_them_in_its_clones_too(game, word):
    match = Match(game, hints=False, seed=1)
    for one in match.clone(), match:
        seen = one.send(word)
        assert (seen["refused"], "hint" in seen) == (True, False)
    match.save("g.rec")
    assert "hint" not in objects("replay g.rec")[1]


def careful(match):
    state = match.seen["state"]
    return "heal" if state["hp"] < state["max_hp"] else "battle"


def test_bots_play_the_same_seeds_and_are_ranked():
    bots = {"rash": lambda match: "battle", "careful": careful, "twin": careful}
    results = compare(bots, "battle", seeds=range(6), hp=30, max_moves=200)
    assert list(results) == ["careful", "twin", "rash"]
    assert results["careful"].games == results["twin"].games
    match = Match("battle", seed=3, hp=30)
    while not match.seen["outcome"]:
        match.send("battle")
    assert results["rash"].games[3] == (3, "died", match.seen["score"], "")


def test_a_bots_copy_does_not_know_the_real_dice():
    foretold, real = [], []

    def seer(match):
        real.append(match.seen["say"])
        foretold.append(match.clone().send("attack")["say"])
        return "attack"

    compare({"seer": seer}, "battle", seeds=1, rules="campaign")
    assert len(real) > 5 and foretold[:-1] != real[1:]


def test_the_table():
    def walker(*commands):
        return lambda match: commands[match.seen["turn"]]

    write("w.json", json.dumps({"goal": "B", "rooms": [{"name": "A", "up": "B"}, {"name": "B"}]}))
    assert str(
        compare({"Bo": walker("quit"), "Ada": walker("up")}, "house", 96, world="w.json")
    ) == (
        "Bot  Wins      Win rate   Mean score\n"
        "Ada  96 of 96  100% ± 3%  2.0 ± 0.0\n"
        "Bo   0 of 96   0% ± 3%    1.0 ± 0.0"
    )


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (lambda match: match.send("hint")["hint"]["move"], "KeyError: 'hint'"),
        (lambda match: "hint", 'refused 20 times in a row, last for "hint"'),
        (lambda match: None, "A command"),
        (lambda match: "undo" if match.seen["turn"] else "attack", "took a move back"),
        (lambda match: 1 / 0, "ZeroDivisionError: division by zero (test_teaching.py, line"),
        (lambda match: exit(), "SystemExit"),
        (lambda match: "help", "had not finished after 300 commands"),
    ],
)
def test_a_faulty_bot_loses_with_the_reason_and_the_rest_go_on(bot, reason):
    bots = {"faulty": bot, "plain": lambda match: "attack"}
    results = compare(bots, "battle", seeds=["a", "b"], rules="campaign", max_moves=300)
    assert all(game.outcome == "lost" and reason in game.reason for game in results["faulty"].games)
    assert [game.reason for game in results["plain"].games] == ["", ""]
    assert "faulty forfeited 2 games. On seed a, " in str(results)


@pytest.mark.parametrize(
    "wrong",
    [
        {"bots": [careful]},
        {"seeds": "abc"},
        {"seeds": 0},
        {"max_moves": -1},
        {"hints": True},
        {"colour": "red"},
    ],
)
def test_compare_refuses_a_wrong_call(wrong):
    with pytest.raises(Problem):
        compare(**{"bots": {"a": careful}, "game": "battle"} | wrong)


# Pictures


@pytest.fixture
def fonts():
    try:
        pictures.check_fonts()
    except Problem as problem:
        pytest.skip(str(problem))


def test_the_smallest_gif_and_png(fonts):
    run(["demo", write("d.script", "# adventure house"), "--animation", "a.gif", "--svg", "a.png"])
    with Image.open("a.gif") as gif, Image.open("a.png") as png:
        assert (gif.format, png.format) == ("GIF", "PNG")


@pytest.mark.slow
def test_a_gif_and_a_png_replace_only_their_own_kind(fonts):
    write("d.script", "# adventure grid --seed 37\nl\n#: pause 2\nl\n")
    for _ in range(2):
        run("demo d.script --animation a.gif --svg a.PNG --cast a.cast")
    with Image.open("a.gif") as gif, Image.open("a.PNG") as png:
        lengths = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert (gif.format, png.format, png.width) == ("GIF", "PNG", 2 * gif.width)
    last_change = json.loads(Path("a.cast").read_text().splitlines()[-1])[0]
    assert len(lengths) >= 3 and sum(lengths) / 1_000 == pytest.approx(last_change, abs=3.05)
    Image.new("RGB", (4, 4)).save("photo.png")
    assert "never overwritten" in run("demo d.script --svg photo.png", code=1).stderr


def test_without_the_extra_the_error_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr("adventure.export.files.find_spec", lambda name: None)
    assert 'pip install ".[pictures]"' in run("demo grid --animation a.gif", code=1).stderr
    assert not os.listdir()
