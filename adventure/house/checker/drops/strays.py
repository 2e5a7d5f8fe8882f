"""Where the player could leave an item lying, and what it would take to pick it up again.

A *stray* is an item that has been dropped where the search did not try to drop it. The *helpers*
of a move are the items that it may need in hand: a lamp is a helper for "take key" in a dark room.
`Drops` and `Items` are sets, kept as the bits of a number (see dropsets.py).
"""

from collections import defaultdict
from functools import cache

from adventure.house.checker.drops.dropsets import NONE, Drops, DropSets, Items, without
from adventure.house.engine.built_in import putting
from adventure.house.engine.rulebook import commands_of
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, Fact, Facts, carried, carried_in, inside, opposites
from adventure.house.solver.model.changes import Change
from adventure.house.solver.model.space import Space
from adventure.house.solver.model.views import room_of
from adventure.house.world import Rule


class Strays:
    def __init__(self, space: Space, items: list[str]) -> None:
        self.space = space
        self.machine = space.machine
        self.world = space.world
        self.items = items  # These are the items that could stray.
        self.sets = DropSets(items, [*self.world.rooms, *map(inside, self.world.containers)])
        self.helpers_in_room = cache(self.find_helpers_in_room)  # Millions of edges ask the same.

    def containers_near(self, room: str) -> list[str]:
        """Those that stand in this room, and those that can be carried to any."""
        rooms = {one: room_of(self.space.relevance, inside(one)) for one in self.world.containers}
        return [container for container in rooms if rooms[container] in (room, ANYWHERE)]

    def drops_from(self, position: Position) -> Drops:
        """The drops that could be made here with every item in hand, and that are not searched."""
        containers = self.containers_near(position.room)
        drops = NONE
        for item in self.items:
            moves = {inside(holder): putting(self.world, item, holder) for holder in containers}
            moves[position.room] = f"drop {item}"
            for place, move in moves.items():
                is_searched = (item, place) in self.space.drops
                if not is_searched and self.can_make(move, position, given=carried(item)):
                    drops |= self.sets.of_drop(item, place)
        return drops

    def takes_from(self, position: Position) -> dict[Items, Drops]:
        """The drops that could be picked up here, grouped by the helpers that this may need."""
        places = [*map(inside, self.containers_near(position.room)), position.room]
        takes: dict[Items, Drops] = defaultdict(int)
        for item in self.items:
            take = f"take {item}"
            helpers = without(self.helpers_in_room(position.room, take), self.sets.of_items([item]))
            for place in places:
                if self.can_make(take, position, given=Fact(item, place)):
                    takes[helpers] |= self.sets.of_drop(item, place)
        return takes

    def can_make(self, move: str, position: Position, given: Fact) -> bool:
        """Whether a built-in move could be made here if the fact held, with no rule blocking it."""
        there = self.machine.variables.after(position, (given,))
        if not self.machine.built_in_action(there, move):
            return False
        return not self.machine.rules.for_move(there, move)

    def needs_of(self, change: Change) -> Items:
        """The items that a move cannot be made without."""
        return self.sets.of_items(carried_in(change.action.needs))

    def helpers_of(self, change: Change) -> Items:
        """What a move needs, what it is done to, any gear for a fight, and what may unblock it."""
        action = change.action
        gear = [item.name for item in self.world.gear] if action.is_fight else []
        helpers = self.needs_of(change) | self.sets.of_items([action.thing, *gear])
        commands = commands_of(action.rule) if action.rule else [action.move]
        for command in commands:
            helpers |= self.helpers_in_room(change.room, command)
        return helpers

    def find_helpers_in_room(self, room: str, move: str) -> Items:
        """A rule with "if not lamp" may block the move, and so may the dark. Then a lamp helps."""
        helpers = []
        for rule in self.rules_that_want_items(move):
            helpers += missed_in(rule.when)
        dark_when = self.world.rooms[room].dark
        if dark_when is not None and self.needs_light(move):
            helpers += [*missed_in(dark_when), *self.world.lights]
        return self.sets.of_items(helpers)

    def rules_that_want_items(self, move: str) -> list[Rule]:
        """The rules for a move that make the player want to have one of our items in hand."""
        fitting = self.machine.rules.parser.rules_for(move)
        numbers: set[int] = set()
        for item in self.items:
            numbers |= fitting & self.space.relevance.wanted.get(carried(item), set())
        return [self.world.rules[number] for number in numbers]

    def needs_light(self, move: str) -> bool:
        verb, _, name = move.partition(" ")
        if verb == "take":  # A light without a switch shines where it lies.
            return name not in self.world.lights or self.world.items[name].switch
        return verb == "put" or move in self.machine.thing_actions


def missed_in(conditions: Facts) -> list[str]:
    """The items that these conditions ask the player not to have, as "not lamp" does."""
    return carried_in(opposites(conditions))
