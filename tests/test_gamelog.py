import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import filelock
import pytest

from adventure.bots import Match
from adventure.core.errors import Problem
from adventure.storage import gamelog, sharedfile
from tests.helpers import COMMAND, logged, objects, run, spawn_short_of_space, write
from tests.terminal.seat import Seat
from tests.test_records import MODES

FOREIGN = (
    '{"2/1/2022 9:02:19": {"moves": ["W", "a"], "Score": "12", "big": 1.10e400}, '
    '"3/1/2022 9:02:19": {"score": 3, "name": "[/]Zoë"}, "3/1/2022 9:02:19": ["L"], "x": null}'
)


def files(folder="."):
    """All but the lock, which stays."""
    return sorted(name for name in os.listdir(folder) if not name.endswith(".lock"))


def spare_log():
    return logged(gamelog.spare_path())


def test_an_entry():
    write("b.txt", "@ T M")
    run("grid --board b.txt --seed 7", "RIGHT\nx\nr\n")
    [(key, entry)] = json.loads(Path("gamelog.json").read_text()).items()
    assert re.fullmatch(r"\d\d/\d\d/\d{4} \d\d:\d\d:\d\d", key)
    assert entry == {
        "moves": ["r", "r"],
        "score": 2,
        "game": "grid",
        "rules": "classic",
        "seed": "7",
        "outcome": "died",
    }
    run("house --name Ada --seed 1", "n\nundo\nhint\nu\n")
    assert logged()[1].items() >= {"moves": ["up"], "name": "Ada", "undos": 1}.items()
    assert files() == ["b.txt", "gamelog.json"]


def test_where_the_log_goes(monkeypatch):
    run("house --no-log")
    run("house --log a.json")
    monkeypatch.setenv("ADVENTURE_LOG", "b.json")
    os.symlink("a.json", "b.json")
    os.chmod("a.json", 0o640)
    run("house")
    assert files() == ["a.json", "b.json"]
    assert (len(logged("a.json")), os.stat("a.json").st_mode & 0o777) == (2, 0o640)


def test_the_log_stays_the_same_file_so_that_its_access_list_is_kept():
    before = os.stat(write("gamelog.json", FOREIGN)).st_ino
    run("house")
    assert (os.stat("gamelog.json").st_ino, len(logged())) == (before, 4)


def test_a_log_past_its_limit():
    os.truncate(write("gamelog.json", ""), 200 * 2**20 + 1)
    assert "200 MB" in run("house", code=1).stderr


