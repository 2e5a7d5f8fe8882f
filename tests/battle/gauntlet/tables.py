"""Fights that are set up by hand, with numbers of their own, so that tuning never moves them."""

from adventure.battle.gauntlet.catalogue import Gear, Hero, read_action, read_enemy
from adventure.battle.gauntlet.fight import Arena, Placement, new_fight, place, with_dice
from adventure.battle.gauntlet.rules import Gauntlet
from adventure.battle.gauntlet.run import Road
from adventure.core.session import Session


def piece(does, takes="any", name="", **more):
    name = name or read_action(does)[0].verb
    return Gear(name, False, takes, read_action(does), **more)


def table(gear, dice, does=("wait",), knack="", hp=30, enemy_hp=50, **traits):
    """Gear is given as pieces, or as what each does. A piece is named after its first verb."""
    gear = tuple(piece(one) if isinstance(one, str) else one for one in gear)
    enemy = read_enemy("dummy", {"hp": enemy_hp, "does": does, **traits})
    arena = Arena(Hero("knight", 30, gear, knack, ""), enemy, 3)
    return arena, with_dice(new_fight(arena, hp), dice)


def after(arena, fight, *steps):
    for step in steps:
        fight = place(arena, fight, Placement(*step))
    return fight


class Staged(Gauntlet):
    """A run that opens in such a fight."""

    def __init__(self, arena, fight):
        super().__init__("knight", 0)
        self.arena, self.fight = arena, fight

    def start(self, seed, player):
        run = super().start(seed, player)
        road = Road(self.arena.enemy, run.roads[0].loot)
        changes = {"hero": self.arena.hero, "fight": self.fight, "hp": self.fight.hp}
        return run._replace(phase="fight", roads=(road,), **changes)


def staged(*args, **options):
    return Session(Staged(*table(*args, **options)), "1")
