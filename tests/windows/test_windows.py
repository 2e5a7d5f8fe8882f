"""The installed wheel on a Windows Python, driven from outside. .ci/windows runs these."""

import json
import os
import shlex
import shutil
import subprocess
import time
from pathlib import Path

import pexpect
import pytest

from adventure.cli.commands.demo import DEMOS
from tests.helpers import TESTS, logged, run, write

pytestmark = pytest.mark.windows
FROZEN = TESTS / "frozen/v1"
ESCAPE_CODES = 0x4
BREAK_EVENT, CLOSE_EVENT = "1", "2"


@pytest.fixture(autouse=True)
def as_windows_has_it(sandbox, monkeypatch):
    for name in "PYTHONIOENCODING", "PYTHONPYCACHEPREFIX", "TERM":
        monkeypatch.delenv(name)
    monkeypatch.setenv("ADVENTURE_HOME", "saves")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # in which Wine reads our keys and arguments
    monkeypatch.delenv("TMPDIR")  # Wine's server is found by it


def python(*args):
    return ["wine", os.environ["WINDOWS_PYTHON"], *args]


def piped(args, commands=b"", code=0):
    command = python("-m", "adventure", *shlex.split(args))
    done = subprocess.run(command, input=commands, capture_output=True, timeout=180)
    assert (done.returncode, b"Traceback" in done.stderr) == (code, False), done.stderr
    return done


def batch(line):
    """A line as cmd.exe reads it, with `adventure` standing for the installed command."""
    program = "Z:" + os.environ["WINDOWS_PYTHON"].replace("/", "\\")
    write("do.bat", "@" + line.replace("adventure ", f"{program} -m adventure ", 1) + "\r\n")
    return subprocess.run(
        ["wine", "cmd", "/c", "do.bat"], input=b"", capture_output=True, timeout=60
    )


def at_console(args, words):
    program, *rest = python(str(Path(__file__).with_name("console.py")), *shlex.split(args))
    child = pexpect.spawn(program, rest, encoding="utf-8", timeout=60, dimensions=(24, 80))
    child.expect(words)
    time.sleep(1)  # Wine garbles keys that come before the first read
    return child


def ended(child):
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before, child.before
    return child.wait()


def test_it_is_windows_and_its_pipes_are_cp1252():
    code = "import sys, adventure; print(sys.platform, sys.stdout.encoding, adventure.__file__)"
    said = subprocess.run(python("-c", code), input=b"", capture_output=True).stdout.decode()
    assert said.startswith("win32 cp1252 ") and "site-packages" in said


def test_every_demo_passes_its_checks():
    assert piped("demo --check").stdout.count(b": ok") == len(DEMOS)


@pytest.mark.parametrize("record", sorted(FROZEN.glob("*.rec")), ids=lambda path: path.stem)
def test_a_frozen_record_replays_as_it_does_here(record):
    shutil.copy(record, "g.rec")
    there = piped("replay g.rec --json --no-debrief").stdout.decode().splitlines()
    assert there == run("replay g.rec --json --no-debrief").stdout.splitlines()


@pytest.mark.parametrize(
    "args",
    [
        "map w.json --format dot",
        "map w.json --format mermaid",
        *(f"demo manor campaign --{export} -" for export in ("cast", "svg", "animation")),
    ],
)
def test_an_export_is_the_same_as_here_byte_for_byte(args):
    write("w.json", '{"rooms": [{"name": "Кухня", "north": "Café"}, {"name": "Café"}]}')
    assert piped(args).stdout == run(args).stdout_bytes


def test_so_is_one_that_is_written_to_a_file():
    piped("demo fair --animation there.svg")
    assert Path("there.svg").read_bytes() == run("demo fair --animation -").stdout_bytes


@pytest.mark.parametrize("args", ["roll 4d6kh3", "odds", "scores", "demo grid --delay 0"])
def test_escape_codes_are_turned_on_first_and_the_mode_is_put_back(args):
    run("grid --seed 37", "l\n")
    assert ended(at_console(args, ".")) == 0
    modes = json.loads(Path("modes.json").read_text())
    assert modes["before"] == modes["after"] and not modes["before"] & ESCAPE_CODES
    assert {mode & ESCAPE_CODES for mode in modes["with codes"]} == {ESCAPE_CODES}


