"""Every speed target, ours beside its peer in one run. docs/performance.md gives the method.

pip install ".[benchmark]" && python tests/benchmarks/run.py
"""

import io
import json
import os
import platform
import pty
import runpy
import select
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from timeit import timeit

import d20
import peer_duel
import peer_planner

from adventure.battle.duel.forecast import forecasts
from adventure.battle.fighters import ENEMIES, HERO
from adventure.bots import Match
from adventure.classic import get_roll
from adventure.dice import Dice, parse
from adventure.grid.game import new_rules
from adventure.storage.files import bundled

PYTHON = sys.executable
HERE = Path(__file__).parent
ADVENTURE = str(Path(PYTHON).with_name("adventure"))
SCRATCH = tempfile.TemporaryDirectory()
FIRST_RELEASE = "4b1607d"
# As a user has it: compiled modules are kept, and output is buffered.
UNSET = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
ENV = {name: value for name, value in os.environ.items() if name not in UNSET}
ENV |= {"ADVENTURE_HOME": SCRATCH.name, "TERM": "xterm-256color"}


def run(*command, commands="quit\n", code=0):
    start = time.perf_counter()
    done = subprocess.run(command, input=commands.encode(), capture_output=True, env=ENV)
    assert done.returncode == code, done.stderr
    return time.perf_counter() - start


def piped_launch():
    return run(ADVENTURE, "grid", "--no-log")


def first_screen(command, last_words):
    """From launch until the last words of the first output are on a pseudo-terminal."""
    ours, theirs = pty.openpty()
    start, seen = time.perf_counter(), b""
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=ENV)
    while last_words not in seen:
        seen += os.read(ours, 2**16)
    seconds = time.perf_counter() - start
    process.kill()
    process.wait()
    os.close(ours)
    os.close(theirs)
    return seconds


def cold(setup, work):
    """In a new process, so that no cache is warm. Imports are not counted."""
    code = f"import time; {setup}; t = time.perf_counter(); {work}; print(time.perf_counter() - t)"
    return float(subprocess.check_output([PYTHON, "-c", code], env=ENV, cwd=HERE))


def in_turns(ours, peer, times):
    """Medians of runs that alternate, after one of each to warm the disk."""
    runs = [(ours(), peer()) for _ in range(times + 1)][1:]
    return median(a for a, _ in runs), median(b for _, b in runs)


def row(work, ours, peer, at_most=None, faster=None):
    def shown(seconds):
        return f"{seconds * 1e6:.2f} us" if seconds < 3e-4 else f"{seconds * 1e3:,.1f} ms"

    if not at_most and not faster:
        ratio, target, met = f"{peer / ours:,.1f}x as fast", "none", True
    elif at_most:
        ratio, target, met = f"{ours / peer:.2f}x", f"at most {at_most}x", ours / peer <= at_most
    else:
        ratio, target = f"{peer / ours:,.1f}x as fast", f"at least {faster}x"
        met = peer / ours >= faster
    cells = [work, shown(ours), shown(peer), ratio, target + ("" if met else " (MISSED)")]
    print(f"| {' | '.join(cells)} |", flush=True)


def launches():
    baseline = [PYTHON, "-c", "import click, rich.console; print('ready')"]
    for game, words in ("grid", b"quit"), ("battle", b"accepts"), ("house", b"Exits"):
        ours = partial(first_screen, [ADVENTURE, game, "--no-log"], words)
        times = in_turns(ours, partial(first_screen, baseline, b"ready"), 60)
        row(f"First screen of `{game}`", *times, at_most=1.25)
    click = partial(run, PYTHON, "-c", "import click")
    for game in "grid", "battle", "house":
        times = in_turns(partial(run, ADVENTURE, game, "--no-log"), click, 40)
        row(f"Piped `{game}`, launch to exit", *times, at_most=1.6)


def random_walk(length):
    """Legal moves in the classic house."""
    match, dice, walk = Match("house"), Random(0), []
    for _ in range(length):
        walk.append(dice.choice(match.seen["moves"]) + "\n")
        match.send(walk[-1])
    return "".join(walk)


def moves():
    walk, world = random_walk(200_000), bundled("house", "worlds", "house.json")
    ours = partial(run, ADVENTURE, "house", "--no-log", commands=walk)
    peer = partial(run, PYTHON, HERE / "peer_house.py", world, commands=walk)
    row("200,000 random moves in the house", *in_turns(ours, peer, 7), faster=1.5)


def undos():
    def in_match(game, commands):
        match = Match(game, seed=0)
        return timeit(lambda: [match.send(command) for command in commands], number=1)

    walk = random_walk(10_000).split()
    both = partial(in_match, "house", walk + ["undo"] * len(walk))
    times = in_turns(both, partial(in_match, "house", walk), 7)
    row("10,000 moves, then 10,000 undos", *times, at_most=3)


