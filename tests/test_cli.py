import os
import signal
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from adventure.bots import Match, Problem
from adventure.cli import COMMANDS, cli
from tests.helpers import COMMAND, ROOT, logged, objects, run, spawn, write
from tests.test_records import slow

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_ends_with_an_example(command):
    assert (
        run(f"{command} -h").stdout.splitlines()[-1].startswith(f"  Example: adventure {command}")
    )


def test_a_bare_command_in_a_pipe_gives_the_help():
    assert run("").stdout == run("--help").stdout
    assert "1.2.0" in run("--version").stdout


def offered_by_tab(line):
    words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    env = words | {"_ADVENTURE_COMPLETE": "bash_complete"}
    return CliRunner().invoke(cli, prog_name="adventure", env=env).stdout.split()


def test_shell_completion():
    assert offered_by_tab("adventure demo f") == ["plain,fair"]


@pytest.mark.parametrize(
    ("args", "named"),
    [
        ("grid --level easy", "--level"),
        ("grid --rules fair --walls", "--walls"),
        ("grid --rules fair --level hard --board b.txt", "--level"),
        ("grid --reveal --save g.rec", "--save"),
        ("grid --plain --json", "--plain"),
        ("grid --log a --no-log", "--no-log"),
        ("grid --save gamelog.json", "both the record and the log"),
        ("grid --delay nan", "--delay"),
        ("battle --hp 0", "--hp"),
        ("battle --attack 2d", "--attack"),
        ("battle --rules campaign --hp 0", "--hp"),
        ("battle --rules campaign --enemies e.csv", "--enemies"),
        ("battle --rules campaign --attack 1d6", "--attack"),
        ("battle --rules campaign --defense 1d6", "--defense"),
        ("house --tour --world manor", "--tour"),
        ("demo --svg a.svg --json", "--json"),
        ("replay g.rec --check --cast c", "--cast"),
    ],
)
def test_options_that_do_not_apply_are_errors(args, named):
    assert named in run(args, code=2).stderr
    assert not os.listdir()


@pytest.mark.parametrize(
    "args",
    [
        "grid --board",
        "grid --script",
        "battle --enemies",
        "house --world",
        "check",
        "resume",
        "replay",
    ],
)
def test_a_missing_file_or_a_folder(args):
    os.mkdir("folder")
    assert "Cannot read folder: it is a folder" in run(f"{args} folder", code=1).stderr
    assert "a\ufffd: there is no such file" in run(f"{args} a\x1b", code=1).stderr


def test_the_json_protocol():
    write("b.txt", "@ S . .\n. . . T")
    start, moved, hinted, ended = objects("grid --board b.txt --seed 7", "\n# note\nr\nhint\n")
    assert moved == {
        "game": "grid",
        "rules": "classic",
        "seed": "7",
        "turn": 1,
        "say": ["+SWORD"],
        "refused": False,
        "moves": ["u", "r", "d"],
        "score": 1,
        "outcome": None,
        "state": {
            "board": ["ES??", "????"],
            "at": [0, 1],
            "swords": 1,
            "potions": 0,
            "treasures_left": 1,
        },
    }
    assert (start["turn"], hinted["turn"], hinted["hint"]["move"]) == (0, 1, None)
    assert ended == moved | {"say": [], "moves": [], "outcome": "quit"}
    assert len(objects("grid", "quit\nr\n")) == 2


def test_the_python_api_refuses_what_the_command_would():
    for game, options in ("chess", {}), ("grid", {"rules": "x"}), ("battle", {"rules": "x"}):
        with pytest.raises(Problem):
            Match(game, **options)
    with pytest.raises(Problem, match="levels"):
        Match("grid", rules="fair", level="x")
    match = Match("house")
    assert match.send("quit")["outcome"] == "quit"
    with pytest.raises(Problem, match="ended"):
        match.send("north")


def test_the_plain_block():
    write("b.txt", "@ . S\n. . P")
    assert run("grid --board b.txt", "r\nr\nd").stdout.endswith(
        "move: d\n E  E  S\n .  . [P]\n+POTION\nScore: [3] Sword: [1] Potion: [1]\n"
        "Press L, U, R, D to move: \n"
    )
    assert logged()[0]["outcome"] == "quit"


def test_a_chosen_seed_is_told_on_standard_error():
    first = run("grid --rules lab")
    assert run(f"grid --rules lab --seed {first.stderr.split()[-1]}").stdout == first.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_scripts_and_pipes_as_windows_writes_them(encoding):
    script = "# the name comes first\r\nZoë\r\n\r\n  HEAL \r\n".encode(encoding)
    clean = run("battle", "Zoë\n  HEAL \n").stdout
    assert run("battle", script).stdout == clean
    assert run(["battle", "--script", write("s.txt", script)]).stdout == clean


