"""Every speed target, ours beside its peer in one run. docs/performance.md gives the method.

pip install ".[benchmark]" && python tests/benchmarks/run.py
"""

import os
import platform
import pty
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import mean, median
from timeit import timeit

import d20

from adventure.classic import get_roll
from adventure.grid.setup import plan_hunt

PYTHON = sys.executable
ADVENTURE = str(Path(PYTHON).with_name("adventure"))
SCRATCH = tempfile.TemporaryDirectory()
# As a user has it: compiled modules are kept, and output is buffered.
UNSET = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
ENV = {name: value for name, value in os.environ.items() if name not in UNSET}
ENV |= {"ADVENTURE_HOME": SCRATCH.name, "TERM": "xterm-256color"}


def run(*command, commands="quit\n"):
    start = time.perf_counter()
    done = subprocess.run(command, input=commands.encode(), capture_output=True, env=ENV)
    assert done.returncode == 0, done.stderr
    return time.perf_counter() - start


def first_screen(game, last_words):
    ours, theirs = pty.openpty()
    start, seen = time.perf_counter(), b""
    process = subprocess.Popen(
        [ADVENTURE, game, "--no-log"], stdin=theirs, stdout=theirs, stderr=theirs, env=ENV
    )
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
    return float(subprocess.check_output([PYTHON, "-c", code], env=ENV))


def in_turns(ours, peer, times):
    """Medians of runs that alternate, after one of each to warm the disk."""
    runs = [(ours(), peer()) for _ in range(times + 1)][1:]
    return median(a for a, _ in runs), median(b for _, b in runs)


def row(work, ours, peer, at_most=None, faster=None):
    def shown(seconds):
        return f"{seconds * 1e6:.2f} us" if seconds < 3e-4 else f"{seconds * 1e3:,.1f} ms"

    if at_most:
        ratio, target, met = f"{ours / peer:.2f}x", f"at most {at_most}x", ours / peer <= at_most
    else:
        ratio, target = f"{peer / ours:,.1f}x as fast", f"at least {faster}x"
        met = peer / ours >= faster
    cells = [work, shown(ours), shown(peer), ratio, target + ("" if met else " (MISSED)")]
    print(f"| {' | '.join(cells)} |", flush=True)


def launches():
    rich = partial(run, PYTHON, "-c", "import click, rich.console")
    for game, words in ("grid", b"quit"), ("battle", b"accepts"), ("house", b"\n> "):
        times = in_turns(partial(first_screen, game, words), rich, 40)
        row(f"First screen of `{game}`", *times, at_most=1.25)
    click = partial(run, PYTHON, "-c", "import click")
    for game in "grid", "battle", "house":
        times = in_turns(partial(run, ADVENTURE, game, "--no-log"), click, 40)
        row(f"Piped `{game}`, launch to exit", *times, at_most=1.6)


def moves():
    lap = "north\nwest\neast\nsouth\nup\neast\nwest\nnorth\nsouth\ndown\n"
    ours = partial(run, ADVENTURE, "house", "--no-log", commands=lap * 20_000)
    peer = partial(run, PYTHON, Path(__file__).with_name("peer_house.py"), commands=lap * 20_000)
    row("200,000 moves in the house", *in_turns(ours, peer, 3), faster=1.5)


def each(roll, text):
    return timeit(lambda: roll(text), number=2_000) / 2_000


def dice():
    for text in "3d5", "4d6kh3", "2d20kh1+5", "100d6":
        times = in_turns(partial(each, get_roll, text), partial(each, d20.roll, text), 5)
        row(f"Rolling `{text}`", *times, faster=10)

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
        "from adventure.battle.forecast import forecasts; from adventure.battle.fighters import *",
        "forecasts(HERO, ENEMIES[3:])",
    )
    peer = partial(
        cold,
        "from icepool import d;"
        " kill = lambda blow: blow.map(lambda x: max(0, x)).time_to_sum(200, 200)",
        "(kill(2 @ d(5) - d(4)) <= kill(2 @ d(5) - d(3))).probability(True)",
    )
    row("The chance of a 200 hp duel", *in_turns(ours, peer, 3), faster=100)


def thinking():
    launch = partial(run, ADVENTURE, "grid", "--no-log")
    deals = [timeit(partial(plan_hunt, str(n), "fair", "hard"), number=1) for n in range(1_000)]
    hint = partial(run, ADVENTURE, "battle", "--rules", "campaign", "--no-log", commands="hint\n")
    hinting, piped = in_turns(hint, launch, 9)
    row("Dealing a `hard` board, mean of 1,000", mean(deals), piped, at_most=3)
    row("Dealing a `hard` board, slowest of 1,000", max(deals), piped, at_most=9)
    row("First campaign hint, launch to exit", hinting, piped, at_most=12)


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


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Ours | Against | Ratio | Target |\n|---|---|---|---|---|")
    for part in launches, moves, dice, thinking, records, worlds:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
