"""The gauntlet as a game: its set-up, its help, and what bots and records are told."""

from collections.abc import Sequence

from adventure.battle.gauntlet import narration, run, words
from adventure.battle.gauntlet.catalogue import HEROES, RANKS, Enemy, Gear
from adventure.battle.gauntlet.commands import meaning_of
from adventure.battle.gauntlet.effects import action_text
from adventure.battle.gauntlet.fight import CLEAN_KILL, Fight
from adventure.battle.gauntlet.roads import Road
from adventure.battle.gauntlet.run import Run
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
        if hero not in HEROES:
            raise WrongUsage(f"There is no hero {quoted(hero)}. Choose {listed(HEROES, 'or')}.")
        if not 0 <= rank < len(RANKS):
            ranks = [str(number) for number in range(len(RANKS))]
            raise WrongUsage(f"There is no rank {rank}. Choose {listed(ranks, 'or')}.")
        self.hero = hero
        self.rank = rank  # This is the level of difficulty. Each rank above 0 adds a hardship.
        self.level = f"{hero} {rank}"

    def start(self, seed: str, player: str) -> Run:
        return run.new_run(seed, self.hero, self.rank)

    def moves(self, state: Run) -> list[str]:
        return run.moves(state)

    def interpret(self, state: Run, command: str) -> Meaning:
        return meaning_of(state, command)

    def execute(self, state: Run, move: str) -> tuple[Run, list[Line]]:
        after = run.play(state, move)
        lines = [narration.move_line(state, move, after), *narration.news_lines(state, after)]
        next_rank = self.rank + 1
        if after.outcome == "won" and next_rank < len(RANKS):
            lines.append(Line(f"Next comes --rank {next_rank}, where {RANKS[next_rank]['about']}."))
        return after, lines

    def undo(self, earlier: Run, now: Run, moves: Sequence[str]) -> tuple[Run, list[Line]]:
        word = "Taken back" if self.is_free_undo(earlier, now) else "Undone"
        return earlier.holding_nothing(), [Line(f"{word}: {moves[0]}.")]

    def is_free_undo(self, earlier: Run, now: Run) -> bool:
        """Only placing a die is free to undo, since it rolls no dice and so reveals nothing."""
        return now.fight.placed > earlier.fight.placed

    def redraw(self, state: Run, seed: str) -> Run:
        return state._replace(seed=f"redrawn\n{seed}")  # No game's seed has a line break.

    def opening(self, state: Run, is_resumed: bool) -> list[Line]:
        return as_lines(self.introduction(state))

    def help(self, state: Run) -> list[Line]:
        return as_lines([*ROUND_HELP, *RUN_HELP, TYPED_HELP, *self.introduction(state)])

    def introduction(self, state: Run) -> list[str]:
        """Who the hero is, and the hardships of this rank."""
        lines = [f"You are the {self.hero}, at rank {self.rank}: {state.hero.about}."]
        hardships = RANKS[1 : self.rank + 1]
        if hardships:
            lines.append(" ".join(f"{rank['name']}: {rank['about']}." for rank in hardships))
        return lines

    def facts(self, state: Run) -> Json:
        fight = state.fight
        is_fighting = state.phase == "fight"
        return {
            "stop": state.stop,
            "phase": state.phase,
            "hp": state.hp,
            "max_hp": state.hero.hp,
            "block": fight.block if is_fighting else 0,
            "dice": list(fight.dice) if is_fighting else [],
            "gear": [piece.label for piece in state.hero.belongings],
            "enemy": [fight.enemy.name, fight.enemy_hp] if is_fighting else None,
        }

    def visible(self, state: Run) -> Json:
        seen = self.facts(state) | {
            "hero": self.hero,
            "rank": self.rank,
            "gear": [gear_facts(piece) for piece in state.hero.gear],
            "trinkets": [gear_facts(trinket) for trinket in state.hero.trinkets],
            "boss": enemy_facts(state.boss),
        }
        if state.phase == "fight":
            return seen | fight_facts(state.fight)
        return seen | {"roads": [road_facts(road) for road in state.roads]}

    def describe(self) -> Json:
        return {"rules": self.name, "hero": self.hero, "rank": self.rank}


def fight_facts(fight: Fight) -> Json:
    gear = []
    for slot, piece in enumerate(fight.hero.gear):
        uses = 0 if slot == fight.jammed else fight.uses[slot]
        gear.append(gear_facts(piece) | {"uses": uses, "load": fight.loads[slot]})
    enemy = enemy_facts(fight.enemy) | {"hp": max(0, fight.enemy_hp), "guard": fight.guard}
    enemy |= {"poison": fight.poison, "next": words.next_actions(fight)}
    return {"gear": gear, "enemy": enemy, "round": fight.round, "rerolls": fight.rerolls}


def gear_facts(piece: Gear) -> Json:
    facts = {"name": piece.name, "upgraded": piece.is_upgraded}
    return facts | {"takes": words.takes_text(piece), "does": words.does_text(piece)}


def road_facts(road: Road) -> Json:
    return {"enemy": enemy_facts(road.enemy), "loot": [gear_facts(piece) for piece in road.loot]}


def enemy_facts(enemy: Enemy) -> Json:
    facts = {"name": enemy.name, "hp": enemy.hp, "max_hp": enemy.hp, "fury": enemy.fury}
    does = [action_text(action) for action in enemy.does]
    return facts | {"does": does, "traits": words.trait_texts(enemy)}