def bots():
    if not shutil.which("java"):
        print("| A bot's random step in the manor | skipped: the peer needs Java |")
        return
    from textworld_express import TextWorldExpressEnv

    dice, steps, env = Random(0), 5_000, TextWorldExpressEnv(envStepLimit=100)

    def ours():
        match, seconds = Match("house", world="manor"), 0
        for _ in range(steps):
            move, start = dice.choice(match.seen["moves"]), time.perf_counter()
            match.send(move)
            seconds += time.perf_counter() - start
        return seconds / steps

    def peer():
        done, seconds = True, 0
        for _ in range(steps):
            if done:
                _, info = env.reset(seed=dice.randrange(1_000), gameFold="train", gameName="coin")
            move, start = dice.choice(info["validActions"]), time.perf_counter()
            _, _, done, info = env.step(move)
            seconds += time.perf_counter() - start
        return seconds / steps

    peer()  # Java compiles as it runs, so it gets a longer warm-up
    row("A bot's random step in the manor", *in_turns(ours, peer, 7), faster=5)
    env.close()


def each(roll, text):
    return timeit(lambda: roll(text), number=2_000) / 2_000


def dice():
    texts, source = ("3d5", "4d6kh3", "2d20kh1+5", "100d6"), Dice(0)
    for text in texts:
        times = in_turns(partial(each, get_roll, text), partial(each, d20.roll, text), 9)
        row(f"The total of `{text}`", *times, faster=10)
    for text in texts:
        ours = partial(each, lambda text: parse(text).show(source), text)
        row(f"Every die of `{text}`", *in_turns(ours, partial(each, d20.roll, text), 9))

    def odds(text):
        return cold(
            "import adventure.dice.odds as o, adventure.dice as d", f"d.parse('{text}').odds()"
        )

    def faster_peer():
        return min(
            cold("import icepool", "300 @ icepool.d(6)"), cold("import dyce", "300 @ dyce.H(6)")
        )

    row("Odds of `300d6`", *in_turns(partial(odds, "300d6"), faster_peer, 5), faster=200)
    peer = partial(cold, "import icepool", "icepool.d(20).highest(20, 10)")
    row("Odds of `20d20kh10`", *in_turns(partial(odds, "20d20kh10"), peer, 5), faster=10)
    ours = partial(
        cold,
        "from adventure.battle.duel.forecast import forecasts; from adventure.battle.fighters import *",
        "forecasts(HERO, ENEMIES[3:])",
    )
    peer = partial(cold, "import peer_duel", "peer_duel.chance_to_win()")
    [forecast] = forecasts(HERO, ENEMIES[3:])
    assert abs(forecast.win - peer_duel.chance_to_win()) < 1e-14
    row("The chance of a 200 hp duel", *in_turns(ours, peer, 5), faster=10)


def thinking():
    deals = [timeit(partial(new_rules, str(n), "fair", "hard"), number=1) for n in range(1_000)]
    hint = partial(run, ADVENTURE, "battle", "--rules", "campaign", "--no-log", commands="hint\n")
    hinting, piped = in_turns(hint, piped_launch, 9)
    row("Dealing a `hard` board, mean of 1,000", mean(deals), piped, at_most=3)
    row("Dealing a `hard` board, slowest of 1,000", max(deals), piped, at_most=9)
    row("First campaign hint, launch to exit", hinting, piped, at_most=12)
    seeds = iter(range(100))

    def on_a_new_route():
        args = "battle", "--rules", "expedition", "--no-log", f"--seed={next(seeds)}"
        return run(ADVENTURE, *args, commands="hint\n")

    times = in_turns(on_a_new_route, piped_launch, 15)
    row("First expedition hint, launch to exit", *times, at_most=30)


