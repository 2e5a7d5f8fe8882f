import io
import json
import os
import re
import shlex
import shutil
import subprocess
from functools import cache
from pathlib import Path
from random import Random

import pytest

from adventure.bots import Match
from adventure.core.starting import new_session
from adventure.storage import saves
from adventure.storage.home import data_folder, new_save_path
from adventure.storage.record import Record
from adventure.storage.recorder import Recorder
from adventure.storage.version1 import digest_of
from tests.helpers import (
    COMMAND,
    TESTS,
    legal,
    logged,
    objects,
    run,
    says,
    snapshot,
    spawn_short_of_space,
    write,
)

FROZEN = TESTS / "frozen/v1"
MODES = [
    ("grid", {}),
    ("grid", {"rules": "lab"}),
    ("grid", {"rules": "fair"}),
    ("grid", {"rules": "fair", "level": "hard"}),
    ("battle", {}),
    ("battle", {"rules": "campaign"}),
    ("house", {}),
    ("house", {"world": "manor"}),
]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


each_mode = pytest.mark.parametrize(
    ("game", "options"), [slow(*mode) if "level" in mode[1] else mode for mode in MODES]
)


def random_commands(game, options, seed):
    """Commands of every kind, for a game that is still going at the end of them."""
    return remembered_commands(game, seed, **options)


@cache
def remembered_commands(game, seed, **options):
    dice, match, commands = Random(seed), Match(game, seed=seed, debrief=False, **options), []
    other = ["undo", "undo", "help", "u", "potion", "take all", "back", "go to hall", "x it", "?!"]
    other = other[:4] if options.get("rules") == "lab" else other
    for _ in range(40):
        command = dice.choice(match.seen["moves"] if dice.random() < 0.7 else other)
        trial = match.clone()
        if not trial.send(command)["outcome"]:
            match = trial
            commands.append(command)
    return tuple(commands)


each_seed = pytest.mark.parametrize("seed", [0, slow(1), slow(2), slow(3)])


def lines(commands):
    return "".join(command + "\n" for command in commands)


@each_seed
@each_mode
def test_stopping_anywhere_and_resuming_equals_playing_on(game, options, seed):
    commands = [*random_commands(game, options, seed), "hint"]
    args = f"{game} --seed {seed} --name A " + " ".join(f"--{k} {v}" for k, v in options.items())
    whole = objects(args, lines(commands))
    first, second = sorted(Random(seed).choices(range(len(commands)), k=2))
    parts = objects(f"{args} --save g.rec", lines(commands[:first]))[:-1]
    parts += objects("resume g.rec", lines([*commands[first:second], "quit"]))[1:-1]
    parts += objects("resume g.rec", lines(commands[second:]))[1:]
    assert parts == whole == objects("replay g.rec")
    assert logged()[-1] == logged()[0] | {"resumed": whole[second]["turn"]}
    assert "matches" in run("replay --check g.rec").stdout


@each_seed
@each_mode
def test_a_move_and_an_undo_leave_no_trace(game, options, seed):
    straight, fickle = (new_session(game, seed, "A", **options) for _ in range(2))
    dice = Random(seed)
    for command in random_commands(game, options, seed):
        says(fickle, dice.choice(legal(fickle)), "undo")
        assert says(straight, command) == says(fickle, command)
        assert snapshot(straight) == snapshot(fickle)


def test_undoing_all_the_way_back():
    session, states = new_session("battle", 1, "A", hp=10**6), []
    for _ in range(50):
        states.append(snapshot(session))
        session.do("battle")
    while states:
        session.do("undo")
        assert snapshot(session) == states.pop()
    assert says(session, "undo") == ["There is nothing to undo."]


