"""How the gauntlet is set up, and which classes make it up."""

from adventure.battle.gauntlet.coach.adviser import GauntletAdviser
from adventure.battle.gauntlet.rules import Gauntlet
from adventure.battle.gauntlet.view.plain import GauntletPlain
from adventure.battle.gauntlet.view.scene import gauntlet_scene
from adventure.battle.kinds import Kind, Options
from adventure.core.rules import Json


def new_gauntlet(name: str, seed: str, options: Options) -> Gauntlet:
    return Gauntlet(options.get("hero", "knight"), options.get("rank", 0))


def restore(setup: Json) -> Gauntlet:
    return Gauntlet(setup["hero"], setup["rank"])


KIND = Kind(
    new_rules=new_gauntlet,
    restore=restore,
    adviser=lambda rules: GauntletAdviser(),
    plain=GauntletPlain,
    view=gauntlet_scene,
)
