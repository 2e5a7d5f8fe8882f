"""Each limit, at it and past it, in a process whose memory and processor time are capped."""

import json
import resource

import pytest

from adventure.core.session import new_session
from tests.helpers import logged, objects, run, spawn, write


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
def test_at_the_limit(args):
    done = capped(args)
    assert (done.returncode, bool(done.stdout)) == (0, True)


@pytest.mark.parametrize(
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
def test_past_the_limit(args, code, message):
    done = capped(args, megabytes=200)
    assert (done.returncode, message in done.stderr.decode()) == (code, True)


def test_large_fighters():
    args = f"battle --hp 100000 --name A --enemies {foe('2d5', '1d3', 100_000)}"
    assert capped(args, b"1\n").stdout.count(b"A does") > 20_000
    args = f"battle --hp 100000 --attack d2 --defense d2 --enemies {foe('d2', 'd2', 100_000)}"
    assert capped(args, b"A\n1\n", megabytes=200).stdout.count(b"A does") > 390_000
    [[row]] = objects(f"odds --hp 2000 --enemies {foe('2d5', '1d3', 2000)}")
    assert 0.5 < row["win"] < 0.52


def test_too_many_dice_to_show_are_totalled(monkeypatch):
    monkeypatch.setattr("adventure.cli.roll.MAX_DICE_SHOWN", 10)
    assert run("roll 9d1 --times 2").stdout == "9\n9\n"


@pytest.mark.parametrize(("rows", "cols", "code"), [(100, 100, 0), (101, 100, 1), (100, 101, 1)])
def test_board_sizes(rows, cols, code):
    write("b.txt", "@" + ("." * cols + "\n").removeprefix(".") + ("T" * cols + "\n") * (rows - 1))
    assert capped("grid --rules fair --board b.txt", b"hint\nd\n").returncode == code


def test_world_sizes():
    rooms = [{"name": n, "east": n + 1, "west": max(0, n - 1)} for n in range(49_999)]
    write("w.json", json.dumps({"goal": {"room": 49_999}, "rooms": [*rooms, {"name": 49_999}]}))
    assert len(json.loads(capped("check w.json --json").stdout)["walkthrough"]) == 49_999
    write("w.json", json.dumps({"rooms": [{}] * 100_001}))
    assert b"at most 100,000 rooms" in capped("check w.json").stderr


def test_file_sizes():
    write("b.txt", "@T\n#".ljust(20 * 2**20, "x"))
    assert capped("grid --reveal --board b.txt").stdout == b"@ T\n"
    write("b.txt", "@T\n#".ljust(20 * 2**20 + 1, "x"))
    assert b"20 MB" in capped("grid --board b.txt", megabytes=200).stderr
    assert b"20 MB" in capped("grid --board /dev/stdin", b"x" * 2**25, megabytes=200).stderr


def test_command_lengths():
    lines = [b"n".ljust(10_000), b"s".ljust(10_001), b"x" * 2**27, b"w"]
    done = capped("house --json --save g.rec", b"\n".join(lines), megabytes=200)
    seen = [json.loads(line) for line in done.stdout.splitlines()]
    assert [step["refused"] for step in seen[1:5]] == [False, True, True, False]
    assert objects("replay g.rec") == seen


def test_a_game_has_a_last_move():
    session = new_session("house")
    session.turn = 999_999
    assert [session.do(command).kind for command in ("n", "s", "undo")] == [
        "move",
        "refused",
        "undo",
    ]


def test_a_long_log():
    entries = {str(n): {"moves": ["l", "r"] * 10, "score": n} for n in range(50_000)}
    write("gamelog.json", json.dumps(entries))
    assert capped("house").returncode == 0
    assert len(logged()) == 50_001
    assert b"49999" in capped("scores").stdout
