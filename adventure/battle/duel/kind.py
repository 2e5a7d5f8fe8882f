"""How the duel is set up, and which classes make it up."""

from adventure.battle.duel.adviser import DuelAdviser
from adventure.battle.duel.plain import DuelPlain
from adventure.battle.duel.roster import roster
from adventure.battle.duel.rules import Duel
from adventure.battle.duel.view import duel_scene
from adventure.battle.kinds import Kind, Options
from adventure.core.rules import Json
from adventure.fights.fighters import Roster, fighter


def new_duel(name: str, seed: str, options: Options) -> Duel:
    return Duel(roster(**options))


def restore(setup: Json) -> Duel:
    enemies = tuple(fighter(**enemy) for enemy in setup["enemies"])
    return Duel(Roster(fighter(**setup["hero"]), enemies))


KIND = Kind(
    new_rules=new_duel,
    restore=restore,
    adviser=DuelAdviser,
    plain=DuelPlain,
    view=duel_scene,
)
