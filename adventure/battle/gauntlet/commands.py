"""What a player's command means. It can spell a move out, as "sword 4" does, or be a single key.

Some moves take two keys: "4" picks up a die, and then "a" places it on the first piece of gear.
Picking something up is not a move. It is only noted in the run's `held`.
"""

from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.placing import fits, works_twice
from adventure.battle.gauntlet.run import Run, moves
from adventure.core.lines import Line
from adventure.core.rules import Meaning, Moves, Remark, refuse
from adventure.core.text import listed

SLOT_KEYS = "asdfg"


def meaning_of(run: Run, command: str) -> Meaning:
    command = command.replace("+", "")  # An upgraded piece is shown as "sword+".
    if command in moves(run):
        return Moves((command,))
    if run.phase == "fork":
        return at_fork(run, command)
    return in_fight(run, command) if run.phase == "fight" else at_camp(run, command)


def at_fork(run: Run, command: str) -> Meaning:
    wanted = command.removeprefix("fight ").replace(" ", "-")
    for number, road in enumerate(run.roads, start=1):
        if wanted in (str(number), road.enemy.name):
            return Moves((f"fight {road.enemy.name}",))
    return refuse(f"Choose a road: {listed(moves(run), 'or')}.")


def at_camp(run: Run, command: str) -> Meaning:
    if command == "r":
        return Moves(("rest",))
    for number, new in enumerate(run.loot, start=1):
        if command in (str(number), new.name, f"take {new.name}"):
            return choose_loot(run, number)
    slot = slot_named(run, command.removeprefix("upgrade "))
    if slot is None:
        return refuse("Take a piece of loot, upgrade one of yours, or rest.")
    piece = run.hero.gear[slot]
    if run.held and not command.startswith("upgrade "):
        return Moves((f"take {run.loot[run.held - 1].name} for {piece.name}",))
    if piece.is_upgraded:
        return refuse(f"The {piece.name} is upgraded already.")
    return Moves((f"upgrade {piece.name}",))


def choose_loot(run: Run, number: int) -> Meaning:
    new = run.loot[number - 1]
    if run.has_room_for(new):
        return Moves((f"take {new.name}",))
    if run.held == number:
        return hold(run, 0, f"You put the {new.name} down.")
    question = f"Your slots are full. Which piece will you give up for the {new.name}?"
    return hold(run, number, question)


def in_fight(run: Run, command: str) -> Meaning:
    """A command names a die, or what to do with one, or both in either order: "a4" or "4 sword"."""
    if command == "e":
        return Moves(("end",))
    word = command.strip("0123456789 ")
    digits = command.replace(word, "").strip()
    slot = slot_named(run, word)
    if slot is None and word not in ("", "r", "reroll"):
        return refuse(f"No such move. You can choose {listed(moves(run), 'or')}.")
    if digits and digits not in map(str, run.fight.dice):
        return refuse("You have no such die. A die is named by the number that it shows.")
    die = int(digits) if digits else run.held  # It is 0 if no die is named or held.
    if slot is not None:
        return choose_piece(run, slot, die or default_die(run.fight, slot))
    if word:
        return choose_reroll(run.fight, die)
    if die == run.held:
        return hold(run, 0, f"You put the {die} down.")
    return hold(run, die, f"You pick up the {die}. Place it, or reroll it.")


def choose_piece(run: Run, slot: int, die: int) -> Meaning:
    piece = run.hero.gear[slot]
    if f"{piece.name} {die}" in moves(run):
        return Moves((f"{piece.name} {die}",))
    if slot == run.fight.jammed:
        return refuse(f"The {piece.name} is jammed for this round.")
    if not run.fight.uses[slot]:
        return refuse(f"The {piece.name} has been used.")
    start = f"A {die} does not fit" if die else "None of your dice fits"
    return refuse(f"{start} the {piece.name}, which takes: {piece.takes}.")


def choose_reroll(fight: Fight, die: int) -> Meaning:
    if not fight.rerolls or not fight.dice:
        return refuse("You cannot reroll now.")
    if not die and len(set(fight.dice)) > 1:
        return refuse("First pick the die by its number, and then press r.")
    return Moves((f"reroll {die or fight.dice[0]}",))


def hold(run: Run, held: int, message: str) -> Remark:
    return Remark([Line(message)], run._replace(held=held))


def slot_named(run: Run, word: str) -> int | None:
    for slot, piece in enumerate(run.hero.gear):
        if word in (piece.name, SLOT_KEYS[slot]):
            return slot
    return None


def default_die(fight: Fight, slot: int) -> int:
    """The die that a piece gets: one that works twice, or else the highest, or 0 if none fits."""
    fitting = [die for die in fight.dice if fits(fight.hero.gear[slot].takes, die, fight.last)]
    working_twice = [die for die in fitting if works_twice(fight, slot, die)]
    return max(working_twice or fitting, default=0)
