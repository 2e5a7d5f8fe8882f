import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import filelock
import pytest

from adventure.core.errors import Problem
from adventure.store import gamelog
from tests.helpers import COMMAND, logged, objects, run, write

FOREIGN = (
    '{"2/1/2022 9:02:19": {"moves": ["W", "a"], "Score": "12", "big": 1.10e400}, '
    '"3/1/2022 9:02:19": {"score": 3, "name": "[/]Zoë"}, "3/1/2022 9:02:19": ["L"], "x": null}'
)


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
    assert logged()[1].items() >= {"moves": ["up"], "name": "Ada", "undos": 1, "hints": 1}.items()
    assert sorted(os.listdir()) == ["b.txt", "gamelog.json"]


def test_where_the_log_goes(monkeypatch):
    run("house --no-log")
    run("house --log a.json")
    monkeypatch.setenv("ADVENTURE_LOG", "b.json")
    os.symlink("a.json", "b.json")
    os.chmod("a.json", 0o640)
    run("house")
    assert sorted(os.listdir()) == ["a.json", "b.json"]
    assert (len(logged("a.json")), os.stat("a.json").st_mode & 0o777) == (2, 0o640)


def test_games_in_one_second_are_numbered():
    for _ in range(3):
        gamelog.add("log.json", 0, {}, print)
    keys = list(json.loads(Path("log.json").read_text()))
    assert keys == [keys[0], f"{keys[0]} (2)", f"{keys[0]} (3)"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_other_programs_entries_are_kept_whole_and_shown(encoding):
    write("gamelog.json", FOREIGN.encode(encoding))
    run("house", "n\nundo\n")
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
    assert (len(logged()), os.listdir()) == (1, ["gamelog.json"])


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
    write("locked", "{}")
    monkeypatch.setattr(os, "access", lambda path, mode: not str(path).endswith("locked"))
    causes = {
        "folder": "a folder",
        "no/log": "no such",
        "new/": "no such",
        "pipe": "ordinary",
        "locked": "read-only",
    }
    for path, cause in causes.items():
        assert cause in run(f"house --log {path}", code=1).stderr


def test_forty_games_that_end_at_once_leave_forty_entries():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    games = []
    for number in map(str, range(40)):  # as in a class, each with a temporary folder of its own
        env = os.environ | {"TMPDIR": tempfile.mkdtemp()}
        games.append(subprocess.Popen([*COMMAND, "house", "--seed", number], env=env, **pipes))
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.close()
    assert [game.wait() for game in games] == [0] * 40
    assert sorted(int(entry["seed"]) for entry in logged()) == list(range(40))
    assert os.listdir() == ["gamelog.json"]


def test_removing_the_lock_never_lets_two_writers_in(monkeypatch):
    eager = partial(filelock.FileLock, poll_interval=0.0001)
    monkeypatch.setattr(filelock, "FileLock", eager)
    with ThreadPoolExecutor(16) as writers:
        list(writers.map(lambda n: gamelog.add("gamelog.json", n, {"n": n}, print), range(400)))
    assert sorted(entry["n"] for entry in logged()) == list(range(400))
    assert os.listdir() == ["gamelog.json"]


def test_a_full_disk_leaves_the_old_log_whole(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write("gamelog.json", FOREIGN)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Problem, match="no space left"):
        gamelog.add("gamelog.json", 0, {}, print)
    assert (Path("gamelog.json").read_text("utf-8"), os.listdir()) == (FOREIGN, ["gamelog.json"])


def test_a_kill_during_the_write_leaves_the_old_log_whole():
    write("gamelog.json", FOREIGN)
    code = (
        "import os; from adventure.store import gamelog;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9);"
        "gamelog.add('gamelog.json', 0, {}, print)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == -signal.SIGKILL
    assert Path("gamelog.json").read_text("utf-8") == FOREIGN
    run("house")
    assert os.listdir() == ["gamelog.json"]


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
