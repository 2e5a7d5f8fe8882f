"""Each limit, at it and past it, in a process whose memory and processor time are capped."""

import json
import os
import resource

import pytest
from click.testing import CliRunner

from adventure.cli import cli
from adventure.dice import parse
from adventure.dice.cost import MAX_STEPS, cost_of
from tests.helpers import logged, objects, run, spawn, write
from tests.test_records import slow

HEAD = "name,attack,defense,hp\n"
LARGEST_ODDS = [("{}d20kh100", 2790), ("d{}/d5000", 9860)]
LARGEST_HP = 16_698


def capped(args, commands=b"", megabytes=500):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (100, 100))  # a guard against hangs, not a target

    return spawn(args, commands, preexec_fn=cap)


def foe(attack, defense, hp):
    return write("e.csv", f"name,attack,defense,hp\nfoe,{attack},{defense},{hp}")


@pytest.mark.parametrize(
    "args",
    [
        "roll 100000d1000000000",
        "roll 3d6 --times 1000000 --json",
        "roll 1000d6 --odds",
        "roll 100d100 --odds",
        "roll 50d20kh25 --odds",
        "odds --hp 2000",
    ],
)
@pytest.mark.slow
def test_at_the_limit(args):
    done = capped(args)
    assert (done.returncode, bool(done.stdout)) == (0, True)


past_each_limit = pytest.mark.parametrize(
    ("args", "code", "message"),
    [
        ("roll " + "1+" * 500 + "1", 2, "1,000 characters"),
        ("roll d6 --times 1000001", 2, "--times"),
        ("roll 100000d6 --times 1000000", 2, "too many dice"),
        ("roll 100000d6 --odds", 2, "too large"),
        ("roll d1000000000 --odds", 2, "too large"),
        ("roll d9999*d9999 --odds", 2, "too large"),
        ("roll 5000d20kh2500 --odds", 2, "too large"),
        ("roll d6*" + "9" * 400 + " --odds", 2, "too large"),
        ("odds --hp 1000000000", 1, "too large"),
        ("odds --attack 100000d6", 1, "too large"),
        ("battle --hp 1000000001", 2, "--hp"),
        ("battle --hp 1000000000 --attack 0", 1, "1,000,000 rounds"),
        ("battle --hp 100000 --attack 0 --defense 99999d1-99998", 1, "rounds"),
        ("battle --attack 0 --defense d1000000000", 1, "1,000,000 rounds"),
    ],
    ids=lambda value: str(value)[:40],
)


@past_each_limit
def test_past_the_limit(args, code, message):
    assert message in run(args, code=code).stderr


@past_each_limit
@pytest.mark.slow
def test_a_refusal_comes_before_the_work(args, code, message):
    done = capped(args, megabytes=200)
    assert (done.returncode, message in done.stderr.decode()) == (code, True)


@pytest.mark.slow
def test_large_fighters():
    args = f"battle --hp 100000 --name A --enemies {foe('2d5', '1d3', 100_000)}"
    assert capped(args, b"1\n").stdout.count(b"A does") > 20_000
    args = f"battle --hp 100000 --attack d2 --defense d2 --enemies {foe('d2', 'd2', 100_000)}"
    assert capped(args, b"A\n1\n", megabytes=200).stdout.count(b"A does") > 390_000
    [[row]] = objects(f"odds --hp 2000 --enemies {foe('2d5', '1d3', 2000)}")
    assert 0.5 < row["win"] < 0.52


