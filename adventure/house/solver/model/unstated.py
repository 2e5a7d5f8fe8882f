"""What can matter to a game although no condition names it: light, wounds, weapons and clothes.

Each function is given what has been found to matter so far, and says what that implies.
"""

from adventure.house import facts
from adventure.house.engine.combat import is_gear_all_gain
from adventure.house.facts import HP, SET, Fact, Facts
from adventure.house.solver.model.findings import Findings


def does_light_matter(found: Findings) -> bool:
    """An item that matters may have to be picked up in a dark room."""
    has_dark_room = any(room.dark is not None for room in found.world.rooms.values())
    return has_dark_room and bool(found.items())


def wanted_for_light(found: Findings) -> list[Fact]:
    """The player may want a room not to be dark at all, or else a light to be switched on."""
    world = found.world
    wanted: list[Fact] = []
    for room in world.rooms.values():
        wanted += facts.opposites(room.dark or ())
    for light in world.lights:
        wanted += world.items[light].when_lit
    return wanted


def do_wounds_matter(found: Findings) -> bool:
    """They do if they can add up. A single fight, begun at full hp, is simply won or lost."""
    world = found.world
    if not world.player:
        return False
    effects = [fact for rule in world.rules_and_events for fact in rule.possible_effects]
    has_traps = any(fact.counter == HP and fact.sign != "+" for fact in effects)
    enemy_can_return = any(fact.item in world.enemies and not fact.negated for fact in effects)
    has_second_fight = has_fight(found) and (len(world.enemies) > 1 or enemy_can_return)
    return has_traps or has_second_fight


def wanted_for_fights(found: Findings) -> Facts:
    """The player wants their weapons and armour, which are their *gear*, to be in use."""
    if not has_fight(found):
        return ()
    gear = tuple(item.in_use for item in found.world.gear)
    # It can be better to fight without it: a rule may ask for low hp, or the gear may be cursed.
    is_hp_tested = any(fact.counter == HP for fact in found.wanted)
    if is_hp_tested or not is_gear_all_gain(found.world):
        return gear + facts.opposites(gear)
    return gear


def has_fight(found: Findings) -> bool:
    return any(action.is_fight for action in found.thing_actions.values())


def wanted_for_undressing(found: Findings, variable: str) -> Facts:
    """If "coat worn" matters and a rule may block "remove coat", only a drop may get it off."""
    item = found.world.flag_owners.get(Fact(variable, SET))
    if item and variable == facts.is_worn(item).flag and found.rivals.rules_for(f"remove {item}"):
        return (facts.carried(item).opposite(),)
    return ()
