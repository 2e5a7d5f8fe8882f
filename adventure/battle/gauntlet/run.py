"""A whole run. At each stop the hero picks a road, wins its fight, and then camps.

phase:    "fork"     ──►    "fight"    ──►     "camp"    ──►    the next stop's "fork"
moves:    fight wolf        sword 4            take maul
                            reroll 4           upgrade sword
                            end                rest
"""

from typing import Literal, NamedTuple

from adventure.battle.gauntlet import catalogue
from adventure.battle.gauntlet.catalogue import Difficulty, Enemy, Gear, Hero
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import CLEAN_KILL, FACES, Fight, new_fight, start_round
from adventure.battle.gauntlet.placing import move_for, place, placements
from adventure.battle.gauntlet.roads import BOSS_STOP, Road, deal_boss, deal_roads, dice_for
from adventure.core.rules import Outcome

SLOTS = 5  # The hero can carry this many pieces of gear, besides trinkets.
WIN_POINTS = 10
FIERCE_POINTS = 15  # A win on the harder of the two roads scores this instead.
BOSS_POINTS = 30


class Run(NamedTuple):
    """The state of a game."""

    seed: str
    difficulty: Difficulty
    hero: Hero
    boss: Enemy
    hp: int
    fight: Fight  # This is the latest fight. Before the first, it is one that is never played.
    stop: int = 1
    phase: Literal["fork", "fight", "camp"] = "fork"
    roads: tuple[Road, ...] = ()  # Once a road has been chosen, it is the only one here.
    score: int = 0
    outcome: Outcome | None = None
    held_die: int = 0  # The player has picked up this die, or none if it is 0.
    held_loot: Gear | None = None  # The player has picked this up, and must give a piece up for it.

    @property
    def roll_size(self) -> int:
        return catalogue.STOPS[self.stop - 1]["dice"]

    @property
    def loot(self) -> tuple[Gear, ...]:
        return self.roads[0].loot  # By now, the chosen road is the only one.

    def holding_nothing(self) -> "Run":
        return self._replace(held_die=0, held_loot=None)

    def has_room_for(self, new: Gear) -> bool:
        return new.is_trinket or len(self.hero.gear) < SLOTS

    def healed(self, hp: int) -> "Run":
        return self._replace(hp=min(self.hero.hp, self.hp + hp))


def new_run(seed: str, hero_name: str, rank: int) -> Run:
    difficulty = catalogue.difficulty_at(rank)
    hero = catalogue.HEROES[hero_name]
    hero = hero._replace(hp=hero.hp - difficulty.wound)
    boss = deal_boss(seed, difficulty)
    no_fight = new_fight(hero, boss, roll_size=0, hp=hero.hp)
    return at_fork(Run(seed, difficulty, hero, boss, hp=hero.hp, fight=no_fight), stop=1)


def at_fork(run: Run, stop: int) -> Run:
    run = run._replace(stop=stop, phase="fork")
    if stop == BOSS_STOP:
        return run._replace(roads=(Road(run.boss),))
    return run._replace(roads=deal_roads(run.seed, stop, run.difficulty, run.hero))


def moves(run: Run) -> list[str]:
    if run.phase == "fork":
        return [f"fight {road.enemy.name}" for road in run.roads]
    if run.phase == "camp":
        return camp_moves(run)
    fight = run.fight
    places = [move_for(fight, placement) for placement in placements(fight)]
    rerolls = [f"reroll {die}" for die in sorted(set(fight.dice))] if fight.rerolls else []
    return [*places, *rerolls, "end"]


def camp_moves(run: Run) -> list[str]:
    takes = []
    for new in run.loot:
        if run.has_room_for(new):
            takes.append(f"take {new.name}")
        else:
            takes += [f"take {new.name} for {old.name}" for old in run.hero.gear]
    upgrades = [f"upgrade {piece.name}" for piece in run.hero.gear if not piece.is_upgraded]
    return [*takes, *upgrades, "rest"]


def play(run: Run, move: str) -> Run:
    """The run after one legal move."""
    run = run.holding_nothing()
    if run.phase == "fork":
        road = run.roads[moves(run).index(move)]
        fight = new_fight(run.hero, road.enemy, run.roll_size, run.hp)
        return with_fight(run._replace(phase="fight", roads=(road,)), rolled(run, fight))
    if run.phase == "camp":
        return at_fork(camped(run, move), run.stop + 1)
    if move == "end":
        fight = end_round(run.fight)
        return with_fight(run, fight if fight.is_over else rolled(run, fight))
    name, die = move.split()
    if name == "reroll":
        dice = dice_for(run.seed, run.stop, f"reroll {run.fight.round} {run.fight.rerolls}")
        return with_fight(run, run.fight.rerolling(int(die)).with_dice([dice.choice(FACES)]))
    return with_fight(run, place(run.fight, run.hero.slot_of(name), int(die)))


def rolled(run: Run, fight: Fight) -> Fight:
    """Start a round. A boss that has lost half of its hp gains its other traits now."""
    enemy = fight.enemy
    if enemy.cornered and fight.enemy_hp <= enemy.hp / 2:
        enemy = enemy._replace(**dict(enemy.cornered), cornered=())
        fight = fight._replace(enemy=enemy)
    dice = dice_for(run.seed, run.stop, f"round {fight.round}")
    return start_round(fight, [dice.choice(FACES) for _ in range(fight.roll_size)])


def with_fight(run: Run, fight: Fight) -> Run:
    """The run with its fight as it now stands, which may be lost or won."""
    run = run._replace(fight=fight, hp=fight.hp)
    if fight.hp == 0:
        return run._replace(outcome="died")
    if fight.enemy_hp > 0:
        return run
    run = run.healed(run.difficulty.recovery)
    if fight.enemy_hp == 0:
        run = run.healed(CLEAN_KILL)
    if run.stop == BOSS_STOP:
        return run._replace(outcome="won", score=run.score + BOSS_POINTS + run.hp)
    points = FIERCE_POINTS if run.roads[0].is_fierce else WIN_POINTS
    return run._replace(phase="camp", score=run.score + points)


def camped(run: Run, move: str) -> Run:
    """The run after a move at camp, before it goes on to the next stop."""
    gear = list(run.hero.gear)
    trinkets = list(run.hero.trinkets)
    loot = {piece.name: piece for piece in run.loot}
    match move.split():
        case ["rest"]:
            return run.healed(run.difficulty.rest)
        case ["take", new] if loot[new].is_trinket:
            trinkets.append(loot[new])
        case ["take", new]:
            gear.append(loot[new])
        case ["take", new, "for", old]:
            gear[run.hero.slot_of(old)] = loot[new]
        case ["upgrade", name]:
            gear[run.hero.slot_of(name)] = catalogue.gear_called(name, is_upgraded=True)
    hero = run.hero._replace(gear=tuple(gear), trinkets=tuple(trinkets))
    return run._replace(hero=hero)
