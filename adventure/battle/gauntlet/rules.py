"""The gauntlet as a game: what each command means, and what players and bots are told."""

from collections.abc import Sequence

from adventure.battle.gauntlet import run as runs
from adventure.battle.gauntlet import words
from adventure.battle.gauntlet.catalogue import Enemy, Gear, data_of
from adventure.battle.gauntlet.fight import CLEAN_KILL, fits
from adventure.battle.gauntlet.run import SLOTS, Road, Run
from adventure.core.errors import WrongUsage
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Remark, Rules, refuse
from adventure.core.text import listed, quoted

SLOT_KEYS = "asdfg"
HELP = [
    "Win seven fights, and then beat the boss. Each round, place your dice on your gear. A piece"
    " takes one die a round, unless it says more, and acts at once, so the order matters.",
    "You may roll one die again in each round. When you end the round, the enemy does just what"
    " it shows, and your block is gone. Its blows grow each time its actions start again.",
    f"Every win heals a little. A clean kill, to exactly 0 hp, heals {CLEAN_KILL} more. Taking back"
    " a placement is free, unless a die has been rolled since.",
]
TYPED_HELP = (
    "Type moves such as sword 5, reroll 2, end, fight wolf, take maul, take maul for sword,"
    " upgrade sword or rest. The letters and numbers in brackets work too."
)


class Gauntlet(Rules[Run]):
    game = "battle"
    name = "gauntlet"

    def __init__(self, hero: str, rank: int) -> None:
        heroes, ranks = data_of("run")["heroes"], range(len(data_of("run")["ranks"]))
        if hero not in heroes:
            raise WrongUsage(f"There is no hero {quoted(hero)}. Choose {listed(heroes, 'or')}.")
        if rank not in ranks:
            raise WrongUsage(f"There is no rank {rank}. Choose {listed(map(str, ranks), 'or')}.")
        self.hero, self.rank = hero, rank
        self.level = f"{hero} {rank}"

    def start(self, seed: str, player: str) -> Run:
        return runs.new_run(seed, self.hero, self.rank)

    def moves(self, state: Run) -> list[str]:
        return runs.moves(state)

    def interpret(self, state: Run, command: str) -> Meaning:
        """Take a move as it is spelt, or the keys of the screen."""
        command = command.replace("+", "")  # An upgraded piece is shown as "sword+".
        if command in runs.moves(state):
            return Moves((command,))
        readers = {"fork": at_fork, "fight": in_fight, "camp": at_camp}
        return readers[state.phase](state, command)

    def execute(self, state: Run, move: str) -> tuple[Run, list[Line]]:
        after = runs.play(state, move)
        return after, [*account(state, move, after), *milestone(state, after)]

    def undo(self, earlier: Run, now: Run, moves: Sequence[str]) -> tuple[Run, list[Line]]:
        word = "Taken back" if self.is_free_undo(earlier, now) else "Undone"
        return earlier._replace(held=0), [Line(f"{word}: {moves[0]}.")]

    def is_free_undo(self, earlier: Run, now: Run) -> bool:
        """A placement rolls no dice. It is the only move that adds to the dice placed."""
        return now.fight.placed > earlier.fight.placed

    def redraw(self, state: Run, seed: str) -> Run:
        return state._replace(seed=f"redrawn\n{seed}")  # No game's seed has a line break.

    def opening(self, state: Run, is_resumed: bool) -> list[Line]:
        lines = [f"You are the {self.hero}: {state.hero.about}."]
        if hardships := data_of("run")["ranks"][1 : self.rank + 1]:
            lines.append(f"Hardships: {'; '.join(rank['about'] for rank in hardships)}.")
        return as_lines(lines)

    def help(self, state: Run) -> list[Line]:
        return [*as_lines([*HELP, TYPED_HELP]), *self.opening(state, is_resumed=True)]

    def facts(self, state: Run) -> Json:
        fight, is_fighting = state.fight, state.phase == "fight"
        return {
            "stop": state.stop,
            "phase": state.phase,
            "hp": state.hp,
            "max_hp": state.hero.hp,
            "block": fight.block if is_fighting else 0,
            "dice": list(fight.dice) if is_fighting else [],
            "gear": [words.gear_name(piece) for piece in state.hero.gear],
            "enemy": [state.arena.enemy.name, fight.enemy_hp] if is_fighting else None,
        }

    def visible(self, state: Run) -> Json:
        fight, gear = state.fight, [gear_facts(piece) for piece in state.hero.gear]
        seen = self.facts(state) | {"hero": self.hero, "rank": self.rank, "gear": gear}
        seen["boss"] = enemy_facts(state.boss)
        if state.phase != "fight":
            return seen | {"roads": [road_facts(road) for road in state.roads]}
        for slot, piece in enumerate(gear):
            piece["uses"] = 0 if slot == fight.jammed else fight.uses[slot]
            piece["load"] = fight.loads[slot]
        enemy = enemy_facts(state.arena.enemy) | {"hp": max(0, fight.enemy_hp)}
        enemy |= {"shield": fight.shield, "poison": fight.poison, "next": words.intents(state)}
        return seen | {"enemy": enemy, "round": fight.round, "rerolls": fight.rerolls}

    def describe(self) -> Json:
        return {"rules": self.name, "hero": self.hero, "rank": self.rank}


