"""The gauntlet as a game: its set-up, its help, and what bots and records are told."""

from collections.abc import Sequence

from adventure.battle.gauntlet import run as runs
from adventure.battle.gauntlet import words
from adventure.battle.gauntlet.catalogue import Enemy, Gear, data_of
from adventure.battle.gauntlet.commands import meaning_of
from adventure.battle.gauntlet.fight import CLEAN_KILL
from adventure.battle.gauntlet.narration import describe_move, milestone
from adventure.battle.gauntlet.run import Road, Run
from adventure.core.errors import WrongUsage
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Rules
from adventure.core.text import listed, quoted

ROUND_HELP = [
    "Win seven fights, and then beat the boss. Each round, place your dice on your gear. A piece"
    " takes one die a round, unless it says more, and acts at once, so the order matters.",
    "Each round brings a reroll of one die. You can save one for a later round of the fight.",
    "When you end the round, the enemy does just what it shows, and your block is gone. Its blows"
    " grow each time its actions start again.",
]
RUN_HELP = [
    f"Every win heals a little. A clean kill, to exactly 0 hp, heals {CLEAN_KILL} more. Taking back"
    " a placement is free, unless a die has been rolled since.",
    "A fierce enemy is stronger and has a twist, but its loot is upgraded. Later, every enemy has a"
    " twist, and guards a trinket, which needs no slot.",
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
        return meaning_of(state, command)

    def execute(self, state: Run, move: str) -> tuple[Run, list[Line]]:
        after = runs.play(state, move)
        lines = [*describe_move(state, move, after), *milestone(state, after)]
        if after.outcome == "won" and (harder := data_of("run")["ranks"][self.rank + 1 :]):
            lines.append(Line(f"Next comes --rank {self.rank + 1}, where {harder[0]['about']}."))
        return after, lines

    def undo(self, earlier: Run, now: Run, moves: Sequence[str]) -> tuple[Run, list[Line]]:
        word = "Taken back" if self.is_free_undo(earlier, now) else "Undone"
        return earlier._replace(held=0), [Line(f"{word}: {moves[0]}.")]

    def is_free_undo(self, earlier: Run, now: Run) -> bool:
        """A placement rolls no dice. It is the only move that adds to the dice placed."""
        return now.fight.placed > earlier.fight.placed

    def redraw(self, state: Run, seed: str) -> Run:
        return state._replace(seed=f"redrawn\n{seed}")  # No game's seed has a line break.

    def opening(self, state: Run, is_resumed: bool) -> list[Line]:
        lines = [f"You are the {self.hero}, at rank {self.rank}: {state.hero.about}."]
        if hardships := data_of("run")["ranks"][1 : self.rank + 1]:
            lines.append(" ".join(f"{rank['name']}: {rank['about']}." for rank in hardships))
        return as_lines(lines)

    def help(self, state: Run) -> list[Line]:
        return [
            *as_lines([*ROUND_HELP, *RUN_HELP, TYPED_HELP]),
            *self.opening(state, is_resumed=True),
        ]

    def facts(self, state: Run) -> Json:
        fight, is_fighting = state.fight, state.phase == "fight"
        return {
            "stop": state.stop,
            "phase": state.phase,
            "hp": state.hp,
            "max_hp": state.hero.hp,
            "block": fight.block if is_fighting else 0,
            "dice": list(fight.dice) if is_fighting else [],
            "gear": [words.gear_name(piece) for piece in state.hero.belongings],
            "enemy": [state.arena.enemy.name, fight.enemy_hp] if is_fighting else None,
        }

    def visible(self, state: Run) -> Json:
        fight, gear = state.fight, [gear_facts(piece) for piece in state.hero.gear]
        seen = self.facts(state) | {"hero": self.hero, "rank": self.rank, "gear": gear}
        seen["trinkets"] = [gear_facts(trinket) for trinket in state.hero.trinkets]
        seen["boss"] = enemy_facts(state.boss)
        if state.phase != "fight":
            return seen | {"roads": [road_facts(road) for road in state.roads]}
        for slot, piece in enumerate(gear):
            piece["uses"] = 0 if slot == fight.jammed else fight.uses[slot]
            piece["load"] = fight.loads[slot]
        enemy = enemy_facts(state.arena.enemy) | {"hp": max(0, fight.enemy_hp)}
        enemy |= {"guard": fight.guard, "poison": fight.poison, "next": words.intents(state)}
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
