"""Fights that are set up by hand, with numbers of their own, so that tuning never moves them."""

from adventure.battle.gauntlet.catalogue import Gear, Hero, read_enemy
from adventure.battle.gauntlet.effects import read_action
from adventure.battle.gauntlet.fight import new_fight
from adventure.battle.gauntlet.placing import place
from adventure.battle.gauntlet.roads import Road
from adventure.battle.gauntlet.rules import Gauntlet
from adventure.core.session import Session


def piece(does, takes="any", name="", **more):
    name = name or read_action(does)[0].verb
    return Gear(name, False, takes, read_action(does), **more)


def table(gear, dice, does=("wait",), knack="", hp=30, enemy_hp=50, **traits):
    """Gear is given as pieces, or as what each does. A piece is named after its first verb."""
    gear = tuple(piece(one) if isinstance(one, str) else one for one in gear)
    enemy = read_enemy("dummy", {"hp": enemy_hp, "does": does, **traits})
    return new_fight(Hero("knight", 30, gear, knack, ""), enemy, 3, hp).with_dice(dice)


def after(fight, *steps):
    for step in steps:
        fight = place(fight, *step)
    return fight


class Staged(Gauntlet):
    """A run that opens in such a fight."""

    def __init__(self, fight):
        super().__init__("knight", 0)
        self.fight = fight

    def start(self, seed, player):
        run = super().start(seed, player)
        road = Road(self.fight.enemy, run.loot)
        changes = {"hero": self.fight.hero, "fight": self.fight, "hp": self.fight.hp}
        return run._replace(phase="fight", roads=(road,), **changes)


def staged(*args, **options):
    return Session(Staged(table(*args, **options)), "1")
