import json
import os
import re
import subprocess

import pytest

from adventure.cli.commands.demo import DEMOS
from tests.helpers import COMMAND, TESTS, logged, objects, run, spawn, write
from tests.terminal.seat import Seat
from tests.test_records import slow

EXAMPLE = """\
# adventure grid --rules fair --seed 24
#: say Each clue counts the four cells beside it.
r
#: pause 2
hint
#: expect is safe
#: still
#: hide
u
#: show
#: expect state.treasures_left = 5
"""
COACHED = ("expert", "campaign", "expedition", "gauntlet")  # Their hints take time to find.


def demo(*lines, game="house"):
    return write("d.script", "\n".join([f"# adventure {game}", *lines]))


def verdict(*lines, game="house", code=1):
    return run(["demo", "--check", demo(*lines, game=game)], code=code).stdout


def test_a_demo_narrates_hides_and_writes_nothing():
    result = run(["demo", write("d.script", EXAMPLE)])
    lines = result.stdout.splitlines()
    caption = lines.index("# Each clue counts the four cells beside it.")
    assert lines[caption + 1] == "Press L, U, R, D to move: r"
    assert ("move: u" in result.stdout, result.stdout.count("Score:")) == (False, 3)
    assert (result.stderr, os.listdir()) == ("", ["d.script"])
    assert not os.path.exists(os.environ["ADVENTURE_HOME"])
    assert [seen["turn"] for seen in objects("demo d.script")] == [0, 1, 1, 2]
    assert run("demo --check d.script").stdout == "d.script: ok, 3 commands and 2 expectations.\n"


def test_to_a_script_the_directives_are_comments():
    args = "grid --rules fair --seed 24"
    assert run(args, EXAMPLE + "#: nonsense").stdout == run(args, "r\nhint\nu\n").stdout


@pytest.mark.parametrize(
    "expectation",
    [
        "now in the Dining Room",
        "You  are now",
        "state.room = Dining Room",
        'state.room="Dining Room"',
        "turn == 1",
        "turn = 1.0",
        "seed = 24",
        "outcome = null",
        "refused = false",
        'state.exits = ["south", "west"]',
        "state.exits.1 = west",
    ],
)
def test_expectations_that_hold(expectation):
    assert ": ok" in verdict("n", f"#: expect {expectation}", game="house --seed 24", code=0)


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["n", "#: expect Kitchen"], '3: wanted the reply to say "Kitchen", but it said "You are'),
        (["n", "w", "#: expect Dining"], "4: wanted the reply"),
        (["#: expect state.room = Attic"], '2: wanted state.room = Attic, but got "Living Room".'),
        (["#: expect score = true"], "2: wanted score = true, but got 1."),
        (["#: expect outcome = won"], "2: wanted outcome = won, but got null."),
        (["#: expect outcom = won"], 'no "outcom" there. Did you mean "outcome"?'),
        (["#: expect state.hp = 3"], "It has room, exits, items and carrying."),
        (["#: expect turn.x = 3"], 'no "x" there.'),
        (["s", "n"], '2: wanted "s" to be accepted, but it was refused: "You can\'t move'),
        (["", "s", "#: expect can't move"], '3: wanted "s" to be accepted'),
        (["s", "#: expect refused = true", "s"], '4: wanted "s" to be accepted'),
        (["n", "#: expect refused = true"], "3: wanted refused = true, but got false."),
        (["n # go north"], "A comment needs a line of its own."),
        (["quit", "#: say Bye", "n"], '4: wanted to play "n", but the game has ended (quit).'),
        (["#: expcet x"], '2: there is no directive called "expcet". Did you mean "expect"?'),
        (["#:"], "There are say, pause, expect, hide, show and still."),
        (["#: expect"], "2: expect needs"),
        (["#: hide all"], "2: hide takes nothing"),
        *((["#: pause " + time], "2: pause takes") for time in ("-1", "nan", "3601", "1,000")),
    ],
)
def test_faults_are_given_with_their_line(lines, fault):
    [line] = verdict(*lines).splitlines()
    assert (line.startswith("d.script:"), fault in line) == (True, True), line


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        ("grid --save g.rec", "--save does not apply to a demo, which never writes"),
        ("grid --log=l.json", "--log does not apply"),
        ("grid --script s", "--script does not apply"),
        ("grid --reveal", "--reveal does not apply"),
        ("grid --help", "--help"),
        ("grid --rules fiar", "fiar"),
        ("grid --seed 'a", "quotation mark"),
        ("house --world missing.toml", "Cannot read missing.toml"),
        ("replay g.rec --cast x", 'plays grid, battle or house, not "replay"'),
        ("", "starts with its game's command"),
    ],
)
def test_a_bad_first_line(game, fault):
    for message in verdict("n", game=game), run("demo d.script", code=1).stderr:
        assert (message.startswith("d.script:1: "), fault in message) == (True, True), message
    assert os.listdir() == ["d.script"]