def test_a_killed_game_has_every_move_that_was_answered():
    command = [*COMMAND, "house", "--json", "--save", "g.rec"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        for move in b"n\n", b"w\n", b"e\n":
            process.stdin.write(move)
            process.stdin.flush()
            last = json.loads(process.stdout.readline())
        process.kill()
    resumed = objects("resume g.rec")[0]
    assert (resumed["turn"], resumed["state"]) == (3, last["state"])


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("battle.rec", "battle, classic, 2 moves, score 1, died"),
        ("campaign.rec", "battle, campaign, 17 moves, score 4, won"),
        ("enemies.rec", "battle, classic, 2 moves, score 1, died"),
        slow("expedition.rec", "battle, expedition, 22 moves, score 55, won"),
        ("fair.rec", "grid, fair, 7 moves, score 8, unfinished"),
        ("grid.rec", "grid, classic, 12 moves, score 15, died"),
        ("house.rec", "house, house, 5 moves, score 4, unfinished"),
        ("lab.rec", "grid, lab, 3 moves, score 1, won"),
        ("marked.rec", "grid, fair, 43 moves, score 23, unfinished"),
        ("redrawn.rec", "battle, campaign, 1 move, score 0, unfinished"),
        ("shed.rec", "house, The Shed, 10 moves, score 3, won"),
    ],
)
def test_frozen_records_replay_in_every_release(name, verdict):
    shutil.copy(FROZEN / name, name)
    assert run(f"replay --check {name}").stdout == f"{name} matches: {verdict}.\n"
    assert f"score {objects(f'replay {name}')[-1]['score']}," in verdict


def test_the_other_frozen_files_open_in_every_release():
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
    assert run("grid --board board.txt --reveal").stdout == "@ S M T\n. P V .\n"
    assert [row["enemy"] for row in objects("odds --enemies enemies.csv")[0]] == ["rat", "troll"]
    assert len(objects("check shed.toml")[0]["walkthrough"]) == 7
    assert len(objects("scores --log log.json")[0]) == 9


def test_so_do_the_files_of_release_1_1():
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
    assert run("grid --board lists.txt --reveal").stdout == "@ S M T\n. P V .\n"
    assert re.search(r"imp .* 1d6 \+ 2 .* 1d2 .* 7 ", run("odds --enemies rulebook.csv").stdout)
    assert objects("check by-name.json")[0]["walkthrough"] == ["take trowel", "north"]
    assert "ok, 3 commands and 3 expectations" in run("demo --check shed.script").stdout
    entries = objects("scores --log resumed.json")[0]
    assert {entry["rules"] for entry in entries} == {"fair", "expedition"}
    assert {"resumed", "head_start"} <= {key for entry in entries for key in entry}
    assert run("demo lab --cast captions.cast --svg animation.svg").stderr.count("Wrote") == 2


def saved(commands="n\nlook\nw\n"):
    run("house --save g.rec", commands)
    return Path("g.rec").read_text()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:10], "cut short"),
        (lambda text: text[:200], "cut short"),
        (lambda text: "n\nw\n", "not an adventure record"),
        (lambda text: '{"a": 1}', "not an adventure record"),
        (lambda text: '{\n  "a": 1\n}', "not an adventure record"),  # A log begins like this.
        (lambda text: text.replace("{", "{\n  ", 1), "edited or damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer release"),
        (lambda text: text.replace('"version": 1', '"version": "1"'), "not a record format"),
        (lambda text: text.replace('["west"]', '["take moon"]'), "at move 2 (line 4"),
        (lambda text: text.replace("Kitchen", "Galley"), "edited"),
        (lambda text: text.replace("}}", "", 1), "edited or damaged"),
        (lambda text: text.replace('["west"]', '["south"]'), "at move 2 (line 4"),
        (lambda text: text.replace('"n"', '"u"'), "at move 1 (line 2"),
        (lambda text: text.replace('{"command": "look"', "oops"), "damaged at line 3"),
        (lambda text: lines(text.splitlines()[:2] + text.splitlines()[3:]), "at move 2"),
    ],
)
@pytest.mark.parametrize("command", ["resume", "replay", "replay --check"])
def test_a_bad_record_is_explained_and_left_alone(command, spoil, message):
    spoilt = spoil(saved())
    assert message in run(f"{command} {write('g.rec', spoilt)}", code=1).stderr
    assert Path("g.rec").read_text() == spoilt


