"""Whether dropping something can make a dead end, without trying every drop in every room.

A search tries only the drops that can help. An item that is dropped anywhere else is a *stray*.
Suppose that the search found no dead end, and that every stray can always be fetched again. Then
there is no dead end at all, since the player can always get back to a position that was searched.

That is tested in four steps. The *helpers* of a move are the items that it may need in hand.

1. Positions that differ only by a free walk are merged into *regions*.
2. Each region notes what can be dropped in its rooms, and what could be picked up there.
3. What may have been dropped spreads onwards along the moves, and what can be fetched spreads back.
4. A drop that reaches a region and cannot be fetched from there is a risk, which is then searched.

A set of items is an integer with a bit for each. A set of drops has such a row for each room. With
the items key and lamp, and the rooms Hall and Den, 0b10_01 is the key in the Hall and the lamp in
the Den. So one `|` or `&` deals with every item in every room.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from adventure.house.facts import ANYWHERE, ENDING, HERE, IN_HAND, Fact, carried, carried_in
from adventure.house.machine import commands_of
from adventure.house.solver.relevance import Drop
from adventure.house.solver.search import Search
from adventure.house.solver.space import Step
from adventure.house.variables import Position

Flows = dict[int, list[tuple[int, int]]]  # From each region, these lead to others, with some bits.
BITS_PER_STEP = 300  # Each unit of a search's budget allows this many bits in the sets of drops.


class Risks(NamedTuple):
    drops: set[Drop]  # These are to be searched next. There are none if every drop is safe.
    suspect: Position | None = None  # This is probably a dead end.


def risky_drops(search: Search) -> Risks | None:
    """None means that there are too many positions to tell."""
    space, world, searched = search.space, search.space.world, len(search.positions)
    items = [item for item in space.relevance.items if space.can_stray(item)]
    # With a stray that the goal needs, the game would go on where the search has stopped.
    prizes = set(carried_in(world.goal_facts)).intersection(items)
    for number in search.wins if prizes else ():  # The list grows as it is walked.
        if not space.machine.variables.value(search.positions[number], ENDING):
            search.expand(number)
            search.run()
    size = len({position.things for position in search.positions}) * len(items) * len(world.rooms)
    if not search.is_complete or size > BITS_PER_STEP * search.budget:
        return None
    if len(search.positions) > searched and search.first_dead_end() is not None:
        return Risks({(item, ANYWHERE) for item in prizes})
    return Strays(search, items).risks() if items else Risks(set())


class Strays:
    def __init__(self, search: Search, items: list[str]) -> None:
        self.search, self.space, self.machine = search, search.space, search.space.machine
        self.items, self.world, self.rooms = items, self.space.world, list(self.space.world.rooms)
        self.bit_of = {item: 1 << number for number, item in enumerate(items)}
        self.row_of = {room: number * len(items) for number, room in enumerate(self.rooms)}
        self.everything = self.bits(items)
        self.anywhere = cache(self.in_every_room)
        self.helpers_for = cache(self.helpers_of_move)
        self.helpers = {step: self.helpers_of_step(step) for step in set(search.steps)}
        self.region_of, self.losses = self.regions(), set(search.losses)

        self.held: dict[int, int] = {}  # For each region, these items are carried.
        self.dropped: dict[int, int] = defaultdict(int)  # These drops can be made there.
        self.fetches: dict[tuple[int, int], int] = defaultdict(int)  # A key has the helpers too.
        self.survey()

    def bits(self, items: Iterable[str]) -> int:
        return sum(self.bit_of[item] for item in self.bit_of.keys() & items)

    def in_every_room(self, items: int) -> int:
        """Repeat one row of bits for each room."""
        return int(f"{items:0{len(self.items)}b}" * len(self.rooms), 2)

    def drops_in(self, bits: int) -> list[Drop]:
        numbers = (number for number, bit in enumerate(reversed(f"{bits:b}")) if bit == "1")
        size = len(self.items)
        return [(self.items[number % size], self.rooms[number // size]) for number in numbers]

    def risks(self) -> Risks:
        onwards, backwards = self.flows()
        possible = spread(self.dropped, onwards)

        def stranded(safe: int) -> dict[int, int]:
            fetchable = self.fetchable(backwards, safe)
            return {region: possible[region] & ~fetchable[region] for region in self.held}

        # A drop that cannot be fetched even with all the other items is nearly sure to be fatal.
        for region, lost in stranded(self.everything).items():
            for item, room in self.drops_in(lost):
                there = Position(room, self.search.positions[region].things)
                suspect = self.machine.variables.after(there, (Fact(item, HERE),))
                return Risks({(item, room)}, suspect)
        # If a rule asks that an item is not here, then it matters just where that item lies.
        wanted = self.space.relevance.wanted
        if fussy := [item for item in self.items if Fact(item, HERE).opposite() in wanted]:
            return Risks({(item, ANYWHERE) for item in fussy})
        # An item is safe if it can be fetched with the help of safe items alone.
        safe = 0
        while risks := self.drops_in(reduce(or_, stranded(safe).values())):
            safe, before = self.everything & ~self.bits(item for item, _ in risks), safe
            if safe == before:  # No more can be proved safe, so one item's drops are searched.
                return Risks({(item, room) for item, room in risks if item == risks[0][0]})
        return Risks(set())

    def regions(self) -> list[int]:
        """A region is positions that the player can walk between, both ways, with empty hands."""
        search, walks = self.search, list[list[int]]([] for _ in self.search.positions)
        wins = set(search.wins)
        for source, target, step in zip(search.sources, search.targets, search.steps, strict=True):
            if not (step.written or self.helpers[step] or source in wins):
                walks[source].append(target)
        # A region has the number of its first position. Until it is found, a position has -1.
        region_of = [-1] * len(walks)
        for first in (number for number, region in enumerate(region_of) if region < 0):
            region_of[first], queue = first, [first]
            for number in queue:
                for other in walks[number]:
                    if region_of[other] < 0 and number in walks[other]:
                        region_of[other] = first
                        queue.append(other)
        return region_of

    def survey(self) -> None:
        """Note what can be dropped in each region, and what can be picked up again there."""
        known: dict[object, tuple[int, dict[int, int]]] = {}
        for position, region in zip(self.search.positions, self.region_of, strict=True):
            if region not in self.held:
                self.held[region] = self.bits(self.machine.items_in(position, IN_HAND))
                self.fetches[region, 0] = self.anywhere(self.everything & ~self.held[region])
            if (view := self.space.view(position)) not in known:
                known[view] = self.drops_and_takes(position)
            (drops, takes), row = known[view], self.row_of[position.room]
            if region not in self.losses:
                self.dropped[region] |= (drops & self.held[region]) << row
            for helpers, bits in takes.items():
                self.fetches[region, helpers & self.held[region]] |= bits << row
        for region in self.search.wins:  # A win makes up for any stray that it does not need.
            is_by_rule = self.machine.variables.value(self.search.positions[region], ENDING)
            helpers = 0 if is_by_rule else self.bits(carried_in(self.world.goal_facts))
            self.fetches[region, helpers] |= self.anywhere(self.everything)

    def drops_and_takes(self, position: Position) -> tuple[int, dict[int, int]]:
        """The items that can be dropped in this room, and those that can be taken, by helpers."""
        machine, room, drops, takes = self.machine, position.room, 0, defaultdict[int, int](int)
        for item, bit in self.bit_of.items():
            take = f"take {item}"
            holding = machine.variables.after(position, (carried(item),))
            is_searched = (item, room) in self.space.drops
            if not is_searched and not machine.rule_for(holding, f"drop {item}"):
                drops |= bit
            lying = machine.variables.after(position, (Fact(item, HERE),))
            if machine.built_in(lying, take) and not machine.rule_for(lying, take):
                takes[self.helpers_for(room, take) & ~bit] |= bit
        return drops, takes

    def helpers_of_step(self, step: Step) -> int:
        action = step.action
        moves = commands_of(action.rule) if action.rule else [action.move]
        helpers = (self.helpers_for(step.room, move) for move in moves)
        return reduce(or_, helpers, self.bits(carried_in(action.needs)))

    def helpers_of_move(self, room: str, move: str) -> int:
        """Without these, it might be too dark for the move, or a rule might take its place."""
        wanted, fitting = self.space.relevance.wanted, self.machine.phrases.rules_for(move)
        numbers = set[int]()
        for item in self.items:
            numbers |= fitting & wanted.get(carried(item), set())
        facts = [fact for number in numbers for fact in self.world.rules[number].when]
        verb, _, item = move.partition(" ")
        dark, lights = self.world.rooms[room].dark, self.world.lights
        if verb == "take" and dark is not None and item not in lights:
            facts += [*dark, *(carried(light).opposite() for light in lights)]
        return self.bits(fact.item for fact in facts if fact.negated and fact.value == IN_HAND)

    def flows(self) -> tuple[Flows, Flows]:
        """Onwards go the drops that stay possible. Backwards go the helpers that an edge needs."""
        search, region_of = self.search, self.region_of
        onwards, backwards = defaultdict(list), defaultdict(list)
        needs = {step: self.bits(carried_in(step.action.needs)) for step in self.helpers}
        for source, target, step in zip(search.sources, search.targets, search.steps, strict=True):
            here, there = region_of[source], region_of[target]
            if here != there and there not in self.losses:
                onwards[here].append((there, self.anywhere(self.held[there] & ~needs[step])))
                backwards[there].append((here, self.helpers[step] & self.held[here]))
        return onwards, backwards

    def fetchable(self, backwards: Flows, safe: int) -> dict[int, int]:
        """For each region, the drops that can be fetched with the help of the safe items."""
        at_once = defaultdict[int, int](int)
        for (region, helpers), drops in self.fetches.items():
            if not helpers & ~safe:
                at_once[region] |= drops & ~self.anywhere(helpers)
        usable = {
            there: [
                (here, self.anywhere(self.everything ^ helpers))
                for here, helpers in edges
                if not helpers & ~safe
            ]
            for there, edges in backwards.items()
        }
        return spread(at_once, usable)


def spread(start: dict[int, int], flows: Flows) -> dict[int, int]:
    """Let each region's bits flow to its neighbours, until nothing changes."""
    bits, queue, is_queued = defaultdict(int, start), list(start), set(start)
    for region in queue:
        is_queued.remove(region)
        for other, passing in flows.get(region, ()):
            if new := bits[region] & passing & ~bits[other]:
                bits[other] |= new
                if other not in is_queued:
                    is_queued.add(other)
                    queue.append(other)
    return bits
