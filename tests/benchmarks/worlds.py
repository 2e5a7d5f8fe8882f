"""The speed targets for worlds, each beside its peer in one run.

pip install ".[benchmark]" && python tests/benchmarks/worlds.py [PART]...
"""

import io
import json
import os
import runpy
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import peer_planner

PYTHON, HERE = sys.executable, Path(__file__).parent
ROOT = HERE.parents[1]
SCRATCH = tempfile.TemporaryDirectory()
WORLDS = runpy.run_path(HERE.parent / "house/worlds.py")
# As a user has it, compiled modules are kept.
ENV = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
ENV |= {"PYTHONPYCACHEPREFIX": os.path.join(SCRATCH.name, "compiled")}

MATCHES = """
from adventure.bots import Match
Match("house")  # One release imports the house with Match, and the other when it is first played.
start = time.perf_counter()
for _ in range(100):
    match = Match("house", world="manor")
    for _ in range(100):
        match.send(dice.choice(match.seen["moves"]))
"""
PEER_MATCHES = """
from textworld_express import TextWorldExpressEnv
start = time.perf_counter()
env = TextWorldExpressEnv(envStepLimit=100)
for seed in range(100):
    done = True
    for _ in range(100):
        if done:
            _, info = env.reset(seed=seed, gameFold="train", gameName="coin")
        _, _, done, info = env.step(dice.choice(info["validActions"]))
"""
MOVES_IN_A_CROWD = """
from adventure.bots import Match
match = Match("house", world={path!r}, seed=1)
start = time.perf_counter()
for _ in range(1_000):
    match.send(dice.choice(match.seen["moves"]))
"""
WORK_ON_A_WORLD = """
from adventure.bots import Match
from adventure.house.load.worldfile import read_world
from adventure.house.checker.check import check_world
path, start = {path!r}, time.perf_counter()
{work}
"""


def release(commit):
    """A folder that holds that commit."""
    folder = Path(SCRATCH.name, commit)
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder)
    return folder