def test_playing_a_faulty_demo_warns():
    result = run(["demo", demo("#: expect Attic", "n")])
    assert ("Dining Room" in result.stdout, "d.script:2: wanted" in result.stderr) == (True, True)


def test_breaking_an_exit_fails_the_walkthrough_at_that_line():
    os.makedirs("my world/maps")
    world = (TESTS / "frozen/v1/shed.toml").read_text()
    moves = "take key\nnorth\ntake lamp\ndown\ntake crown\nup\nsouth\n#: expect outcome = won"
    write("my world/walk.txt", f'# adventure house --world "maps\\shed.toml"\n{moves}')
    write("my world/maps/shed.toml", world)
    args = ["demo", "--check", "my world/walk.txt", "missing.txt", "lab"]
    assert [": ok" in line for line in run(args, code=1).stdout.splitlines()] == [True, False, True]
    write("my world/maps/shed.toml", world.replace('up = "Shed"', 'out = "Shed"'))
    assert run(args[:3], code=1).stdout.startswith('my world/walk.txt:7: wanted "up"')


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_demo_as_windows_saves_it(encoding):
    lines = [
        "",
        "#  Adventure battle --seed “a b”",
        "Zoë",
        " #: PAUSE 0,5s",
        "#:expect state.name = Zoë",
    ]
    run(["demo", "--check", write("d.txt", "\r\n".join(lines).encode(encoding))])
    assert objects("demo d.txt")[0]["seed"] == "a b"


def test_the_name_is_asked_for_as_in_a_script():
    assert ": ok" in verdict("", "2", "#: expect turn = 1", game="battle --seed 1", code=0)
    assert ": ok" in verdict("2", "#: expect turn = 1", game="battle --seed 1 --json", code=0)


def test_a_record_is_not_a_demo():
    assert "replay" in run(["demo", TESTS / "frozen/v1/lab.rec"], code=1).stderr


def test_plain_output_pauses_only_at_a_pace(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    run(["demo", demo("#: pause 7", "n", "#: hide", "#: pause 9", "s")])
    run("demo d.script --delay 1")
    assert waits == [7, 1]


@pytest.mark.slow
def test_the_bundled_demos_hold():
    lines = run("demo --check").stdout.splitlines()
    assert [line.partition(": ok")[0] for line in lines] == list(DEMOS)


@pytest.mark.parametrize("name", [slow(name) if name in COACHED else name for name in DEMOS])
def test_each_demo_narrates_shows_a_refusal_and_adds_no_log(name):
    assert ": ok" in run(f"demo --check {name}").stdout
    seen = objects(f"demo {name}")
    assert any(step["refused"] for step in seen)
    assert {"expert": "fair"}.get(name, name) in (seen[0]["game"], seen[0]["rules"])
    assert name in run("demo --list").stdout
    assert len(re.findall("(?m)^# ", run(f"demo {name}").stdout)) >= 4
    assert not os.listdir()


def test_the_three_demos_in_turn():
    games = [seen["game"] for seen in objects("demo") if seen["outcome"]]
    assert games == ["grid", "battle", "house"]
    assert 'Did you mean "manor"?' in run("demo mannor", code=2).stderr


@pytest.mark.slow
def test_captions_on_a_real_screen():
    seat = Seat(f"demo {demo('#: say [bold]Look :smile:', '#: pause 60', 'l', game='grid')}")
    assert "space pause" in seat.sees("▌ [bold]Look :smile:")
    seat.press("q")
    assert seat.end() == 0


@pytest.mark.parametrize("how", ["--script s.txt", "memory", slow("file"), slow("pipe")])
@pytest.mark.parametrize(
    ("script", "notice"),
    [
        ("r\n\n# done\nl", 'line 4: the game had ended (won), so "l" and anything after it'),
        ("# go\nr # go right\n", 'line 2: "r # go right" was read as one command. A comment needs'),
        ("r\n# done\n\n", None),
    ],
)
def test_a_script_is_told_what_was_not_played(how, script, notice):
    write("s.txt", script)
    args = f"grid --rules lab --board {write('b.txt', '@ T')}"
    if how in ("file", "pipe"):
        with open("s.txt", "rb") as file:
            done = spawn(args, None, stdin=file) if how == "file" else spawn(args, script.encode())
        assert done.returncode == 0
        told = done.stderr.decode()
    else:
        told = run(args if how == "memory" else f"{args} {how}", script).stderr
    assert notice in told if notice else not told
    assert logged()[0]["outcome"] == ("quit" if "go right" in script else "won")


def test_a_bot_that_keeps_its_pipe_open_is_not_waited_for():
    args = ["grid", "--rules", "lab", "--json", "--board", write("b.txt", "@ T")]
    with subprocess.Popen([*COMMAND, *args], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"r\n")
        game.stdin.flush()
        assert game.wait(timeout=60) == 0


def test_a_name_may_hold_a_number_sign():
    world = {"rooms": [{"name": "A"}], "items": [{"name": "key #3", "room": "A"}]}
    assert not run(f"house --world {write('w.json', json.dumps(world))}", "take key #3").stderr
