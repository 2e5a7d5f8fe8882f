"""Where the player could leave an item lying, and what it would take to pick it up again.

A *stray* is an item that has been dropped where the search did not try to drop it. The *helpers*
of a move are the items that it may need in hand.

A set of drops is a whole number, with a bit for each item in each place, so that `|` and `&` deal
with them all at once. With a key and a lamp, and the rooms Hall and Den, the bits from the lowest
up are: key in Hall, key in Den, lamp in Hall, lamp in Den. A set of items is the set of all their
drops, so the lamp is 0b1100.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import product

from adventure.house.engine.built_in import putting
from adventure.house.engine.rulebook import commands_of
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, IN_HAND, Fact, carried, carried_in, inside
from adventure.house.solver.model.changes import Change
from adventure.house.solver.model.findings import Drop
from adventure.house.solver.model.space import Space
from adventure.house.solver.model.views import room_of


def without(drops: int, others: int) -> int:
    return drops & ~others


class Strays:
    def __init__(self, space: Space, items: list[str]) -> None:
        self.space, self.machine, self.world = space, space.machine, space.world
        self.items, self.places = items, [*self.world.rooms, *map(inside, self.world.containers)]
        self.first_bit = {item: number * len(self.places) for number, item in enumerate(items)}
        self.place_number = {place: number for number, place in enumerate(self.places)}
        self.helpers_of_move = cache(self.find_helpers)
        self.everything = self.bits(items)

    def bit(self, item: str, place: str) -> int:
        return 1 << (self.first_bit[item] + self.place_number[place])

    def bits(self, items: Iterable[str]) -> int:
        """All the drops of these items. Those that cannot stray are ignored."""
        every_place = (1 << len(self.places)) - 1
        return sum(every_place << self.first_bit[item] for item in self.first_bit.keys() & items)

    def drops_in(self, bits: int) -> list[Drop]:
        digits = zip(product(self.items, self.places), reversed(f"{bits:b}"), strict=False)
        return [drop for drop, digit in digits if digit == "1"]

    def drops_and_takes(self, position: Position) -> tuple[int, dict[int, int]]:
        """The drops that can be made here, and those that can be undone here, by their helpers."""
        room = position.room
        drops = 0
        takes: dict[int, int] = defaultdict(int)
        relevance, containers = self.space.relevance, self.world.containers
        near = [one for one in containers if room_of(relevance, inside(one)) in (room, ANYWHERE)]
        for item in self.items:
            moves = {inside(holder): putting(self.world, item, holder) for holder in near}
            moves[room] = f"drop {item}"
            take = f"take {item}"
            helpers = without(self.helpers_of_move(room, take), self.bits([item]))
            for place, move in moves.items():
                is_searched = (item, place) in self.space.drops
                if not is_searched and self.can_make(move, position, carried(item)):
                    drops |= self.bit(item, place)
                if self.can_make(take, position, Fact(item, place)):
                    takes[helpers] |= self.bit(item, place)
        return drops, takes

    def can_make(self, move: str, position: Position, given: Fact) -> bool:
        """Whether a built-in move could be made here if the fact held, with no rule blocking it."""
        there = self.machine.variables.after(position, (given,))
        return bool(self.machine.built_in_action(there, move)) and not self.machine.rules.for_move(
            there, move
        )

    def needs_of(self, change: Change) -> int:
        """The items that a move cannot be made without."""
        return self.bits(carried_in(change.action.needs))

    def helpers_of(self, change: Change) -> int:
        action = change.action
        gear = [item.name for item in self.world.gear] if action.is_fight else []
        helpers = self.needs_of(change) | self.bits([action.thing, *gear])
        for move in commands_of(action.rule) if action.rule else [action.move]:
            helpers |= self.helpers_of_move(change.room, move)
        return helpers

    def find_helpers(self, room: str, move: str) -> int:
        """Without these, a rule might block the move, or it might be too dark for it."""
        wanted, fitting = self.space.relevance.wanted, self.machine.rules.parser.rules_for(move)
        facts: list[Fact] = []
        for item in self.items:
            for number in fitting & wanted.get(carried(item), set()):
                facts += self.world.rules[number].when
        dark = self.world.rooms[room].dark
        if dark is not None and self.needs_light(move):
            facts += [*dark, *(carried(light).opposite() for light in self.world.lights)]
        return self.bits(fact.item for fact in facts if fact.negated and fact.value == IN_HAND)

    def needs_light(self, move: str) -> bool:
        verb, _, name = move.partition(" ")
        if verb == "take":  # A light without a switch shines where it lies.
            return name not in self.world.lights or self.world.items[name].switch
        return verb == "put" or move in self.machine.thing_actions
