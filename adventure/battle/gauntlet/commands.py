"""Reading a command: a move as it is spelt, or the keys of the screen, such as "4" and then "a".

Picking up a die or a piece of loot is not a move. It only leaves a trace in `Run.held`.
"""

from adventure.battle.gauntlet import run as runs
from adventure.battle.gauntlet.catalogue import fits
from adventure.battle.gauntlet.fight import Placement, works_twice
from adventure.battle.gauntlet.run import Run
from adventure.core.lines import Line
from adventure.core.rules import Meaning, Moves, Remark, refuse
from adventure.core.text import listed

SLOT_KEYS = "asdfg"


def meaning_of(run: Run, command: str) -> Meaning:
    command = command.replace("+", "")  # An upgraded piece is shown as "sword+".
    if command in runs.moves(run):
        return Moves((command,))
    return {"fork": at_fork, "fight": in_fight, "camp": at_camp}[run.phase](run, command)


def at_fork(run: Run, command: str) -> Meaning:
    for number, road in enumerate(run.roads, 1):
        if command.removeprefix("fight ").replace(" ", "-") in (str(number), road.enemy.name):
            return Moves((f"fight {road.enemy.name}",))
    return refuse(f"Choose a road: {listed(runs.moves(run), 'or')}.")


def at_camp(run: Run, command: str) -> Meaning:
    gear, loot = run.hero.gear, run.roads[0].loot
    for number, new in enumerate(loot, 1):
        if command not in (str(number), new.name, f"take {new.name}"):
            continue
        if runs.has_room(run, new):
            return Moves((f"take {new.name}",))
        if run.held == number:
            return Remark([Line(f"You put the {new.name} down.")], run._replace(held=0))
        question = f"Your slots are full. Which piece will you give up for the {new.name}?"
        return Remark([Line(question)], run._replace(held=number))
    slot = slot_named(run, command.removeprefix("upgrade "))
    if slot is None:
        other = refuse("Take a piece of loot, upgrade one of yours, or rest.")
        return Moves(("rest",)) if command == "r" else other
    if run.held and not command.startswith("upgrade "):
        return Moves((f"take {loot[run.held - 1].name} for {gear[slot].name}",))
    if gear[slot].is_upgraded:
        return refuse(f"The {gear[slot].name} is upgraded already.")
    return Moves((f"upgrade {gear[slot].name}",))


def in_fight(run: Run, command: str) -> Meaning:
    """A command names a die, or what to do with one, or both in either order."""
    fight = run.fight
    word = command.strip("0123456789 ")
    digits = command.replace(word, "").strip()
    slot = slot_named(run, word)
    if command == "e":
        return Moves(("end",))
    if slot is None and word not in ("", "r", "reroll"):
        return refuse(f"No such move. You can choose {listed(runs.moves(run), 'or')}.")
    if digits and digits not in map(str, fight.dice):
        return refuse("You have no such die. A die is named by the number that it shows.")
    die = int(digits or run.held)
    if not word:
        if die == run.held:
            return Remark([Line(f"You put the {die} down.")], run._replace(held=0))
        return Remark(
            [Line(f"You pick up the {die}. Place it, or reroll it.")], run._replace(held=die)
        )
    if slot is not None:
        return placing(run, slot, die or default_die(run, slot))
    if not fight.rerolls or not fight.dice:
        return refuse("You cannot reroll now.")
    if not die and len(set(fight.dice)) > 1:
        return refuse("First pick the die by its number, and then press r.")
    return Moves((f"reroll {die or fight.dice[0]}",))


def slot_named(run: Run, word: str) -> int | None:
    for slot, piece in enumerate(run.hero.gear):
        if word in (piece.name, SLOT_KEYS[slot]):
            return slot
    return None


def default_die(run: Run, slot: int) -> int:
    """If no die is named, a piece gets the highest that fits. This is 0 if none does.

    The witch would rather have a die that works twice.
    """
    piece, fight = run.hero.gear[slot], run.fight
    fitting = [die for die in fight.dice if fits(piece.takes, die, fight.last)]
    doubled = [die for die in fitting if works_twice(run.hero, fight, Placement(slot, die))]
    return max(doubled or fitting, default=0)


def placing(run: Run, slot: int, die: int) -> Meaning:
    piece = run.hero.gear[slot]
    if f"{piece.name} {die}" in runs.moves(run):
        return Moves((f"{piece.name} {die}",))
    if slot == run.fight.jammed:
        return refuse(f"The {piece.name} is jammed for this round.")
    if not run.fight.uses[slot]:
        return refuse(f"The {piece.name} has been used.")
    which = f"A {die} does not fit" if die else "None of your dice fits"
    return refuse(f"{which} the {piece.name}, which takes: {piece.takes}.")