def key_press(env, keys=300):
    """The median time from a key until its frame is on a pseudo-terminal."""
    ours, theirs = pty.openpty()
    command = [PYTHON, "-m", "adventure", "grid", "--rules", "fair", "--level", "hard"]
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    process = subprocess.Popen(
        [*command, "--seed=3", "--no-log"], **ends, env=env, cwd=SCRATCH.name
    )
    time.sleep(2)
    while select.select([ours], [], [], 0.1)[0]:
        os.read(ours, 2**16)
    times = []
    for key in b"lrdu" * (keys // 4):  # steps, which both releases play and save
        start, seen = time.perf_counter(), b""
        os.write(ours, bytes([key]))
        while b"quit" not in seen:
            seen += os.read(ours, 2**16)
        times.append(time.perf_counter() - start)
    process.kill()
    process.wait()
    os.close(ours)
    os.close(theirs)
    return median(times)


def fair():
    board = Path(SCRATCH.name, "empty.txt")
    board.write_text("@" + "." * 99 + "\n" + ("." * 100 + "\n") * 99)
    args = "grid", "--rules", "fair", "--board", board, "--no-log"
    sweep = partial(run, ADVENTURE, *args, commands="sweep\n")
    row("`sweep` of an empty 100 × 100 board", *in_turns(sweep, piped_launch, 9), at_most=10)

    archive = subprocess.run(
        ["git", "archive", FIRST_RELEASE], capture_output=True, cwd=HERE.parents[1]
    )
    if archive.returncode:
        print("| A key press on a `hard` board | skipped: it needs the git history |")
        return
    old = Path(SCRATCH.name, "old")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(old)
    times = in_turns(partial(key_press, ENV), partial(key_press, ENV | {"PYTHONPATH": str(old)}), 3)
    row("A key press on a `hard` board", *times, at_most=1)


def saves():
    home = Path(SCRATCH.name, "many")
    home.mkdir()
    for number in range(1_000):
        shutil.copy(HERE.parent / "frozen/v1/marked.rec", home / f"20200101-{number:06}-grid.rec")
    listing = partial(run, "env", f"ADVENTURE_HOME={home}", ADVENTURE, "resume", "--list")
    row("Listing 1,000 saves", *in_turns(listing, piped_launch, 9), at_most=5)


def records():
    path, lap = Path(SCRATCH.name, "long.rec"), "north\nlook\nsouth\nwest\nup\ndown\nup\nundo\n"

    def play():
        path.unlink(missing_ok=True)
        return run(ADVENTURE, "house", "--no-log", "--save", path, commands=lap * 12_500)

    playing, checking = in_turns(play, partial(run, ADVENTURE, "replay", "--check", path), 3)
    row("Checking a record of 100,000 commands", checking, playing, at_most=1)


def worlds():
    def check(rooms):
        path = Path(SCRATCH.name, f"{rooms}.toml")
        tables = (
            f'[[rooms]]\nname = "r{n}"\neast = "r{(n + 1) % rooms}"\nwest = "r{(n - 1) % rooms}"\n'
            for n in range(rooms)
        )
        path.write_text(f'goal = {{ room = "r{rooms // 2}" }}\n' + "".join(tables))
        return partial(run, ADVENTURE, "check", path)

    row("Checking 50,000 rooms", *in_turns(check(50_000), check(5_000), 3), at_most=12)

    large = runpy.run_path(HERE.parent / "house/worlds.py")
    for work, world, code in [
        ("36 rooms, 12 treasures", large["treasure_hunt"](12), 0),
        ("36 rooms, 30 treasures", large["treasure_hunt"](30), 0),
        ("100 rooms, 20 keys", large["locked_tree"](), 0),
        ("the last key behind its own lock", large["locked_tree"](is_sound=False), 1),
    ]:
        path, files = saved(world), [Path(SCRATCH.name, name) for name in ("d.pddl", "p.pddl")]
        for file, text in zip(files, peer_planner.pddl(world), strict=True):
            file.write_text(text)
        ours = partial(run, ADVENTURE, "check", "--quick", path, code=code)
        peer = partial(run, Path(PYTHON).with_name("pyperplan"), "-H", "hff", "-s", "gbf", *files)
        row(f"`check --quick`: {work}", *in_turns(ours, peer, 11), at_most=1)
        row(f"The first hint: {work}", first_hint(path), 0.3, at_most=1)
    row("The first hint in the hotel", first_hint("hotel"), 0.3, at_most=1)


def saved(world):
    path = Path(SCRATCH.name, "world.json")
    path.write_text(json.dumps(world))
    return path


def first_hint(world):
    setup = f"from adventure.bots import Match; m = Match('house', world={str(world)!r})"
    return median(cold(setup, "m.send('hint')") for _ in range(5))


def rules():
    def play(count):
        """Each rule has a room and a thing of its own, and all have one verb."""
        rooms = [{"name": f"r{n}", "east": f"r{(n + 1) % 1_000}"} for n in range(1_000)]
        table = [
            {"on": f"rub stone {n}", "if": f"in r{n}", "then": f"in r{(n + 1) % 1_000}"}
            for n in range(count)
        ]
        dice, match = Random(0), Match("house", world=saved({"rooms": rooms, "rules": table}))
        match.send("rub")
        commands = [dice.choice(["e", f"rub the stone {dice.randrange(10)}"]) for _ in range(2_000)]
        return timeit(lambda: [match.send(command) for command in commands], number=1)

    row(
        "A world with 1,000 rules",
        *in_turns(partial(play, 1_000), partial(play, 10), 5),
        at_most=1.5,
    )

    def hoard(count):
        items = [{"name": f"thing {n}", "room": "A"} for n in range(count)]
        path, record = (
            saved({"rooms": [{"name": "A"}], "items": items}),
            Path(SCRATCH.name, "h.rec"),
        )
        record.unlink(missing_ok=True)
        args, commands = ["--save", record, "--no-log"], "take all\nundo\ntake all\n"
        playing = run(ADVENTURE, "house", "--world", path, *args, commands=commands)
        return playing + run(ADVENTURE, "resume", record, "--no-log")

    times = in_turns(partial(hoard, 3_000), partial(hoard, 300), 3)
    row("`take all`, undo and resume with 3,000 items", *times, at_most=10)


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Ours | Against | Ratio | Target |\n|---|---|---|---|---|")
    for part in launches, moves, undos, bots, dice, thinking, fair, saves, records, worlds, rules:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
