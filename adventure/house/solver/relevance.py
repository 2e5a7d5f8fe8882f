"""Which items, flags and moves can matter to how a world ends. A search ignores all the rest."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from adventure.house.facts import Fact, Facts, Rule, is_contradictory
from adventure.house.position import IN_HAND, Position, go, in_sight, obey, put
from adventure.house.rulebook import Rulebook, commands_of
from adventure.house.world import DIRECTIONS

ELSEWHERE = -1  # in place of a rule's number, for an exit, the goal or the dark


class Step(NamedTuple):
    command: str
    after: Position
    rule: Rule | None = None


def subject(fact: Fact) -> tuple[bool, str]:
    return fact.is_about_item, fact.name


class Relevance:
    """Works backwards from the endings, asking what a player could ever want to be so."""

    def __init__(
        self, book: Rulebook, start: Position, ends: tuple[str, ...], also: Facts = ()
    ) -> None:
        self.book, self.world, self.start = book, book.world, start
        world = self.world
        self.wanted: dict[Fact, set[int]] = {}  # each fact, and the rules for whose sake it is
        self.items: set[str] = set()
        self.flags: set[str] = set()
        self.rules: dict[int, Rule] = {}  # those that matter, without the effects that do not
        self.writers: dict[tuple[bool, str], list[Rule]] = defaultdict(list)
        self.drop_anywhere: set[str] = set()
        self.drop_in: set[tuple[str, str]] = set()
        self.waiting: list[tuple[Facts, int]] = [(world.goal_facts + also, ELSEWHERE)]

        locks = [exit for _, _, exit in world.exits() if exit.needs]
        self.spent = {exit.keys[0] for exit in locks if exit.spends}
        self.waiting += ((exit.needs, ELSEWHERE) for exit in locks)
        for rule in world.rules:
            for fact in rule.then:
                self.writers[subject(fact)].append(rule)
        for rule in world.rules:
            if rule.end in ends or any(fact.kind == "in" for fact in rule.then):
                self.add_rule(rule)
        for direction in DIRECTIONS:
            self.clear_the_way(direction)
        self.settle()

        self.spare_lights: set[str] = set()  # which matter for nothing but their light
        if self.needs_light():
            self.add_the_dark()
        lights = world.items_of(world.lights)
        self.lasting_lights = world.bits_of(item for item in lights if self.is_kept(item))
        self.droppable = world.bits_of([*self.drop_anywhere, *(i for i, _ in self.drop_in)])
        for number, rule in self.rules.items():
            self.rules[number] = rule._replace(then=tuple(filter(self.matters, rule.then)))

    # Finding out

    def settle(self) -> None:
        while self.waiting:
            facts, number = self.waiting.pop()
            for fact in facts:
                is_new = fact not in self.wanted
                self.wanted.setdefault(fact, set()).add(number)
                if fact.kind == "flag" and fact.name not in self.flags:
                    self.flags.add(fact.name)
                    self.add_writers(fact)
                elif fact.is_about_item and is_new:
                    self.add_item(fact.name)
                    self.add_drops(fact)

    def add_item(self, item: str) -> None:
        if item not in self.items:
            self.items.add(item)
            self.add_writers(Fact("carried", item))
            if not self.world.items[item].fixed:
                self.clear_the_way(f"take {item}")

    def add_drops(self, fact: Fact) -> None:
        """Dropping is tried only where a condition would look at it."""
        if fact.is_so == (fact.kind == "carried"):
            return
        if fact.kind == "lies":
            self.drop_in.add((fact.name, fact.room))
        else:
            self.drop_anywhere.add(fact.name)
        self.clear_the_way(f"drop {fact.name}")

    def add_writers(self, fact: Fact) -> None:
        for rule in self.writers[subject(fact)]:
            self.add_rule(rule)

    def add_rule(self, rule: Rule) -> None:
        if rule.number not in self.rules:
            self.rules[rule.number] = rule
            self.waiting.append((rule.when, rule.number))
            rivals = [self.rivals(command, rule) for command in commands_of(rule)]
            if all(rivals):  # or else it has a phrase that nothing stands in the way of
                self.avoid([rival for some in rivals for rival in some], rule.when)

    def rivals(self, command: str, rule: Rule) -> list[Rule]:
        """The earlier rules that could take this command instead."""
        earlier = (p.rule for p in self.book.fitting(command) if p.rule.number < rule.number)
        return [other for other in earlier if not is_contradictory(other.when + rule.when)]

    def clear_the_way(self, move: str) -> None:
        if self.world.rules:
            self.avoid([phrase.rule for phrase in self.book.fitting(move)])

    def avoid(self, rules: list[Rule], given: Facts = ()) -> None:
        """The player may want these rules not to apply."""
        for rule in rules:
            opposites = tuple(fact.opposite() for fact in rule.when if fact not in given)
            self.waiting.append((opposites, rule.number))

    def needs_light(self) -> bool:
        """Whether an item that matters could ever have to be picked up in the dark."""
        dark = {room.name for room in self.world.rooms.values() if room.dark is not None}
        dropped = [(room, self.world.items_of(bits)) for room, bits in self.start.dropped]
        if any(room in dark and self.items.intersection(items) for room, items in dropped):
            return True
        movable = self.drop_anywhere | {item for item, _ in self.drop_in}
        return bool(dark) and any(
            self.world.items[item].room in dark or item in movable or self.writers[True, item]
            for item in self.items
        )

    def add_the_dark(self) -> None:
        for room in self.world.rooms.values():
            self.waiting.append((tuple(fact.opposite() for fact in room.dark or ()), ELSEWHERE))
        lights = self.world.items_of(self.world.lights)
        for item in lights:
            self.add_item(item)
        self.settle()
        self.spare_lights = set(lights) - {fact.name for fact in self.wanted if fact.is_about_item}

    def matters(self, effect: Fact) -> bool:
        names = self.items if effect.is_about_item else self.flags
        return effect.kind == "in" or effect.name in names

    def is_never_a_burden(self, item: str) -> bool:
        return item not in self.drop_anywhere and all(item != other for other, _ in self.drop_in)

    def is_kept(self, item: str) -> bool:
        """Whether it stays in hand for good, once it is there."""
        is_lost = item in self.spent or self.writers[True, item]
        return not is_lost and self.is_never_a_burden(item)

    # The moves that are worth trying

    def steps(self, position: Position) -> Iterator[Step]:
        world, book = self.world, self.book
        for direction in world.rooms[position.room].exits:
            if book.written and (rule := book.rule_for(position, direction)):
                yield from self.obeying(position, direction, rule)
            elif after := go(world, position, direction):
                yield Step(direction, after)
        for item in in_sight(world, position):
            is_spare = item in self.spare_lights and position.carrying & self.lasting_lights
            if item in self.items and not is_spare and not world.items[item].fixed:
                yield from self.handling(position, "take", item, IN_HAND)
        for item in world.items_of(position.carrying & self.droppable):
            if item in self.drop_anywhere or (item, position.room) in self.drop_in:
                yield from self.handling(position, "drop", item, position.room)
        for rule in book.active(position) if self.rules else ():
            if rule.number in self.rules and (command := book.command_for(position, rule)):
                yield from self.obeying(position, command, rule)

    def handling(self, position: Position, verb: str, item: str, place: str) -> Iterator[Step]:
        command = f"{verb} {item}"
        if self.book.written and (rule := self.book.rule_for(position, command)):
            yield from self.obeying(position, command, rule)
        else:
            yield Step(command, put(self.world, position, item, place))

    def obeying(self, position: Position, command: str, rule: Rule) -> Iterator[Step]:
        if rule.number in self.rules:
            after = obey(self.world, position, self.rules[rule.number])
            if after != position:
                yield Step(command, after, rule)
