"""A whole run. At each stop the hero picks a road, wins its fight, and then camps.

    "fork" ──► "fight" ──► "camp" ──► the next stop's "fork"

Each roll and each deal has dice of its own, seeded by the game's seed and by where it happens. So
two players of one seed get the same dice in the same round, whatever they did before it.
"""

from typing import Literal, NamedTuple

from adventure.battle.gauntlet import fight as fights
from adventure.battle.gauntlet.catalogue import (
    FACES,
    Effect,
    Enemy,
    Gear,
    Hero,
    Terms,
    data_of,
    enemies_in,
    gear_called,
    hero_called,
    loot_names,
    terms_at,
)
from adventure.battle.gauntlet.fight import Arena, Fight, Placement
from adventure.core.rules import Outcome
from adventure.dice import Dice

SLOTS = 5
BOSS_STOP = 8
FIERCE = 112  # A fierce enemy has this percentage of the usual hp and blows.
TRINKET_STOP = 3  # From this stop on, each road has a trinket.
TWIST_STOP = 5  # From this stop on, every enemy has a twist. Before it, only a fierce one has.
WIN_POINTS, FIERCE_POINTS, BOSS_POINTS = 10, 15, 30


class Road(NamedTuple):
    enemy: Enemy
    loot: tuple[Gear, ...] = ()
    is_fierce: bool = False


class Run(NamedTuple):
    """The state of a game."""

    seed: str
    hero: Hero
    terms: Terms
    boss: Enemy
    hp: int
    stop: int = 1
    phase: Literal["fork", "fight", "camp"] = "fork"
    roads: tuple[Road, ...] = ()  # Once a road has been chosen, it is the only one here.
    fight: Fight = Fight(0, 0, (), ())
    score: int = 0
    outcome: Outcome | None = None
    held: int = 0  # The player has picked up this die, or this piece of loot, counting from 1.

    @property
    def dice(self) -> int:
        return int(data_of("run")["stops"][self.stop - 1]["dice"])

    @property
    def arena(self) -> Arena:
        return Arena(self.hero, self.roads[0].enemy, self.dice)


def new_run(seed: str, hero_name: str, rank: int) -> Run:
    hero, terms = hero_called(hero_name), terms_at(rank)
    hero = hero._replace(hp=hero.hp - terms.wound)
    boss = Dice(f"{seed}\nboss").choice(enemies_in("bosses"))
    boss = grown(boss, BOSS_STOP, terms, 100 + terms.extra_boss)
    return at_fork(Run(seed, hero, terms, boss, hero.hp))


def moves(run: Run) -> list[str]:
    gear = run.hero.gear
    if run.phase == "fork":
        return [f"fight {road.enemy.name}" for road in run.roads]
    if run.phase == "camp":
        takes = [move for new in run.roads[0].loot for move in ways_to_take(run, new)]
        upgrades = [f"upgrade {piece.name}" for piece in gear if not piece.is_upgraded]
        return [*takes, *upgrades, "rest"]
    places = [move_for(run, placement) for placement in fights.placements(run.arena, run.fight)]
    rerolls = [f"reroll {die}" for die in dict.fromkeys(run.fight.dice) if run.fight.rerolls]
    return [*places, *rerolls, "end"]


def has_room(run: Run, new: Gear) -> bool:
    return new.is_trinket or len(run.hero.gear) < SLOTS


def ways_to_take(run: Run, new: Gear) -> list[str]:
    if has_room(run, new):
        return [f"take {new.name}"]
    return [f"take {new.name} for {old.name}" for old in run.hero.gear]


def move_for(run: Run, placement: Placement) -> str:
    return f"{run.hero.gear[placement.slot].name} {placement.die}"


def play(run: Run, move: str) -> Run:
    run = run._replace(held=0)
    if run.phase == "fork":
        road = run.roads[moves(run).index(move)]
        run = run._replace(phase="fight", roads=(road,))
        return rolled(run, fights.new_fight(run.arena, run.hp))
    if run.phase == "camp":
        return at_fork(camped(run, move)._replace(stop=run.stop + 1))

    word, _, die = move.partition(" ")
    if word == "end":
        fight = fights.end_round(run.arena, run.fight)
        return settled(run, fight) if fight.is_over else rolled(run, fight)
    if word == "reroll":
        new = dice_for(run, f"reroll {run.fight.round} {run.fight.rerolls}").choice(FACES)
        return run._replace(fight=fights.reroll(run.fight, int(die), new))
    placement = Placement(slot_of(run, word), int(die))
    return settled(run, fights.place(run.arena, run.fight, placement))


def slot_of(run: Run, name: str) -> int:
    return [piece.name for piece in run.hero.gear].index(name)


def dice_for(run: Run, purpose: str) -> Dice:
    return Dice(f"{run.seed}\nstop {run.stop}\n{purpose}")


