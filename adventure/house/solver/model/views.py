"""Which variables make a difference in each room, so that memo.py can ignore the others there.

It is always safe to list a variable that makes none. That only slows the search a little.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable

from adventure.house import facts
from adventure.house.engine.action import Action
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, COUNTER, ENDING, FALLS, HERE, HP, INSIDE, PLAYER, Fact
from adventure.house.solver.model.findings import Drop, is_event
from adventure.house.solver.model.memo import ByRoom
from adventure.house.solver.model.relevance import Relevance
from adventure.house.world import World


def rule_variables(relevance: Relevance, numbers: Iterable[int]) -> ByRoom:
    """What these rules test, and the variables whose old values their effects build on.

    The effect "coins + 1" builds on the coins, and loot FALLS only if its owner still has it.
    """
    found: ByRoom = defaultdict(set)
    for number in numbers:
        action = relevance.machine.rule_actions[number]
        builds_on = [one for one in action.possible_effects if one.counter or one.value == FALLS]
        room = facts.room_in(action.needs)
        found[room] |= variables_of([*action.needs, *builds_on])
    return found


def event_variables(relevance: Relevance, actions: Iterable[Action]) -> ByRoom:
    """What these events test or change. If one can move the player, any may follow anywhere."""
    can_move = any(map(is_event, relevance.writers[PLAYER]))
    found: ByRoom = defaultdict(set, {ANYWHERE: {ENDING}})
    for action in actions:
        room = ANYWHERE if can_move else facts.room_in(action.needs)
        found[room] |= variables_of(action.needs + action.possible_effects)
    return found


def built_in_variables(
    relevance: Relevance, start: Position, drops: Iterable[Drop], spare_lights: Collection[str]
) -> ByRoom:
    """What the built-in moves depend on. That starts with the rules that can block them."""
    found = rule_variables(relevance, relevance.blockers)
    add_locks(found, relevance.world)
    add_darkness(found, relevance.world)
    add_things(found, relevance)
    for item, place in places_of_items(relevance, start, drops):
        room = room_of(relevance, place)
        found[room].add(item)
        if item in spare_lights:  # It is worth taking only if no other light is in hand.
            found[room].update(relevance.world.lights)
    return found


def add_locks(found: ByRoom, world: World) -> None:
    """A walk depends on what its exit needs, and on whether its key has been spent."""
    for room, direction, exit in world.exits():
        if exit.needs:
            found[room] |= variables_of([*exit.needs, facts.opened(room, direction)])


def add_darkness(found: ByRoom, world: World) -> None:
    """In a room that can be dark, a take depends on what makes it so, and on every light."""
    lights = set(world.lights)
    for name in world.lights:
        lights |= variables_of(world.items[name].when_lit)
    for room in world.rooms.values():
        if room.dark is not None:
            found[room.name] |= lights | variables_of(room.dark)


def add_things(found: ByRoom, relevance: Relevance) -> None:
    """A put depends on a container and its lid, and a move such as "open box" on the box."""
    world = relevance.world
    for name, container in world.containers.items():
        found[room_of(relevance, facts.inside(name))] |= {name} | variables_of(container.when_open)
    for action in relevance.thing_actions.values():
        found[ANYWHERE] |= {action.thing} | variables_of(action.needs + action.effects)
        if action.is_fight:
            found[ANYWHERE] |= {COUNTER + HP} | variables_of(item.in_use for item in world.gear)


def variables_of(some_facts: Iterable[Fact]) -> set[str]:
    return {fact.variable for fact in some_facts}


def places_of_items(
    relevance: Relevance, start: Position, drops: Iterable[Drop]
) -> list[tuple[str, str]]:
    """Each item with its first place, and with any to which a drop or an effect can take it."""
    places = [(item, place) for item, place in drops if relevance.can_be_held(item)]
    for item in relevance.items():
        places.append((item, relevance.machine.variables.value(start, item)))
    for item in filter(relevance.can_be_held, relevance.items()):
        effects = [effect for effect in relevance.effects_on(item) if not effect.negated]
        places += [(item, ANYWHERE if one.value in (HERE, FALLS) else one.value) for one in effects]
    return places


def room_of(relevance: Relevance, place: str) -> str:
    """The inside of a container that never moves counts as part of its room."""
    if not place.startswith(INSIDE):
        return place
    holder = relevance.world.items[place.removeprefix(INSIDE)]
    stays = holder.fixed and holder.room and not relevance.writers[holder.name]
    return holder.room if stays else ANYWHERE