def test_nul_is_no_terminal():
    batch("adventure grid --seed 7 <NUL >NUL")
    write("s.txt", "l\n" * 3)
    batch("adventure house --script s.txt --save g.rec <NUL >NUL")
    assert [game["game"] for game in logged()] == ["grid", "house"]
    # On a screen, this would wait for an hour.
    write("d.script", "# adventure house\n#: pause 3600\nn\n")
    assert batch("adventure demo d.script >NUL").returncode == 0


@pytest.mark.parametrize("name", ["my game.rec", "a&b.rec", "it's.rec", "sub\\g.rec"])
def test_a_suggested_command_works_in_cmd(name):
    os.mkdir("sub")
    said = piped(f"house --save {shlex.quote(name)}", b"north\n").stderr.decode()
    assert b"currently in the Dining Room" in batch(said.split("To go on: ")[1].strip()).stdout


def test_an_a_grave_eats_no_key_and_arrows_move():
    child = at_console("battle --seed 7", "name")
    child.send("Làéb\r")
    child.expect("Heal")
    child.send("q")
    assert (ended(child), logged()[0]["name"]) == (0, "Làéb")
    child = at_console("grid --seed 37", "quit")
    write("codes", "\x1b[D")
    child.expect("TREASURE")
    child.send("q")
    assert (ended(child), logged()[1]["moves"]) == (0, ["l"])


def test_tab_finishes_a_line():
    child = at_console("house", "Exits")
    child.send("nor\t\r")
    child.expect("Dining")
    child.send("quit\r")
    assert (ended(child), logged()[0]["moves"]) == (0, ["north"])


def test_a_click_picks_from_the_menu():
    child = at_console("", "Scores")
    write("codes", "\x1b[<0;10;13M")  # on Stats
    child.expect("no results yet")
    child.expect("Enter for the menu")
    time.sleep(1)
    child.send("\r")
    child.expect("Scores")
    time.sleep(1)
    child.send("q")
    assert ended(child) == 0


@pytest.mark.parametrize("event", [BREAK_EVENT, CLOSE_EVENT])
@pytest.mark.parametrize(
    ("args", "first", "keys", "then"),
    [("grid --seed 37", "quit", "l", "TREASURE"), ("house", "Exits", "north\r", "Dining")],
    ids=["at a key", "at a line"],
)
def test_ctrl_break_and_closing_the_window_log_the_game(event, args, first, keys, then):
    child = at_console(args, first)
    child.send(keys)
    child.expect(then)
    time.sleep(0.5)  # so that it is waiting for the next
    write("event", event)
    assert ended(child) == 130
    assert [(len(game["moves"]), game["outcome"]) for game in logged()] == [(1, "quit")]
    modes = json.loads(Path("modes.json").read_text())
    assert modes["before"] == modes["after"]


@pytest.mark.parametrize("args", ["roll 1d6 --times 1000000", "house --script s.txt"])
def test_a_closed_pipe_exits_with_141(args):
    write("s.txt", "north\nsouth\n" * 50_000)
    code = (
        "import subprocess as s, sys\n"
        "game = s.Popen([sys.executable, '-m', 'adventure', *sys.argv[1:]], stdout=s.PIPE)\n"
        "game.stdout.read(1); game.stdout.close(); print(game.wait())"
    )
    command = python("-c", code, *args.split())
    done = subprocess.run(command, input=b"", capture_output=True, timeout=120)
    assert (done.stdout.strip(), b"Error" in done.stderr) == (b"141", False)


@pytest.mark.parametrize(
    "args",
    ["grid --board sub", "check sub", "replay sub", "scores --log sub", "demo grid --svg sub"],
)
def test_a_folder_is_called_a_folder(args):
    os.mkdir("sub")
    assert b"it is a folder" in piped(args, code=1).stderr