def launch(*command, folder=ROOT):
    """The seconds and the megabytes that a command takes, from its launch to its exit."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=quiet, stderr=subprocess.PIPE, env=ENV, cwd=folder)
    errors = process.stderr.read()
    usage = os.wait4(process.pid, 0)[2]
    assert b"Traceback" not in errors, errors
    return time.perf_counter() - start, usage.ru_maxrss / 1_024


def seconds(*command, folder=ROOT):
    return launch(*command, folder=folder)[0]


def inside(code, folder=ROOT):
    """The seconds from where the code sets `start` to its end, in a new process."""
    code = f"import time, random; dice = random.Random(0){code}print(time.perf_counter() - start)"
    return float(subprocess.check_output([PYTHON, "-c", code], env=ENV, cwd=folder))


def row(work, ours, peer, at_most, times=5):
    """Medians of runs that alternate, after one of each to warm the disk."""
    runs = [(ours(), peer()) for _ in range(times + 1)][1:]
    ours, peer = (median(side) * 1e3 for side in zip(*runs, strict=True))
    target = f"at most {at_most:.2g}x" + " (MISSED)" * (ours / peer > at_most)
    print(
        f"| {work} | {ours:,.0f} ms | {peer:,.0f} ms | {ours / peer:.2f}x | {target} |", flush=True
    )


def saved(world, name="world"):
    path = Path(SCRATCH.name, f"{name}.json")
    path.write_text(json.dumps(world))
    return str(path)


def check(world, *options):
    return PYTHON, "-m", "adventure", "check", str(world), *options


def bots():
    work, ours = "100 matches of 100 random steps in the manor", partial(inside, MATCHES)
    row(f"{work}, against 4b1607d", ours, partial(inside, MATCHES, release("4b1607d")), 1 / 1.5)
    if shutil.which("java"):
        row(f"{work}, against TextWorldExpress", ours, partial(inside, PEER_MATCHES), 1 / 3, 3)


def planning():
    files = [Path(SCRATCH.name, name) for name in ("domain.pddl", "problem.pddl")]
    peer = partial(seconds, Path(PYTHON).with_name("pyperplan"), "-H", "hff", "-s", "gbf", *files)
    for name, world in [
        ("36 rooms, 12 treasures", WORLDS["treasure_hunt"](12)),
        ("36 rooms, 30 treasures", WORLDS["treasure_hunt"](30)),
        ("100 rooms, 20 keys", WORLDS["locked_tree"]()),
        ("the last key behind its own lock", WORLDS["locked_tree"](is_sound=False)),
    ]:
        for file, text in zip(files, peer_planner.pddl(world), strict=True):
            file.write_text(text)
        ours = partial(seconds, *check(saved(world), "--quick"))
        row(f"`check --quick`, against pyperplan: {name}", ours, peer, 1, times=11)


def scaling():
    for name, make in ("a chain", WORLDS["chain"]), ("one phrase", WORLDS["levers"]):
        for job, work in [
            ("`check --quick`", "assert check_world(*read_world(path), quick=True).winnable"),
            ("`check`", "assert check_world(*read_world(path)).shortest"),
            ("the first hint", "assert Match('house', world=path).send('hint')['hint']['move']"),
        ]:
            paths = (saved(make(count), count) for count in (2_000, 200))
            sides = (partial(inside, WORK_ON_A_WORLD.format(path=p, work=work)) for p in paths)
            row(f"2,000 rules against 200, {name}: {job}", *sides, 13)


def checking():
    school = partial(seconds, *check(HERE.parent / "house/school.toml"))
    row("`check` of the school, against 3 seconds", school, lambda: 3, 1)
    old = partial(seconds, *check("hotel"), folder=release("dc7e29a"))
    row("`check hotel`, against dc7e29a", partial(seconds, *check("hotel")), old, 1)
    for count in 12, 14, 30:
        taken, memory = launch(*check(saved(WORLDS["treasure_hunt"](count))))
        cells = f"{memory:.0f} MB in {taken:.0f} s | 500 MB | {memory / 500:.2f}x | at most 1x"
        print(f"| `check` of 36 rooms and {count} treasures | {cells} |", flush=True)


def living():
    crowd = partial(inside, MOVES_IN_A_CROWD.format(path=saved(WORLDS["crowd"](100, 20))))
    row("1,000 moves with 100 events and 20 people, against 2 ms each", crowd, lambda: 2, 1)
    hunts = WORLDS["with_clock"](WORLDS["treasure_hunt"](12), 900), WORLDS["treasure_hunt"](12)
    sides = (partial(seconds, *check(saved(one, n), "--quick")) for n, one in enumerate(hunts))
    row("`check --quick` of 12 treasures with a 900-move clock, against without", *sides, 3)
    school = ROOT / "docs/school.toml"
    row(
        "`check` of the living school, against 3 seconds",
        partial(seconds, *check(school)),
        lambda: 3,
        1,
    )
    work = "assert Match('house', world=path).send('hint')['hint']['move']"
    for name, world, limit in ("living school", str(school), 1), ("halt", "halt", 2):
        hint = partial(inside, WORK_ON_A_WORLD.format(path=world, work=work))
        row(f"The first hint in the {name}, against {limit} s", hint, partial(float, limit), 1)
    row(
        "`check halt`, against 30 seconds", partial(seconds, *check("halt")), lambda: 30, 1, times=3
    )
    for name, world in ("the living school", school), ("the halt", "halt"):
        memory = launch(*check(world))[1]
        cells = f"{memory:.0f} MB | 500 MB | {memory / 500:.2f}x | at most 1x"
        print(f"| Memory of `check`: {name} | {cells} |", flush=True)


if __name__ == "__main__":
    print("| Work | Ours | Against | Ratio | Target |\n|---|---|---|---|---|")
    for part in bots, planning, scaling, checking, living:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