def test_games_in_one_second_are_numbered():
    for _ in range(3):
        gamelog.add("log.json", 0, {}, print)
    keys = list(json.loads(Path("log.json").read_text()))
    assert keys == [keys[0], f"{keys[0]} (2)", f"{keys[0]} (3)"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_other_programs_entries_are_kept_whole_and_shown(encoding):
    write("gamelog.json", FOREIGN.encode(encoding))
    run("house", "n\nundo\nu\n")
    assert Path("gamelog.json").read_text("utf-8").startswith(FOREIGN[:-1])
    best = objects("scores")[0]
    assert [entry["started"][:3] for entry in best[:2]] == ["2/1", "3/1"]
    assert (len(best), best[0]["big"]) == (5, "inf")
    table = run("scores").stdout
    assert all(text in table for text in ("other programs (4 games)", "[/]Zoë", "1 undo"))


@pytest.mark.parametrize("content", ["", " \n", "{ }"])
def test_an_empty_file_is_an_empty_log(content):
    write("gamelog.json", content)
    assert "no games" in run("scores").stdout
    run("house")
    assert (len(logged()), files()) == (1, ["gamelog.json"])


def test_what_cannot_be_read_as_a_log_is_kept_beside_it():
    for number, content in enumerate([b'{"cut": ', b"[1]", b"\xff\x00\x01"], 1):
        write("gamelog.json", content)
        assert "not a game log" in run("scores", code=1).stderr
        assert f"gamelog.json.unreadable-{number}" in run("house").stderr
        assert Path(f"gamelog.json.unreadable-{number}").read_bytes() == content
        assert len(logged()) == 1


def test_a_log_that_cannot_be_written(monkeypatch):
    os.mkdir("folder")
    os.mkfifo("pipe")
    os.mkdir("in-locked")
    write("in-locked/log", "{}")
    write("locked", "{}")
    monkeypatch.setattr(os, "access", lambda path, mode: not str(path).endswith("locked"))
    causes = {
        "folder": "a folder",
        "no/log": "no such",
        "new/": "no such",
        "pipe": "ordinary",
        "locked": "it is read-only",
        "in-locked/log": "its folder is read-only",
    }
    for path, cause in causes.items():
        warning, error, kept = run(f"house --log {path}", code=1).stderr.splitlines()
        assert (cause in warning, cause in error, gamelog.spare_path() in kept) == (True,) * 3
    assert len(spare_log()) == len(causes)


@pytest.mark.slow
def test_twenty_games_that_end_at_once_leave_twenty_entries():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    games = []
    for number in map(str, range(20)):  # as in a class, each with a temporary folder of its own
        env = os.environ | {"TMPDIR": tempfile.mkdtemp()}
        games.append(subprocess.Popen([*COMMAND, "house", "--seed", number], env=env, **pipes))
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.close()
    assert [game.wait() for game in games] == [0] * 20
    assert sorted(int(entry["seed"]) for entry in logged()) == list(range(20))
    assert files() == ["gamelog.json"]


@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_the_lock_never_lets_two_writers_in(mode):
    os.chmod(write("gamelog.json", ""), mode)
    with ThreadPoolExecutor(8) as writers:
        list(writers.map(lambda n: gamelog.add("gamelog.json", n, {"n": n}, print), range(64)))
    assert (sorted(entry["n"] for entry in logged()), files()) == ([*range(64)], ["gamelog.json"])


@pytest.mark.skipif(os.geteuid() != 0, reason="needs to act as other users")
@pytest.mark.parametrize("folder_mode", [0o1777, 0o777])
def test_a_class_shares_one_log(folder_mode):
    os.chmod(".", folder_mode)
    os.chmod(write("gamelog.json", FOREIGN), 0o666)
    os.chown("gamelog.json", 1001, 1001)
    os.link("gamelog.json", "teacher.json")
    for folder in Path.cwd().parents:
        if "pytest-of-" in str(folder):  # pytest's own temporary folders
            folder.chmod(folder.stat().st_mode | 0o011)
        elif not folder.stat().st_mode & 0o001:
            pytest.skip("other users cannot reach the temporary folder")
    gamelog.add("warm-up.json", 0, {}, print)  # which loads what other users may not be let read
    for user in 1002, 1003, 1001:
        if (child := os.fork()) == 0:
            try:
                os.setgid(user)
                os.setuid(user)
                gamelog.add("gamelog.json", 0, {"user": user}, print)
            finally:
                os._exit(0)
        os.waitpid(child, 0)
    assert [entry["user"] for entry in logged("teacher.json")[-3:]] == [1002, 1003, 1001]
    assert (os.stat("gamelog.json").st_uid, os.stat("gamelog.json").st_nlink) == (1001, 2)


@pytest.mark.parametrize("written", [0, 30, 66, 80])
def test_a_crash_half_way_through_a_shared_log_loses_nothing(written, monkeypatch):
    def crash(path, start, data):
        with open(path, "r+b") as file:
            file.seek(start)
            file.write(data[start : start + written])
        raise SystemExit

    os.chmod(write("gamelog.json", FOREIGN), 0o666)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("adventure.storage.sharedfile.write_from", crash)
        gamelog.add("gamelog.json", 0, {"score": 7}, print)
    torn = written > 63
    assert len(objects("scores")[0]) == 4 + torn

    # Nor does a write that fails before the crash has been mended.
    write_from = sharedfile.write_from

    def fail_once(path, start, data):
        if b'"score": 8' in data:
            raise OSError("the disk is full")
        write_from(path, start, data)

    with monkeypatch.context() as patch, pytest.raises(Problem, match="full"):
        patch.setattr(sharedfile, "write_from", fail_once)
        gamelog.add("gamelog.json", 0, {"score": 8}, print)
    run("house")
    assert (len(objects("scores")[0]), files()) == (5 + torn, ["gamelog.json"])


def test_an_old_journal_never_undoes_what_another_program_has_added(monkeypatch):
    write("gamelog.json", FOREIGN)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(sharedfile, "write_from", lambda *_: sys.exit())
        gamelog.add("gamelog.json", 0, {"score": 7}, print)
    write("gamelog.json", FOREIGN[:-1] + ', "theirs": 5}')
    run("house")
    assert (logged()[-2], files()) == (5, ["gamelog.json"])


def test_the_journal_of_a_deleted_log_is_not_kept_for_the_new_one(monkeypatch):
    write("gamelog.json", "{}")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(sharedfile, "write_from", lambda *_: sys.exit())
        gamelog.add("gamelog.json", 0, {"score": 7}, print)
    os.remove("gamelog.json")
    gamelog.add("gamelog.json", 1, {"score": 8}, print)
    assert (logged(), files()) == ([{"score": 8}], ["gamelog.json"])


def test_a_shared_log_that_cannot_grow_is_left_whole():
    text = FOREIGN.rjust(2_000)
    os.chmod(write("gamelog.json", text), 0o666)
    done = spawn_short_of_space(2_010, "house")
    assert (done.returncode, b"file too large" in done.stderr, len(spare_log())) == (1, True, 1)
    assert (Path("gamelog.json").read_text("utf-8"), files()) == (text, ["gamelog.json"])


def test_a_log_that_another_program_has_open_for_a_moment(monkeypatch):
    refusals = [PermissionError(13, "Access is denied")] * 3

    def busy(real):
        def call(*args):
            if refusals:
                raise refusals.pop()
            return real(*args)

        return call

    write("gamelog.json", FOREIGN)
    monkeypatch.setattr(os, "replace", busy(os.replace))
    run("house")
    assert (refusals, logged()[-1]["game"], files()) == ([], "house", ["gamelog.json"])


def test_ctrl_c_does_not_wait_for_a_log_that_stays_locked():
    with filelock.FileLock(".gamelog.json.lock"):
        assert not gamelog.keep("gamelog.json", 0, {"n": 1}, print, is_hurried=lambda: True)
    assert spare_log() == [{"n": 1}]


def test_with_nowhere_to_write_the_entry_is_shown(monkeypatch):
    monkeypatch.setenv("ADVENTURE_HOME", write("a-file", ""))
    assert '{"moves": ["north"]' in run("house --log no/log", "n\n", code=1).stderr


def test_a_very_long_number_is_kept():
    text = '{"a": {"score": ' + "9" * 5_000 + "}"
    write("gamelog.json", text + "}")
    assert not run("house", "n\n").stderr
    assert Path("gamelog.json").read_text().startswith(text)
    assert ("99999" in run("scores").stdout, len(objects("scores")[0])) == (True, 2)


def test_a_full_disk_leaves_the_old_log_whole(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write("gamelog.json", FOREIGN)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Problem, match="no space left"):
        gamelog.add("gamelog.json", 0, {}, print)
    assert (Path("gamelog.json").read_text("utf-8"), files()) == (FOREIGN, ["gamelog.json"])


def test_a_kill_during_the_write_leaves_the_old_log_whole():
    write("gamelog.json", FOREIGN)
    code = (
        "import os; from adventure.storage import gamelog;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9);"
        "gamelog.add('gamelog.json', 0, {}, print)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == -signal.SIGKILL
    assert Path("gamelog.json").read_text("utf-8") == FOREIGN
    run("house")
    assert files() == ["gamelog.json"]


def test_scores_are_best_first_and_can_be_chosen_by_seed():
    for number in range(12):
        gamelog.add(
            "gamelog.json",
            number,
            {"game": "grid", "score": number, "seed": str(number % 2)},
            print,
        )
    assert [entry["score"] for entry in objects("scores --seed 1")[0]] == [11, 9, 7, 5, 3, 1]
    assert "grid (best 10 of 12)" in run("scores").stdout
    assert "no such file" in run("scores --log typo.json", code=1).stderr


def rows(args=""):
    return [line.split() for line in run(f"scores {args}").stdout.splitlines() if line[0] == " "]


def test_a_game_has_one_row_however_often_it_was_resumed():
    run("house --seed 1 --save a.rec", "n\n")
    run("house --seed 1 --save b.rec", "n\nw\n")
    run("house --seed 1", "u\n")
    run("house --seed 1", "look\n")
    for name, commands in ("a", ""), ("a", "undo\nu\ne\nw\n"), ("b", "e\ns\n"), ("a", "s\n"):
        run(f"resume {name}.rec", commands)
    assert [row[:3] for row in rows()] == [
        ["3", "quit", "4"],
        ["2", "quit", "1"],
        ["4", "quit", "4"],  # It had an undo.
    ]
    assert len(objects("scores")[0]) == len(logged()) == 8


@pytest.mark.parametrize("seed", ["garden", "k7mq2x", "lesson1"])
def test_two_games_with_one_typed_seed_have_a_row_each(seed):
    run(f"house --seed {seed}", "n\n")
    run(f"house --seed {seed}", "n\nw\n")
    assert [row[2] for row in rows()] == ["2", "1"]


def test_a_resumed_game_never_replaces_a_game_in_another_log():
    run("house --seed 1 --log bo.json --save bo.rec", "n\n")
    run("resume bo.rec --log bo.json", "w\n")
    run("house --seed 1 --log ada.json --save ada.rec", "n\nw\n")
    run("house --seed 1 --no-log --save cy.rec", "n\nw\n")
    run("resume cy.rec --log cy.json", "e\n")
    logs = [row[-1] for row in rows("--log bo.json --log ada.json --log cy.json")]
    assert sorted(logs) == ["ada.json", "bo.json", "cy.json"]


def test_twelve_games_fit_one_screen():
    for number in range(12):
        game, options = MODES[number % len(MODES)]
        flags = " ".join(f"--{name} {value}" for name, value in options.items())
        move = Match(game, seed=number, **options).seen["moves"][0]
        run(f"{game} {flags} --seed {number} --name 'Augusta Ada King, Countess'", f"{move}\n")
    seat = Seat("scores")
    assert (seat.end(), seat.text.count("Augusta"), seat.text.split()[0]) == (0, 12, "Score")


def test_several_logs_are_read_together():
    for name, commands in ("ada", "n\n"), ("bo", "n\nw\n"):
        run(f"house --daily --log {name}.json", commands)
    logs = "--log ada.json --log bo.json --log ./ada.json"
    assert [(row[0], row[-1]) for row in rows(logs)] == [("3", "bo.json"), ("2", "./ada.json")]
    assert [e["seed"] for e in objects(f"scores --daily {logs}")[0]] == [
        time.strftime("%Y-%m-%d")
    ] * 2
    assert os.path.abspath("gamelog.json") in run("scores").stdout
    assert "--daily" in run("grid --daily --seed 1", code=2).stderr


def test_a_hint_with_nothing_to_give_is_not_counted_even_after_resuming():
    write("b.txt", "@ . M\n. . T")
    run("grid --board b.txt", "hint\n")
    run("grid --rules fair --board b.txt --save g.rec", "hint\nr\nd\nl\nhint\nhint\n")
    write("b.txt", "@ M\n. T")
    run("grid --rules fair --board b.txt --save guess.rec", "hint\n")
    for name in "g", "guess":
        run(f"resume {name}.rec")
    assert [entry.get("hints") for entry in logged()] == [None, 3, None, 3, None]
    assert "You must guess" in run("replay guess.rec").stdout
