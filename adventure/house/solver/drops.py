"""Whether dropping something can make a dead end, without trying every drop in every room.

A search tries only the drops that can help. An item that is dropped anywhere else is a *stray*.
Suppose that the search found no dead end, and that every stray can always be fetched again. Then
there is no dead end at all, since the player can always get back to a position that was searched.

So we go through the search's positions, noting where each carried item might be lying instead, and
from where it could be fetched. A set of such drops is an integer, with a bit for each.
"""

from collections import defaultdict
from collections.abc import Iterable

from adventure.house.facts import (
    ANYWHERE,
    ENDING,
    HERE,
    IN_HAND,
    Fact,
    carried_in,
    opposites,
    room_in,
)
from adventure.house.machine import commands_of
from adventure.house.solver.relevance import Drop
from adventure.house.solver.search import Search
from adventure.house.solver.space import Step
from adventure.house.variables import Position

Flows = dict[int, list[tuple[int, int]]]  # From each region, these lead to others, with some bits.


def risky_drops(search: Search) -> set[Drop] | None:
    """The drops to search next, which are none if all are safe. None means that it is not known."""
    space, variables = search.space, search.space.machine.variables
    items = [item for item in space.relevance.items if (item, ANYWHERE) not in space.drops]
    # With a stray that the goal needs, the game would go on where the search has stopped.
    prizes = set(carried_in(space.world.goal_facts)).intersection(items)
    for number in search.wins if prizes else ():  # The list grows as it is walked.
        if not variables.value(search.positions[number], ENDING):
            search.expand(number)
            search.run()
    states = {position.things for position in search.positions}
    if (
        not search.is_complete
        or len(states) * len(items) * len(space.world.rooms) > 300 * search.budget
    ):
        return None
    if prizes and search.first_dead_end() is not None:
        return {(item, ANYWHERE) for item in prizes}
    return Strays(search, items).risks() if items else set()


