"""Seeded random scripts in every mode, and all that each one produces.

To compare two releases, run this with the Python of each and compare the two files:

    python tests/random_games.py 200 > games.jsonl

It uses only the command and `Match`, so it runs on any release.
"""

import json
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from click.testing import CliRunner

from adventure.bots import Match
from adventure.cli import cli

FILES = Path(__file__).parent / "frozen/v1"
MODES = [
    ("grid", {}),
    ("grid", {"walls": True}),
    ("grid", {"rules": "lab"}),
    ("grid", {"rules": "fair"}),
    ("grid", {"rules": "fair", "level": "normal"}),
    ("grid", {"rules": "fair", "level": "hard"}),
    ("grid", {"rules": "fair", "board": "board.txt"}),
    ("battle", {}),
    ("battle", {"enemies": "enemies.csv", "hp": 60, "attack": "2d6kh1+1"}),
    ("battle", {"rules": "campaign"}),
    ("house", {}),
    ("house", {"world": "manor"}),
    ("house", {"world": "shed.toml"}),
]
FIRST_KEYS = {"board", "at", "swords", "potions", "treasures_left", "clues", "name", "hp", "max_hp"}
FIRST_KEYS |= {"stamina", "potions", "enemy", "damage", "room", "exits", "items", "carrying"}
COMMON = ["undo", "undo", "undo", "help", "hint", "", "# note", " UNDO "]
OTHERS = {
    "grid": ["l", "u", "r", "d", "LEFT", "down", "i", "x"],
    "battle": ["1", "2", "a", "L", "g", "p", "4", "heal", "run"],
    "house": [
        *("look", "back", "map", "i", "exits", "rooms", "goal", "take all", "drop all", "x it"),
        *("climb", "leave", "wait", "norht", "open door", "go up the stairs", "x me", "q?", "n"),
    ],
}
VERBS = ["take", "drop", "x", "use", "kick", "go to", "enter", "give", "take all but", "open", ""]


def phrase(game, seen, rooms, dice):
    """A command that may or may not make sense."""
    if dice.random() < 0.55:
        return dice.choice(seen["moves"])
    if game != "house" or dice.random() < 0.4:
        return dice.choice(OTHERS[game])
    state, words = seen["state"], " ".join(seen["say"]).split()
    nouns = dice.choice([rooms, state["items"], state["carrying"], words])
    return f"{dice.choice(VERBS)} {dice.choice(nouns or ['it'])}"


def random_script(game, options, seed):
    dice, match = Random(f"{game}{options}{seed}"), Match(game, seed=seed, **options)
    commands, rooms, guided = [], [], dice.choice([0, 0, 0.5, 0.9])
    if game == "battle" and "rules" not in options:
        commands += dice.choice([["Ada"], ["", "2"], ["help", "undo", "Zoë"], ["", "# who", "Al"]])
    for _ in range(dice.choice([5, 30, 80])):
        if match.seen["outcome"]:
            break
        rooms.append(match.seen["state"].get("room"))
        if dice.random() < 0.15:
            command = dice.choice(COMMON)
        elif dice.random() < guided and options.get("rules") in ("fair", "campaign"):
            commands.append("hint")
            command = match.send("hint")["hint"]["move"] or "undo"
        else:
            parts = dice.choice([1, 1, 1, 2, 3]) if game == "house" else 1
            phrases = [phrase(game, match.seen, rooms, dice) for _ in range(parts)]
            command = dice.choice([" then ", ". ", " and ", ", "]).join(phrases)
        commands.append(command)
        if not command.startswith("#"):
            match.send(command)
    return "".join(command + "\n" for command in commands + dice.choice([[], ["quit"]]))


def output(args, script=""):
    result = CliRunner().invoke(cli, shlex.split(args), input=script, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def outline(objects):
    """The moves and their results, without the wording or the keys that bots have gained since."""
    kept = []
    for seen in map(json.loads, objects.splitlines()):
        state = {key: value for key, value in seen["state"].items() if key in FIRST_KEYS}
        kept.append([seen["turn"], seen["moves"], seen["score"], seen["outcome"], state])
    return json.dumps(kept, sort_keys=True)


def results(args, script):
    """Play a script in the current folder."""
    for name in "board.txt", "enemies.csv", "shed.toml":
        shutil.copy(FILES / name, name)
    plain = output(f"{args} --save new.rec --log new.json", script)
    record = Path("new.rec").read_text("utf-8")
    [entry] = json.loads(Path("new.json").read_text()).values()
    replayed = output("replay new.rec")
    os.remove("new.rec")
    os.remove("new.json")
    as_json = output(f"{args} --json --no-log", script)
    return {"plain": plain, "json": as_json, "log": entry, "record": record, "replay": replayed}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(shutil.copytree(FILES, folder, dirs_exist_ok=True))
        for seed in range(int(sys.argv[1])):
            for game, options in MODES:
                flags = (f"--{k}" if v is True else f"--{k} {v}" for k, v in options.items())
                args = " ".join([game, "--seed", str(seed), *flags])
                script = random_script(game, options, seed)
                print(json.dumps({"args": args, "script": script} | results(args, script)))
