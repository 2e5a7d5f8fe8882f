"""What a release made keeps its meaning, and the formats have room to grow."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from adventure.core.rules import refuse
from adventure.storage import record, version1
from tests.helpers import TESTS, logged, objects, run, write
from tests.random_games import outline, results
from tests.test_records import slow

FROZEN = TESTS / "frozen/v1"
# Made by random_games.py with version 1.0.0. Its output is kept as digests.
GAMES = [json.loads(line) for line in (FROZEN / "games.jsonl").read_text().splitlines()]
# Scripts with a command that was misread then: this one took everything.
CORRECTED = {"house --seed 2 --world shed.toml": "take all but the\n"}
# The quick tests play the first seed of each kind of game.
each_game = pytest.mark.parametrize(
    "game",
    [game if "--seed 0" in game["args"] else slow(game) for game in GAMES],
    ids=lambda game: game["args"],
)


def steps(text):
    return [(line["command"], line.get("moves")) for line in map(json.loads, text.splitlines()[1:])]


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


@each_game
def test_a_script_gives_what_it_gave_in_the_first_release(game):
    now = results(game["args"], game["script"])
    # That release also counted the hints that had nothing to give.
    empty = now["record"].count('"was": "empty hint"')
    if game["args"] in CORRECTED:
        before = game["script"][: game["script"].index(CORRECTED[game["args"]])]
        played = steps(results(game["args"], before)["record"])
        assert played == steps(game["record"])[: len(played)]
        return
    assert now["log"] | {"hints": now["log"].get("hints", 0) + empty} == {"hints": 0} | game["log"]
    assert steps(now["record"]) == steps(game["record"])
    assert digest(outline(now["json"])) == game["outline"]
    # A world's parser has learnt since, and only the course's rules keep their wording.
    if not game["args"].startswith("house"):
        assert empty or now["record"] == game["record"]
        if game["log"]["rules"] in ("classic", "lab"):
            assert (digest(now["plain"]), digest(now["json"])) == (game["plain"], game["json"])


@each_game
def test_its_record_verifies_and_resumes(game):
    write("g.rec", game["record"])
    assert f"score {game['log']['score']}," in run("replay --check g.rec").stdout
    if game["log"]["outcome"] == "quit":
        run("resume g.rec")
        assert logged() == [game["log"] | {"resumed": len(game["log"]["moves"])}]
        objects("resume g.rec", objects("resume g.rec")[0]["moves"][0])
        assert objects("replay g.rec")[-1]["turn"] == len(game["log"]["moves"]) + 1


@pytest.mark.parametrize("name", ["fair", "battle", "campaign", "shed"])
def test_telling_bots_more_breaks_no_record(name, monkeypatch):
    path = FROZEN / f"{name}.rec"
    rules = type(record.Record(str(path)).start().rules)
    monkeypatch.setattr(rules, "visible", lambda self, state: self.facts(state) | {"new": 1})
    assert "matches" in run(["replay", "--check", path]).stdout
    assert all(seen["state"]["new"] == 1 for seen in objects(f"replay {path}"))


def test_a_new_kind_of_line_breaks_no_record():
    run("house --save g.rec", "n\n")
    text = Path("g.rec").read_text()
    previous = json.loads(text.splitlines()[-1])["digest"]
    line = {"command": "hum a tune", "was": "tune"}
    line["digest"] = version1.digest_of(previous, [*line.values(), []], None)
    write("g.rec", text + json.dumps(line) + "\n")
    run("resume g.rec", "w\n")
    assert [seen["turn"] for seen in objects("replay g.rec")] == [0, 1, 1, 2, 2]
    assert "> hum a tune\n> w\n" in run("replay g.rec").stdout
    write("g.rec", Path("g.rec").read_text().replace("a tune", "a song"))
    assert "line 3" in run("replay --check g.rec", code=1).stderr


def test_a_record_from_a_later_format_says_to_upgrade():
    header = json.loads((FROZEN / "house.rec").read_text().splitlines()[0]) | {"version": 2}
    del header["digest"]
    write("g.rec", json.dumps(header | {"digest": version1.digest_of(header)}) + "\n")
    assert "newer release" in run("replay --check g.rec", code=1).stderr


def test_a_record_does_not_depend_on_what_the_parser_understands(monkeypatch):
    monkeypatch.setattr("adventure.house.rules.House.interpret", lambda *_: refuse("Pardon?"))
    assert "10 moves, score 3, won" in run(["replay", "--check", FROZEN / "shed.rec"]).stdout