def rolled(run: Run, fight: Fight) -> Run:
    """Start a round. A boss that has lost half of its hp shows its other traits now."""
    enemy = run.arena.enemy
    if enemy.cornered and 2 * fight.enemy_hp <= enemy.hp:
        run = run._replace(roads=(Road(enemy._replace(**dict(enemy.cornered), cornered=())),))
    dice = dice_for(run, f"round {fight.round}")
    return settled(run, fights.new_round(fight, [dice.choice(FACES) for _ in range(run.dice)]))


def settled(run: Run, fight: Fight) -> Run:
    """The run with its fight as it now stands, which may be lost or won."""
    run = run._replace(fight=fight, hp=fight.hp)
    if fight.hp == 0:
        return run._replace(outcome="died")
    if fight.enemy_hp > 0:
        return run
    run = healed(run, run.terms.recovery + (fights.CLEAN_KILL if fight.enemy_hp == 0 else 0))
    if run.stop == BOSS_STOP:
        return run._replace(outcome="won", score=run.score + BOSS_POINTS + run.hp)
    points = FIERCE_POINTS if run.roads[0].is_fierce else WIN_POINTS
    return run._replace(phase="camp", score=run.score + points)


def healed(run: Run, hp: int) -> Run:
    return run._replace(hp=min(run.hero.hp, run.hp + hp))


def camped(run: Run, move: str) -> Run:
    gear, trinkets = list(run.hero.gear), list(run.hero.trinkets)
    loot = {piece.name: piece for piece in run.roads[0].loot}
    match move.split():
        case ["take", new] if loot[new].is_trinket:
            trinkets.append(loot[new])
        case ["take", new]:
            gear.append(loot[new])
        case ["take", new, "for", old]:
            gear[slot_of(run, old)] = loot[new]
        case ["upgrade", name]:
            gear[slot_of(run, name)] = gear_called(name, is_upgraded=True)
        case _:
            return healed(run, run.terms.rest)
    return run._replace(hero=run.hero._replace(gear=tuple(gear), trinkets=tuple(trinkets)))


def at_fork(run: Run) -> Run:
    """Deal two roads, each with two pieces of loot. The second is fierce, and its loot upgraded."""
    if run.stop == BOSS_STOP:
        return run._replace(phase="fork", roads=(Road(run.boss),))
    # Every stop shuffles the enemies alike and takes the next two, so that none comes twice.
    enemies = Dice(f"{run.seed}\nenemies").shuffled(enemies_in("enemies"))[2 * (run.stop - 1) :]
    roads = []
    for is_fierce, names in zip((False, True), loot_on_offer(run), strict=True):
        enemy = grown(enemies.pop(0), run.stop, run.terms, FIERCE if is_fierce else 100)
        if is_fierce or run.stop >= TWIST_STOP:
            enemy = twisted(enemy, dice_for(run, enemy.name))
        loot = tuple(gear_called(name, is_upgraded=is_fierce) for name in names)
        roads.append(Road(enemy, loot, is_fierce))
    return run._replace(phase="fork", roads=tuple(roads))


def loot_on_offer(run: Run) -> list[tuple[str, str]]:
    """Name two things for each road, none of which the hero has."""
    owned = [piece.name for piece in run.hero.belongings]
    names = [name for name in dice_for(run, "loot").shuffled(loot_names()) if name not in owned]
    trinkets = [name for name in names if gear_called(name).is_trinket]
    pieces = [name for name in names if name not in trinkets]
    others = trinkets if run.stop >= TRINKET_STOP else pieces[2:]
    return [(pieces[0], others[0]), (pieces[1], others[1])]


def twisted(enemy: Enemy, dice: Dice) -> Enemy:
    """Give an enemy one more trait, of a kind that it lacks."""
    twists = data_of("enemies")["twists"]
    new = [twist for twist in twists if not any(getattr(enemy, trait) for trait in twist)]
    return enemy._replace(**dice.choice(new))


def grown(enemy: Enemy, stop: int, terms: Terms, percent: int = 100) -> Enemy:
    """An enemy at the size that it has at this stop, and then at a percentage of that."""
    sizes = data_of("run")["stops"][stop - 1]
    hp_percent = sizes["hp"] * (percent + terms.extra_hp) // 100
    blow_percent = sizes["blows"] * percent // 100

    def grown_effect(effect: Effect) -> Effect:
        # A blow must keep up with the hero's block. Any other number is set against damage.
        if effect.verb not in fights.BLOWS:
            return effect._replace(plus=effect.plus * hp_percent // 100)
        return effect._replace(plus=effect.plus * blow_percent // 100)

    does = tuple(tuple(map(grown_effect, action)) for action in enemy.does)
    hp = enemy.hp * hp_percent // 100
    fury = enemy.fury * blow_percent // 100 + terms.extra_fury
    return enemy._replace(hp=hp, does=does, fury=fury)