def test_a_game_that_this_release_lacks():
    header = json.loads(saved("")) | {"game": "chess"}
    del header["digest"]
    write("g.rec", json.dumps(header | {"digest": digest_of(header)}))
    assert '"chess" that this release cannot play' in run("resume g.rec", code=1).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("lost", "turn"), [(0, 3), (1, 3), (9, 1)])
def test_a_torn_or_resaved_record_goes_on(encoding, lost, turn):
    text = saved()
    write("g.rec", text[: len(text) - lost].replace("\n", "\r\n").encode(encoding))
    assert ("torn last line" in run("resume g.rec", "e\n").stderr) == (lost > 1)
    assert objects("replay g.rec")[-1]["turn"] == turn


def test_a_record_outlives_its_files_and_changes_to_the_parser(monkeypatch):
    shutil.copy(FROZEN / "shed.toml", "w.toml")
    run("house --world w.toml --save g.rec", "filch key\ngrab key\nn\n")
    os.remove("w.toml")
    from adventure.house.parser.grammar import parse

    swapped = {"filch key": "take key", "grab key": "nonsense"}
    monkeypatch.setattr(
        "adventure.house.parser.phrases.phrasebook.parse",
        lambda text: parse(swapped.get(text, text)),
    )
    assert objects("house --world manor", "n\nw\nfilch key\n")[3]["state"]["carrying"]
    assert [seen["turn"] for seen in objects("replay g.rec")] == [0, 0, 1, 2, 2]
    assert objects("resume g.rec")[0]["state"]["carrying"] == ["key"]


def test_save_and_export_never_overwrite_a_record():
    text = saved()
    assert "adventure resume g.rec" in run("grid --save g.rec", code=1).stderr
    assert "never overwritten" in run("replay g.rec --cast g.rec", code=1).stderr
    assert "never overwritten" in run("replay g.rec --svg gamelog.json", code=1).stderr
    assert (Path("g.rec").read_text(), len(logged())) == (text, 1)
    for _ in range(2):
        run("demo house --cast a --svg b")


def test_a_finished_game_cannot_be_resumed():
    assert "finished game (died)" in run(["resume", FROZEN / "grid.rec"], code=1).stderr


def test_a_battle_stopped_at_the_name_asks_again():
    run("battle --save g.rec")
    shutil.copy("g.rec", "bot.rec")
    assert run("resume g.rec", "Ada\n").stdout.startswith("What is the player name: Ada\nAda")
    assert objects("resume bot.rec", "xx\n2\n") == objects("replay bot.rec")


def test_an_unwritable_save_is_reported_once_and_the_game_goes_on():
    result = run("house --save nowhere/g.rec", "n\nw\n", code=1)
    assert (result.stderr.count("Cannot save"), "Kitchen" in result.stdout) == (1, True)


def test_a_full_disk_is_reported_once_and_the_game_goes_on():
    done = spawn_short_of_space(1000, "house --no-log --save g.rec", b"n\ns\n" * 20)
    assert (done.returncode, done.stderr.count(b"Cannot save")) == (1, 1)
    assert done.stdout.count(b"You are now") == 40
    assert 0 < objects("resume g.rec")[0]["turn"] < 40


def replace_with(change):
    def interfere():
        os.replace(write("new.rec", change(Path("g.rec").read_bytes())), "g.rec")

    return interfere


class SlowPipe(io.BytesIO):
    """Standard input that gives the game one piece at a time, as a generator makes them."""

    def __init__(self, pieces):
        super().__init__()
        self.pieces = pieces

    def read1(self, size):
        return next(self.pieces, b"")


