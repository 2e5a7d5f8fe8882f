"""Seeded random scripts in every mode, and all that each one produces.

To compare with an earlier release, make some games with its Python, and check them with today's:

    old/bin/python tests/random_games.py 200 > games.jsonl
    python tests/random_games.py games.jsonl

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

from adventure import __version__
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
LATER_MODES = [("battle", {"rules": "expedition"}), ("house", {"world": "hotel"})]
IS_FIRST_RELEASE = __version__ == "1.0.0"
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
    if seen["rules"] == "fair" and not IS_FIRST_RELEASE and dice.random() < 0.5:
        cell = f"{dice.randrange(6)} {dice.randrange(7)}"
        return dice.choice(["sweep", "open", f"go {cell}", f"open {cell}", f"mark {cell} venom"])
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


def make_games(seeds):
    for seed in range(seeds):
        for game, options in MODES if IS_FIRST_RELEASE else MODES + LATER_MODES:
            flags = (f"--{k}" if v is True else f"--{k} {v}" for k, v in options.items())
            args = " ".join([game, "--seed", str(seed), *flags])
            script = random_script(game, options, seed)
            print(json.dumps({"args": args, "script": script} | results(args, script)))


def check_games(path):
    """Name each game whose moves have changed, and count those whose words have."""
    games = [json.loads(line) for line in path.read_text().splitlines()]
    changed = reworded = 0
    for old in games:
        new = results(old["args"], old["script"])
        Path("old.rec").write_text(old["record"], "utf-8")
        output("replay --check old.rec")
        if (
            outline(new["json"]) != outline(old["json"])
            or new["log"]["moves"] != old["log"]["moves"]
        ):
            changed += 1
            print(f"Changed: {old['args']}")
        elif any(new[kind] != old[kind] for kind in ("plain", "json", "replay", "record", "log")):
            reworded += 1
    print(f"Of {len(games)} games, {changed} changed, and {reworded} differ in other ways.")


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if sys.argv[1].isdigit() else Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(shutil.copytree(FILES, folder, dirs_exist_ok=True))
        make_games(wanted) if isinstance(wanted, int) else check_games(wanted)