class Strays:
    def __init__(self, search: Search, items: list[str]) -> None:
        self.search, self.space, self.machine = search, search.space, search.space.machine
        self.items, self.world, self.rooms = items, self.space.world, list(self.space.world.rooms)
        self.room_numbers = {room: number for number, room in enumerate(self.rooms)}
        self.shifts = {item: number * len(self.rooms) for number, item in enumerate(items)}
        self.everything = self.bits(items)
        self.awkward = {item: self.awkward_rooms(item) for item in items}
        self.known: dict[object, tuple[bool, bool]] = {}

        self.helpers = {step: self.helpers_of(step) for step in set(search.steps)}
        self.region_of = self.regions()
        self.held: dict[int, int] = {}  # These are the bits of the items that a region carries.
        self.dropped: dict[int, int] = defaultdict(int)
        self.fetches: list[tuple[int, int, int]] = []  # Each is a region, drops, and their helpers.
        members = defaultdict(list)
        for position, region in zip(search.positions, self.region_of, strict=True):
            members[region].append(position.room)
        for region, rooms in members.items():
            self.survey(region, rooms)

    def bits(self, items: Iterable[str]) -> int:
        """Every drop of these items."""
        return sum((2 ** len(self.rooms) - 1) << self.shifts[i] for i in self.shifts.keys() & items)

    def risks(self) -> set[Drop]:
        onwards, backwards = self.flows()
        possible = spread(self.dropped, onwards)
        for number in self.search.losses:
            possible[number] = 0

        def stranded(safe: int) -> list[int]:
            fetchable = self.fetchable(backwards, safe)
            return [lost for region in self.held if (lost := possible[region] & ~fetchable[region])]

        # A drop that cannot be fetched even with all the other items is nearly sure to be fatal.
        if lost := stranded(self.everything):
            return set(self.drops_in(lost[0])[:1])
        # A rule may ask that an item is not here, and then it matters just where each stray is.
        wanted, ever_held = self.space.relevance.wanted, union(self.held.values())
        if fussy := [
            i for i in self.items if Fact(i, HERE, True) in wanted and self.bits([i]) & ever_held
        ]:
            return {(item, ANYWHERE) for item in fussy}
        # An item is safe if it can be fetched with the help of safe items alone.
        safe = 0
        while risks := self.drops_in(union(stranded(safe))):
            now_safe = self.everything & ~self.bits({item for item, _ in risks})
            if now_safe == safe:
                return {drop for drop in risks if drop[0] == risks[0][0]}
            safe = now_safe
        return set()

    def drops_in(self, bits: int) -> list[Drop]:
        places = (
            divmod(n, len(self.rooms)) for n, bit in enumerate(f"{bits:b}"[::-1]) if bit == "1"
        )
        return [(self.items[item], self.rooms[room]) for item, room in places]

    # The positions, gathered in regions

    def regions(self) -> list[int]:
        """A region is positions that the player can walk between, both ways, with empty hands."""
        search, walks = self.search, list[list[int]]([] for _ in self.search.positions)
        ends = {*search.wins, *search.losses}
        for source, target, step in zip(search.sources, search.targets, search.steps, strict=True):
            if not (step.written or self.helpers[step] or source in ends):
                walks[source].append(target)
        region_of = [-1] * len(walks)
        for first in (number for number, region in enumerate(region_of) if region < 0):
            region_of[first], queue = first, [first]
            for number in queue:
                for other in walks[number]:
                    if region_of[other] < 0 and number in walks[other]:
                        region_of[other] = first
                        queue.append(other)
        return region_of

    def survey(self, region: int, rooms: list[str]) -> None:
        """Note what can be dropped in a region's rooms, and what can be taken again."""
        position = self.search.positions[region]
        held = [item for item in self.machine.items_in(position, IN_HAND) if item in self.shifts]
        self.held[region] = self.bits(held)
        plain = self.everything & ~self.held[region]  # What is not carried is no stray.
        room_bits = sum(1 << self.room_numbers[room] for room in rooms)
        for item in held:
            bits = room_bits << self.shifts[item]
            for room in self.awkward[item].intersection(rooms):
                bit = 1 << self.shifts[item] + self.room_numbers[room]
                can_drop, can_take = self.handling(Position(room, position.things), item)
                self.dropped[region] |= bit * (can_drop and (item, room) not in self.space.drops)
                self.fetches.append(
                    (region, bit * can_take, self.takers(room, item) & ~self.bits([item]))
                )
                bits ^= bit
            self.dropped[region] |= bits
            plain |= bits
        if ending := self.machine.outcome(position):
            needs = () if self.machine.variables.value(position, ENDING) else self.world.goal_facts
            self.fetches.append(
                (region, self.everything * (ending == "won"), self.bits(carried_in(needs)))
            )
        self.fetches.append((region, plain, 0))

    def awkward_rooms(self, item: str) -> set[str]:
        """Where a take or a drop of it might be anything but plain."""
        relevance = self.space.relevance
        rules = relevance.rules_for(f"take {item}") + relevance.rules_for(f"drop {item}")
        rooms = {room_in(rule.when) for rule in rules}
        rooms.update(room for other, room in self.space.drops if other == item)
        rooms.update(room.name for room in self.world.rooms.values() if room.dark is not None)
        return set(self.rooms) if ANYWHERE in rooms or self.world.items[item].fixed else rooms

    def handling(self, position: Position, item: str) -> tuple[bool, bool]:
        """Whether it can be dropped here, and whether it could be taken if it lay here."""
        key, machine, take = (self.space.view(position), item), self.machine, f"take {item}"
        if key not in self.known:
            lying = machine.variables.after(position, (Fact(item, HERE),))
            can_take = machine.built_in(lying, take) and not machine.rule_for(lying, take)
            self.known[key] = not machine.rule_for(position, f"drop {item}"), bool(can_take)
        return self.known[key]

    # What a move may need in hand

    def helpers_of(self, step: Step) -> int:
        action = step.action
        moves = commands_of(action.rule) if action.rule else [action.move]
        helpers = self.takers(step.room, action.move[5:]) if action.needs_light else 0
        return helpers | self.bits(carried_in(action.needs)) | union(map(self.charms, moves))

    def takers(self, room: str, item: str) -> int:
        dark = self.world.rooms[room].dark
        needs_light = dark is not None and not self.world.items[item].light
        lights = [*self.world.lights, *carried_in(opposites(dark or ()))] if needs_light else []
        return self.bits(lights) | self.charms(f"take {item}")

    def charms(self, move: str) -> int:
        """The items without which some rule would take the place of this move."""
        fitting = self.machine.phrases.rules_for(move)
        wanted = self.space.relevance.wanted
        rules = {n for item in self.items for n in wanted.get(Fact(item, IN_HAND), set()) & fitting}
        return union(self.bits(carried_in(opposites(self.world.rules[n].when))) for n in rules)

    # How strays pass from region to region

    def flows(self) -> tuple[Flows, Flows]:
        """Onwards go the drops that stay possible. Backwards go the helpers that an edge needs."""
        search, region_of = self.search, self.region_of
        onwards, backwards = defaultdict(list), defaultdict(list)
        needs = {step: self.bits(carried_in(step.action.needs)) for step in self.helpers}
        for source, target, step in zip(search.sources, search.targets, search.steps, strict=True):
            if (here := region_of[source]) != (there := region_of[target]):
                onwards[here].append((there, self.held[there] & ~needs[step]))
                backwards[there].append((here, self.helpers[step] & self.held[here]))
        return onwards, backwards

    def fetchable(self, backwards: Flows, safe: int) -> dict[int, int]:
        """For each region, the drops that can be fetched with the help of the safe items."""
        at_once, losses = defaultdict[int, int](int), set(self.search.losses)
        for region, drops, helpers in self.fetches:
            if not helpers & self.held[region] & ~safe and region not in losses:
                at_once[region] |= drops & ~(helpers & self.held[region])
        usable = {
            there: [(here, ~helpers) for here, helpers in edges if not helpers & ~safe]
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


def union(sets: Iterable[int]) -> int:
    whole = 0
    for bits in sets:
        whole |= bits
    return whole