@pytest.mark.parametrize("then", [b"w\n", b""])
@pytest.mark.parametrize(
    ("interfere", "moves_on"),
    [
        (replace_with(lambda data: data), False),
        (replace_with(lambda data: data.replace(b"\n", b"\r\n")), True),
        (replace_with(lambda data: data.split(b"\n")[0]), True),
        (lambda: os.remove("g.rec"), True),
        (lambda: run("resume g.rec", "s\n"), True),
    ],
)
def test_a_record_that_is_changed_during_play_loses_no_move(interfere, moves_on, then):
    def commands():
        nonlocal theirs
        yield b"n\n"
        interfere()
        theirs = Path("g.rec").exists() and Path("g.rec").read_bytes()
        yield then

    theirs = None
    told = run("house --json --save g.rec", SlowPipe(commands())).stderr
    assert ("is now saved in" in told) == moves_on
    assert not moves_on or theirs == (Path("g.rec").exists() and Path("g.rec").read_bytes())
    assert objects(told.rpartition("adventure ")[2])[0]["turn"] == 1 + bool(then)


@pytest.mark.parametrize("name", ["my game.rec", "-x.rec", "it's $5.rec", "1"])
def test_every_suggested_command_works_when_pasted(name):
    def paste(told, commands=""):
        return run(shlex.split(told.strip().rpartition(": adventure ")[2]), commands)

    args = ["grid", "--rules", "lab", "--board", write("b.txt", "@ . T"), f"--save={name}"]
    paste(run(args).stderr, "r\n")
    paste(run(args, code=1).stderr, "r\n")
    assert "You win" in paste(run(args, code=1).stderr).stdout
    assert "You win" in paste(run(["resume", "--", name], code=1).stderr).stdout
    assert "adventure" not in run("grid --save b.txt", code=1).stderr


def test_resume_finds_the_latest_unfinished_game_among_those_of_version_1():
    assert "no unfinished game" in run("resume", code=1).stderr
    assert (objects("resume --list"), "no saved games" in run("resume --list").stdout) == (
        [[]],
        True,
    )
    run("house --save empty.rec")
    for age, name in enumerate(
        ["house.rec", "fair.rec", "grid.rec", "board.txt", Path("empty.rec").resolve()]
    ):
        os.utime(shutil.copy(FROZEN / name, new_save_path("game")), (age, age))
    listed = objects("resume --list")[0]
    assert [save["outcome"] for save in listed] == [None, "damaged", "died", None, None]
    assert listed[3] == {
        "file": listed[3]["file"],
        "game": "grid",
        "rules": "fair",
        "turn": 7,
        "score": 8,
        "outcome": None,
    }
    result = run("resume --json")
    assert ('"rules": "fair"' in result.stdout, "Passed over" in result.stderr) == (True, True)


@pytest.mark.parametrize("commands", ["mark 0 2 monster\n", "r\nundo\n"])
def test_an_old_unfinished_save_at_turn_0_is_never_removed(commands):
    write("b.txt", "@ . M\n. . T")
    path = new_save_path("grid")
    run(["grid", "--rules", "fair", "--board", "b.txt", "--save", path], commands)
    os.utime(path, (0, 0))
    for _ in range(saves.KEEP + 2):
        shutil.copy(FROZEN / "grid.rec", new_save_path("grid"))
    saves.make_room()
    assert (os.path.exists(path), len(saves.newest_first())) == (True, saves.KEEP + 1)


def test_a_save_takes_another_name_if_a_second_game_takes_its_first_choice(monkeypatch):
    taken = new_save_path("grid")
    Path(taken).write_text("another game")
    paths = iter([taken, new_save_path("grid")])
    monkeypatch.setattr("adventure.storage.recorder.new_save_path", lambda game: next(paths))
    session = new_session("grid", 1, "A")
    recorder = Recorder(session, None, pytest.fail, timed=True)
    session.do(legal(session)[0])
    recorder.save()
    assert Record(recorder.path).restore().turn == 1
    assert Path(taken).read_text() == "another game"


def test_saves_go_to_the_users_data_folder(monkeypatch):
    monkeypatch.delenv("ADVENTURE_HOME")
    assert data_folder().endswith("adventure-trio")
