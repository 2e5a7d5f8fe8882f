import json
import os
import resource
import shlex
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from adventure.cli import cli
from adventure.core.lines import texts
from adventure.core.past import standing_moves
from adventure.core.session import Session
from adventure.grid.boardfile import parse_board
from adventure.grid.game import grid_for
from adventure.grid.variants import VARIANTS
from adventure.house.load.worldfile import build_world
from adventure.house.rules import House

TESTS = Path(__file__).parent
ROOT = TESTS.parent
COMMAND = [sys.executable, "-m", "adventure"]


def run(args, commands="", code=0):
    """The command, in this process. Any traceback fails the test."""
    args = shlex.split(args) if isinstance(args, str) else [str(arg) for arg in args]
    result = CliRunner().invoke(cli, args, input=commands, catch_exceptions=False)
    assert result.exit_code == code, result.stderr
    return result


def spawn(args, commands=b"", **options):
    """The command, in a process of its own."""
    command = COMMAND + shlex.split(args)
    done = subprocess.run(command, input=commands, capture_output=True, timeout=120, **options)
    assert b"Traceback" not in done.stderr
    return done


def spawn_short_of_space(max_bytes, args, commands=b""):
    """The command, in a process that can write no file longer than this."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))

    # Coverage data and compiled modules would be cut short too, and break later tests.
    env = {name: value for name, value in os.environ.items() if "COVERAGE" not in name}
    return spawn(args, commands, preexec_fn=limit, env=env | {"PYTHONDONTWRITEBYTECODE": "1"})


def objects(args, commands=""):
    return [json.loads(line) for line in run(f"{args} --json", commands).stdout.splitlines()]


def write(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def logged(name="gamelog.json"):
    return list(json.loads(Path(name).read_text("utf-8")).values())


def on_board(rows, rules="classic", walls=True):
    """A game on a typed board, with / between its rows."""
    board = parse_board(rows.replace("/", "\n"), "board")
    return Session(grid_for(VARIANTS[rules], board, walls, typed=True), "0")


def in_world(data):
    world, mistakes = build_world(data, "test")
    assert not mistakes
    return Session(House(world), "0")


def says(session, *commands):
    """What the last of some commands is answered with."""
    return texts([session.do(command) for command in commands][-1].say)


def visible(session):
    return session.rules.visible(session.state)


def legal(session):
    return session.rules.moves(session.state)


def after_command(session, command):
    session.do(command)
    return visible(session)


def snapshot(session):
    return visible(session), session.state.score, session.outcome, standing_moves(session.now)
