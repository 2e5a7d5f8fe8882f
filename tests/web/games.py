"""Whole games as gestures. Each is made in a page and at a terminal's screen, side by side."""

import json
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from adventure.grid.board import DIRECTIONS
from adventure.house.checker.check import check_world
from adventure.house.load.worldfile import read_world
from tests.helpers import legal, run
from tests.screen.player import playing


def wander(twin):
    random = Random(1)
    while True:
        yield "press", DIRECTIONS[random.choice(legal(twin.session))]


def step_safely(twin):
    while True:
        yield "use_cell", *twin.session.adviser.hint(twin.session.state).focus.target


def deduce(twin):
    """Do what a hint would advise, without asking the page for one."""
    session = twin.session
    while True:
        verb, row, col, *hazard = session.adviser.hint(session.state).move.split()
        if verb == "open":
            yield "use_cell", int(row), int(col)
        else:
            yield "use_cell", int(row), int(col), hazard[0][0]


def fight_duels(twin):
    while True:
        yield "press", "enter" if twin.stage.scene.pause else "1"


def take_the_first_offer(twin):
    while True:
        yield "press", legal(twin.session)[0][0]


def place_dice(twin):
    """Take the first road and rest at camps. In a fight, use whatever gear shows a result."""
    while True:
        phase = twin.session.state.phase
        rows = [row for part in twin.stage.scene.parts for row in getattr(part, "rows", [])]
        ready = [span.key for row in rows for span in row[-1] if span.text.startswith("▸")]
        yield "press", {"fork": "1", "camp": "r"}.get(phase) or [*ready, "e"][0]


def follow_the_walkthrough(twin):
    for move in check_world(*read_world(twin.session.rules.name), quick=True).walkthrough:
        yield "enter", move


GAMES = {
    "classic grid": ("grid", {"seed": "3"}, wander),
    "lab": ("grid", {"rules": "lab", "seed": "3"}, wander),
    "fair grid": ("grid", {"rules": "fair", "seed": "7"}, step_safely),
    "expert grid": ("grid", {"rules": "fair", "level": "expert", "seed": "7"}, deduce),
    "duel": ("battle", {"seed": "5"}, fight_duels),
    "campaign": ("battle", {"rules": "campaign", "seed": "1"}, take_the_first_offer),
    "expedition": ("battle", {"rules": "expedition", "seed": "1"}, take_the_first_offer),
    "gauntlet": ("battle", {"rules": "gauntlet", "rank": 5, "seed": "1"}, place_dice),
    "manor": ("house", {"world": "manor", "seed": "1"}, follow_the_walkthrough),
    "hotel": ("house", {"world": "hotel", "seed": "1"}, follow_the_walkthrough),
    "halt": ("house", {"world": "halt", "seed": "1"}, follow_the_walkthrough),
}


def address_of(name):
    game, options, _ = GAMES[name]
    return f"{game}?{urlencode(options | {'name': 'Zoë'})}"


def play_to_the_end(name, visitor):
    """Returns the digests of the record that `adventure` writes for the same commands."""
    game, options, gestures = GAMES[name]
    player = playing(game, name="Zoë", debrief=False, **options)
    twin = player.screen
    for gesture, *details in gestures(twin):
        getattr(visitor, gesture)(*details)
        if gesture == "use_cell":
            row, col, *tool = details
            twin.click((row, col), *tool or ["click"])
        else:
            getattr(twin, gesture)(*details)
        if twin.session.outcome:
            break
    assert twin.session.state.outcome

    flags = [f"--{option}={value}" for option, value in options.items()]
    commands = "".join(command + "\n" for command in player.commands)
    run([game, *flags, "--name=Zoë", "--save=terminal.rec", "--no-debrief"], commands)
    return digests("terminal.rec")


def digests(path):
    return [json.loads(line)["digest"] for line in Path(path).read_text("utf-8").splitlines()]
