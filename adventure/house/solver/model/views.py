"""Remembering what can happen in a room, for all the positions that look the same from there.

What can be done in the kitchen does not depend on a lever in the attic. A position's *view* is its
room, with only those variables that make a difference there. Working out an answer once for each
view, and not for each position, makes a search ten times as quick.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Generic, TypeVar

from adventure.house import facts
from adventure.house.engine.action import Action
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, COUNTER, ENDING, FALLS, HERE, HP, INSIDE, PLAYER
from adventure.house.solver.budget import Budget
from adventure.house.solver.model.findings import Drop, is_event
from adventure.house.solver.model.relevance import Relevance

MAX_KNOWN = 50_000  # A memo keeps so many answers at a time, to bound the memory.

T = TypeVar("T")
ByRoom = dict[str, set[str]]  # Each room has some variables. Those of ANYWHERE count everywhere.


class Memo(Generic[T]):
    """A function of a position, which is called only once for each view."""

    def __init__(
        self, function: Callable[[Position, Budget], T], relevance: Relevance, by_room: ByRoom
    ) -> None:
        self.function = function
        bits_of = relevance.machine.variables.bits_of
        shared = bits_of(by_room[ANYWHERE] & relevance.variables)
        self.masks = defaultdict(lambda: shared)  # Each room has the bits that its view keeps.
        for room, variables in by_room.items():
            self.masks[room] = shared | bits_of(variables & relevance.variables)
        self.known: dict[tuple[str, int], T] = {}

    def at(self, position: Position, budget: Budget) -> T:
        room, things = position
        view = room, things & self.masks[room]
        answer = self.known.get(view)
        if answer is None:
            if len(self.known) > MAX_KNOWN:
                self.known.clear()
            answer = self.function(position, budget)
            self.known[view] = answer
        return answer


def rule_variables(relevance: Relevance, numbers: Iterable[int]) -> ByRoom:
    """What these rules test, and the variables whose old values their effects build on."""
    found: ByRoom = defaultdict(set)
    for number in numbers:
        action = relevance.machine.rule_actions[number]
        builds_on = [one for one in action.possible_effects if one.counter or one.value == FALLS]
        room = facts.room_in(action.needs)
        found[room].update(fact.variable for fact in [*action.needs, *builds_on])
    return found


def event_variables(relevance: Relevance, actions: Iterable[Action]) -> ByRoom:
    """What these events test or change. If one can move the player, any may follow anywhere."""
    can_move = any(map(is_event, relevance.writers[PLAYER]))
    found: ByRoom = defaultdict(set, {ANYWHERE: {ENDING}})
    for action in actions:
        room = ANYWHERE if can_move else facts.room_in(action.needs)
        found[room].update(fact.variable for fact in action.needs + action.possible_effects)
    return found


def built_in_variables(
    relevance: Relevance, start: Position, drops: Iterable[Drop], spare_lights: Collection[str]
) -> ByRoom:
    """What the built-in moves depend on: rules that block them, locks, light and things at hand."""
    world = relevance.world
    found = rule_variables(relevance, relevance.blockers)
    for room, direction, exit in world.exits():
        if exit.needs:
            lock = (*exit.needs, facts.opened(room, direction))
            found[room].update(fact.variable for fact in lock)
    switches = [fact.variable for name in world.lights for fact in world.items[name].when_lit]
    for room in world.rooms:
        if (dark := world.rooms[room].dark) is not None:  # It is dark while these facts hold.
            found[room].update(world.lights, switches, (fact.variable for fact in dark))
    for item, place in places_of_items(relevance, start, drops):
        found[room_of(relevance, place)].add(item)
        if item in spare_lights:  # It is worth taking only if no other light is in hand.
            found[room_of(relevance, place)].update(world.lights)
    for name, container in world.containers.items():
        lid = (fact.variable for fact in container.when_open)
        found[room_of(relevance, facts.inside(name))].update([name], lid)
    for action in relevance.thing_actions.values():
        touched = action.needs + action.effects
        found[ANYWHERE].update([action.thing], (fact.variable for fact in touched))
        if action.is_fight:
            found[ANYWHERE].update([COUNTER + HP], (item.in_use.variable for item in world.gear))
    return found


def places_of_items(relevance: Relevance, start: Position, drops: Iterable[Drop]) -> Iterator[Drop]:
    """Where each item is at first, and wherever a drop, a rule, an event or a fight can put it."""
    yield from ((item, place) for item, place in drops if relevance.can_be_held(item))
    for item in relevance.items():
        yield item, relevance.machine.variables.value(start, item)
        if relevance.can_be_held(item):
            for effect in relevance.effects_on(item):
                if not effect.negated:
                    yield item, ANYWHERE if effect.value in (HERE, FALLS) else effect.value


def room_of(relevance: Relevance, place: str) -> str:
    """The inside of a container that never moves counts as part of its room."""
    if not place.startswith(INSIDE):
        return place
    holder = relevance.world.items[place.removeprefix(INSIDE)]
    stays = holder.fixed and holder.room and not relevance.writers[holder.name]
    return holder.room if stays else ANYWHERE