@pytest.mark.parametrize(
    ("template", "last", "code"),
    [
        ("roll {}d1", 100_000, 2),
        ("roll d{}", 1_000_000_000, 2),
        ("roll d2*{} --odds", 10**100 // 2, 2),
        ("battle --hp {}", 1_000_000_000, 2),
        ("house --delay {}", 3_600, 2),
        ("battle --hp {} --attack 0 --defense 0 --enemies e.csv", 1_000_000, 1),
    ],
)
def test_the_last_number_allowed_and_the_first_refused(template, last, code):
    foe(1, 0, 1)
    run(template.format(last))
    assert run(template.format(last + 1), code=code).stderr


@pytest.mark.parametrize(
    ("make", "last"),
    [
        (lambda n: ["roll", "1" * n], 1_000),
        (lambda n: ["roll", "(" * n + "1" + ")" * n], 50),
        slow(lambda n: ["battle", "--enemies", write("e.csv", HEAD + "a,1,0,1\n" * n)], 10_000),
        (lambda n: ["battle", "--enemies", write("e.csv", HEAD + "a" * n + ",1,0,1")], 1_000),
        (lambda n: ["check", write("w.json", json.dumps({"rooms": [{"name": "a" * n}]}))], 1_000),
    ],
)
def test_the_longest_allowed_and_one_longer(make, last):
    run(make(last))
    assert f"{last:,}" in CliRunner().invoke(cli, make(last + 1)).output


def test_the_most_steps():
    """The largest of each kind that is planned. Counting them is left to the slow tests."""
    for template, last in LARGEST_ODDS:
        assert 0.9 * MAX_STEPS < cost_of(parse(template.format(last)).term).steps <= MAX_STEPS
        assert (
            "100,000,000 steps" in run(["roll", template.format(last + 1), "--odds"], code=2).stderr
        )
    assert "400,000,000 steps" in run(f"odds --hp {LARGEST_HP + 1}", code=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "args",
    [
        *(f"roll {template.format(last)} --odds" for template, last in LARGEST_ODDS),
        f"odds --hp {LARGEST_HP}",
    ],
)
def test_the_most_steps_are_taken(args):
    assert capped(args).returncode == 0


@pytest.mark.slow
def test_the_most_dice():
    """Each roll of 99999d1 is 100,000 dice and terms."""
    assert capped("roll 99999d1 --times 120").stdout.count(b"{") == 120
    assert capped("roll 99999d1 --times 121").stdout == b"99999\n" * 121
    assert capped("roll 99999d1 --times 1200").stdout == b"99999\n" * 1200
    assert b"too many dice" in capped("roll 99999d1 --times 1201").stderr


@pytest.mark.parametrize(("rows", "cols", "code"), [(100, 100, 0), (101, 100, 1), (100, 101, 1)])
@pytest.mark.slow
def test_board_sizes(rows, cols, code):
    write("b.txt", "@" + ("." * cols + "\n").removeprefix(".") + ("T" * cols + "\n") * (rows - 1))
    assert capped("grid --rules fair --board b.txt", b"hint\nd\n").returncode == code


@pytest.mark.slow
def test_world_sizes():
    rooms = [{"name": n, "east": n + 1, "west": max(0, n - 1)} for n in range(99_999)]
    items = [{"name": f"thing {n}", "room": n} for n in range(100_000)]
    world = {"goal": {"room": 99_999}, "rooms": [*rooms, {"name": 99_999}], "items": items}
    write("w.json", json.dumps(world))
    walkthrough = json.loads(capped("check w.json --json").stdout)["walkthrough"]
    assert len(walkthrough) == 99_999
    assert b"You win!" in capped("house --world w.json", "\n".join(walkthrough).encode()).stdout


@pytest.mark.parametrize("kind", ["rooms", "items"])
@pytest.mark.slow
def test_a_world_that_is_too_large(kind):
    write("w.json", json.dumps({kind: [{}] * 100_001}))
    assert f"at most 100,000 {kind}" in run("check w.json", code=1).stderr


@pytest.mark.slow
def test_archive_sizes():
    with open("g.rec", "wb") as file:
        file.truncate(200 * 2**20)
    assert "not text" in run("replay g.rec", code=1).stderr
    os.truncate("g.rec", 200 * 2**20 + 1)
    assert "200 MB" in run("replay g.rec", code=1).stderr


@pytest.mark.slow
def test_file_sizes():
    write("b.txt", "@T\n#".ljust(20 * 2**20, "x"))
    assert capped("grid --reveal --board b.txt").stdout == b"@ T\n"
    write("b.txt", "@T\n#".ljust(20 * 2**20 + 1, "x"))
    assert b"20 MB" in capped("grid --board b.txt", megabytes=200).stderr
    assert b"20 MB" in capped("grid --board /dev/stdin", b"x" * 2**25, megabytes=200).stderr


@pytest.mark.parametrize("longest", [2**20, slow(2**27)])
def test_command_lengths(longest):
    lines = [b"n".ljust(10_000), b"s".ljust(10_001), b"x" * longest, b"w"]
    done = capped("house --json --save g.rec", b"\n".join(lines), megabytes=200)
    seen = [json.loads(line) for line in done.stdout.splitlines()]
    assert [step["refused"] for step in seen[1:5]] == [False, True, True, False]
    assert objects("replay g.rec") == seen


@pytest.mark.slow
def test_a_game_has_a_last_move():
    output = capped("house", b"n\ns\n" * 500_000 + b"n\nundo\n", megabytes=600).stdout
    assert output.count(b"You are now") == 1_000_000
    assert (
        b"> n\nA game has at most 1,000,000 moves. You can undo or quit.\n> undo\nUndone" in output
    )
    assert len(logged()[0]["moves"]) == 999_999


@pytest.mark.slow
def test_a_long_log():
    entries = {str(n): {"moves": ["l", "r"] * 10, "score": n} for n in range(50_000)}
    write("gamelog.json", json.dumps(entries))
    assert capped("house").returncode == 0
    assert len(logged()) == 50_001
    assert b"49999" in capped("scores").stdout