def gear_facts(piece: Gear) -> Json:
    takes, does = words.takes_text(piece), words.gear_text(piece)
    return {"name": piece.name, "upgraded": piece.is_upgraded, "takes": takes, "does": does}


def road_facts(road: Road) -> Json:
    return {"enemy": enemy_facts(road.enemy), "loot": [gear_facts(piece) for piece in road.loot]}


def enemy_facts(enemy: Enemy) -> Json:
    facts = {"name": enemy.name, "hp": enemy.hp, "max_hp": enemy.hp, "fury": enemy.fury}
    return facts | {"does": [*map(words.action_text, enemy.does)], "traits": words.traits(enemy)}


# These read a command that is not a move as it stands. Picking something up is not a move.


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
        if len(gear) < SLOTS:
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
        return Remark([Line(f"You pick up the {die}. Where does it go?")], run._replace(held=die))
    if slot is not None:
        return placing(run, slot, die or default_die(run, slot))
    if not fight.rerolls or not fight.dice:
        return refuse("You cannot reroll now.")
    if not die and len(set(fight.dice)) > 1:
        return refuse("First pick the die to roll again, by its number.")
    return Moves((f"reroll {die or fight.dice[0]}",))


def slot_named(run: Run, word: str) -> int | None:
    for slot, piece in enumerate(run.hero.gear):
        if word in (piece.name, SLOT_KEYS[slot]):
            return slot
    return None


def default_die(run: Run, slot: int) -> int:
    """If no die is named, a piece gets the highest that fits. This is 0 if none does."""
    piece, fight = run.hero.gear[slot], run.fight
    return max((die for die in fight.dice if fits(piece, die, fight.last)), default=0)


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


# These tell what a move did.


def account(before: Run, move: str, after: Run) -> list[Line]:
    match move.split():
        case ["fight", name]:
            return [Line(f"You face the {words.titled(name)}. {after.arena.enemy.about}")]
        case ["rest"]:
            return [Line(f"You rest, and heal {after.hp - before.hp}.", "gain")]
        case ["take" | "upgrade", name, *_]:
            piece = after.hero.gear[runs.slot_of(after, name)]
            return [Line(f"You now have the {words.gear_name(piece)}.", "gain")]
        case ["end"]:
            is_hurt = after.fight.hp < before.fight.hp
            told = words.enemy_turn(before.arena, before.fight)
            return [Line(told, "danger" if is_hurt else "text")]
        case ["reroll", die]:
            new = sum(after.fight.dice) - sum(before.fight.dice) + int(die)
            return [Line(f"You roll the {die} again, and get a {new}.")]
    name, die = move.split()
    changes = words.changes(before.fight, after.fight, int(die))
    return [Line(f"{name.title()} with a {die}: {changes}.")]


def milestone(before: Run, after: Run) -> list[Line]:
    if after.dice > before.dice:
        return [Line(f"From here on, you roll {after.dice} dice.", "gain")]
    if before.phase != "fight" or not after.fight.is_over:
        return []
    name = words.titled(before.arena.enemy.name)
    if after.outcome == "died":
        return [Line(f"The {name} has beaten you, at stop {after.stop}.", "danger")]
    if after.outcome == "won":
        return [Line(f"The {name} falls. You have run the gauntlet!", "gain")]
    healing = after.hp - after.fight.hp
    recovery = f" You heal {healing}." if healing else ""
    how = " to a clean kill" if after.fight.enemy_hp == 0 else ""
    return [Line(f"The {name} falls{how}.{recovery}", "gain")]