def test_bytes_that_are_not_text_get_one_refusal():
    seen = objects("grid --seed 37", b"\x81\xff\x00\xc3\nl\n")
    assert [(step["refused"], step["turn"]) for step in seen[1:3]] == [(True, 0), (False, 1)]


def test_control_codes_never_reach_the_terminal():
    write(
        "w.json",
        '{"title": "\\u001b", "rooms": [{"name": "\\u0000\\u009b", "description": "\\ud800"}]}',
    )
    write("e.csv", "name,attack,defense,hp\n\x1b[2J\x07,1,1,1")
    write("gamelog.json", '{"\\u001b": {"game": "\\u001b", "name": "\\u0007", "score": 1}}')
    commands = [
        "house --world w.json",
        "map w.json",
        "check w.json",
        "odds --enemies e.csv",
        "scores",
    ]
    for args in *commands, "battle --enemies e.csv --name \x1b --seed \x1b", "roll 1[\x1b]":
        output = run(args, "1\n\x1b[A\nmap\n").output
        assert "\ufffd" in output
        assert output.replace("\n", "").isprintable()


def test_plain_output_waits_only_when_asked(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    rounds = run("battle --name A --seed 37", "1\n").stdout.count("A does")
    assert waits == []
    run("battle --name A --seed 37 --delay 2", "1\n")
    assert waits == [2] * (1 + rounds)


@pytest.mark.parametrize("encoding", ["ascii", slow("cp1252")])
@pytest.mark.parametrize(
    "args", [slow("demo house"), "battle --name 玄", slow("odds"), "roll 2d6 --odds"]
)
def test_any_output_encoding(encoding, args):
    done = spawn(args, env=os.environ | {"PYTHONIOENCODING": encoding, "FORCE_COLOR": "1"})
    assert done.returncode == 0
    assert b"\x1b" not in done.stdout
    assert b"??" not in done.stdout


def test_a_closed_pipe_still_logs_the_game():
    write("s.txt", "n\ns\n" * 50_000)
    with subprocess.Popen([*COMMAND, "house", "--script", "s.txt"], **PIPES) as game:
        game.stdout.readline()
        game.stdout.close()
        assert (game.stderr.read(), game.wait()) == (b"", 141)
    assert logged()[0]["outcome"] == "quit"


def test_closed_or_full_streams():
    assert spawn("house", None, preexec_fn=lambda: os.close(0)).returncode == 0
    with open(write("read-only", ""), "rb") as output:
        done = subprocess.run([*COMMAND, "house"], input=b"", stdout=output, stderr=subprocess.PIPE)
        helped = subprocess.run([*COMMAND, "--help"], stdout=output, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n"), len(logged())) == (1, 1, 2)
    assert (helped.returncode, helped.stderr) == (1, done.stderr)


@pytest.mark.parametrize("number", [signal.SIGINT, slow(signal.SIGTERM), slow(signal.SIGHUP)])
def test_a_signal_ends_the_json_with_an_outcome(number):
    with subprocess.Popen([*COMMAND, "house", "--json"], **PIPES) as game:
        game.stdout.readline()
        game.send_signal(number)
        assert b'"outcome": "quit"' in game.stdout.read()
        assert (game.stderr.read(), game.wait()) == (b"", 128 + number)
    assert logged()[0]["outcome"] == "quit"


@pytest.mark.parametrize("game", ["grid", "battle", "house"])
def test_a_piped_game_loads_nothing_slow(game):
    done = spawn(f"{game} --no-log", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    modules = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "adventure.core.session" in modules
    assert not modules & {"rich", "prompt_toolkit", "chardet", "adventure.stats"}


@pytest.mark.slow
def test_the_wheel_has_the_worlds_the_demos_and_the_campaign():
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", os.getcwd()]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = os.listdir()
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if name.startswith("adventure/")}
    files = [path for path in ROOT.glob("adventure/**/*.*") if "__pycache__" not in path.parts]
    assert packed == {path.relative_to(ROOT).as_posix() for path in files}
    assert {name.rpartition(".")[2] for name in packed} >= {"py", "toml", "json", "script"}


@pytest.mark.parametrize("args", ["grid --reveal --seed 7", "house --tour"])
@pytest.mark.parametrize("option", ["--name Ada", "--log mine.json", "--delay 0"])
def test_an_option_with_no_effect_is_accepted_with_a_notice(args, option):
    without, given = run(args), run(f"{args} {option}")
    assert (given.stdout, without.stderr) == (without.stdout, "")
    assert given.stderr.startswith(f"{option.split()[0]} has no effect")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("h", ["plain,house", "plain,hotel", "plain,halt", "plain,hut.toml"]),
        ("shed", ["file,shed"]),
    ],
)
def test_tab_in_a_shell_offers_the_built_in_worlds_and_files(typed, offered):
    write("hut.toml", "")
    assert offered_by_tab(f"adventure house --world {typed}") == offered
