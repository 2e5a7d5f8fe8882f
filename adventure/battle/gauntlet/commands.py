"""What a player's command means. It can spell a move out, as "sword 4" does, or be a single key.

Some moves take two keys: "4" picks up a die, and then "a" places it on the first piece of gear.
Picking something up is not a move. It is only noted in the run's `held_die` or `held_loot`.
"""

from adventure.battle.gauntlet.catalogue import Gear
from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.placing import fits, works_twice
from adventure.battle.gauntlet.run import Run, moves
from adventure.core.lines import Line
from adventure.core.rules import Meaning, Moves, Remark, refuse
from adventure.core.text import listed

SLOT_KEYS = "asdfg"  # These keys stand for the hero's pieces of gear, in order.
NO_DIE = 0


def meaning_of(run: Run, command: str) -> Meaning:
    command = command.replace("+", "") or command  # An upgraded piece is shown as "sword+".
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
            return choose_loot(run, new)
    slot = slot_named(run, command.removeprefix("upgrade "))
    if slot is None:
        return refuse("Take a piece of loot, upgrade one of yours, or rest.")
    piece = run.hero.gear[slot]
    if run.held_loot and not command.startswith("upgrade "):
        return Moves((f"take {run.held_loot.name} for {piece.name}",))
    if piece.is_upgraded:
        return refuse(f"The {piece.name} is upgraded already.")
    return Moves((f"upgrade {piece.name}",))


def choose_loot(run: Run, new: Gear) -> Meaning:
    if run.has_room_for(new):
        return Moves((f"take {new.name}",))
    if run.held_loot == new:
        return Remark([Line(f"You put the {new.name} down.")], run.holding_nothing())
    question = f"Your slots are full. Which piece will you give up for the {new.name}?"
    return Remark([Line(question)], run._replace(held_loot=new))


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
    die = int(digits) if digits else run.held_die
    if slot is not None:
        return choose_piece(run, slot, die or default_die(run.fight, slot))
    return choose_reroll(run.fight, die) if word else choose_die(run, die)


def choose_die(run: Run, die: int) -> Remark:
    if die == run.held_die:
        return Remark([Line(f"You put the {die} down.")], run.holding_nothing())
    advice = Line(f"You pick up the {die}. Place it, or reroll it.")
    return Remark([advice], run._replace(held_die=die))


def choose_piece(run: Run, slot: int, die: int) -> Meaning:
    piece = run.hero.gear[slot]
    if f"{piece.name} {die}" in moves(run):
        return Moves((f"{piece.name} {die}",))
    if slot == run.fight.jammed:
        return refuse(f"The {piece.name} is jammed for this round.")
    if not run.fight.uses[slot]:
        return refuse(f"The {piece.name} has been used.")
    start = "None of your dice fits" if die == NO_DIE else f"A {die} does not fit"
    return refuse(f"{start} the {piece.name}, which takes: {piece.takes}.")


def choose_reroll(fight: Fight, die: int) -> Meaning:
    if not fight.rerolls or not fight.dice:
        return refuse("You cannot reroll now.")
    if die == NO_DIE:
        if len(set(fight.dice)) > 1:
            return refuse("First pick the die by its number, and then press r.")
        die = fight.dice[0]  # The dice all show the same face, so there is nothing to pick.
    return Moves((f"reroll {die}",))


def slot_named(run: Run, word: str) -> int | None:
    for slot, piece in enumerate(run.hero.gear):
        if word in (piece.name, SLOT_KEYS[slot]):
            return slot
    return None


def default_die(fight: Fight, slot: int) -> int:
    """The die that a piece gets: one that works twice, or else the highest that fits, if any."""
    fitting = [die for die in fight.dice if fits(fight.hero.gear[slot].takes, die, fight.last)]
    working_twice = [die for die in fitting if works_twice(fight, slot, die)]
    return max(working_twice or fitting, default=NO_DIE)
