"""Which variables, rules and drops can matter to how a world ends. A search ignores the rest."""

from collections import defaultdict
from collections.abc import Iterable

from adventure.house.facts import (
    ANYWHERE,
    ENDING,
    HERE,
    PLAYER,
    Fact,
    Facts,
    carried,
    is_contradictory,
    opened,
    opposites,
    room_in,
)
from adventure.house.machine import Machine, commands_of
from adventure.house.names import DIRECTIONS
from adventure.house.world import Rule

Drop = tuple[str, str]  # This is an item, and a room or ANYWHERE.
NO_RULE = -1  # An exit, the goal or the dark has this in place of a rule's number.
MANY = 50  # Comparing each pair of more rules than this would be slow.


class Relevance:
    """Works backwards from the wins, asking what a player could ever want to be so."""

    def __init__(self, machine: Machine, rules: Iterable[Rule] = (), also: Facts = ()) -> None:
        """Any further `rules` and facts are taken to matter too."""
        self.machine, self.world = machine, machine.world
        world = self.world
        self.wanted: dict[Fact, set[int]] = {}  # Each fact has the rules for whose sake it is.
        self.variables = {PLAYER, ENDING}
        self.rules: set[int] = set()
        self.avoided: set[int] = set()  # These rules can stand in the way of a move that matters.
        self.drops: set[Drop] = set()
        self.writers: dict[str, list[Rule]] = defaultdict(list)
        self.rules_by_room: dict[str, dict[str, list[Rule]]] = {}
        self.cleared: set[str] = set()
        self.waiting: list[tuple[Facts, int]] = [(world.goal_facts + also, NO_RULE)]

        for rule in world.rules:
            for variable in {fact.variable for fact in rule.then}:
                self.writers[variable].append(rule)
        for room, direction, exit in world.exits():
            self.waiting.append((exit.needs, NO_RULE))
            if exit.spends:
                self.variables.add(opened(room, direction).variable)
        wins = [rule for rule in world.rules if rule.end == "won"]
        for rule in *rules, *self.writers[PLAYER], *wins:
            self.add_rule(rule)
        for direction in DIRECTIONS:
            self.clear_the_way(direction)
        self.settle()

        dark = [room.dark for room in world.rooms.values() if room.dark is not None]
        if dark and not self.variables.isdisjoint(world.items):
            self.waiting += ((opposites(facts), NO_RULE) for facts in dark)
            for light in world.lights:
                self.add_variable(light)
            self.settle()
        self.items = [item for item in world.items if item in self.variables]

    def settle(self) -> None:
        """A wanted fact makes its variable matter, and so the rules that change it, and so on."""
        while self.waiting:
            facts, number = self.waiting.pop()
            for fact in facts:
                self.wanted.setdefault(fact, set()).add(number)
                self.add_variable(fact.variable)
                # A drop can help only where a condition would look at it.
                if fact in (carried(fact.item).opposite(), Fact(fact.item, HERE)):
                    self.drops.add((fact.item, ANYWHERE))
                elif fact.is_item_in_room:
                    self.drops.add((fact.item, fact.value))

    def add_variable(self, variable: str) -> None:
        if variable not in self.variables:
            self.variables.add(variable)
            for rule in self.writers[variable]:
                self.add_rule(rule)
            if variable in self.world.items:
                self.clear_the_way(f"take {variable}", given=(Fact(variable, HERE),))
                self.clear_the_way(f"drop {variable}", given=(carried(variable),))

    def add_rule(self, rule: Rule) -> None:
        if rule.number in self.rules:
            return
        self.rules.add(rule.number)
        self.waiting.append((rule.when, rule.number))
        rivals = [self.rivals(command, rule) for command in commands_of(rule)]
        if all(rivals):  # Otherwise it has a phrase that nothing stands in the way of.
            self.avoid((rival for some in rivals for rival in some), given=rule.when)

    def rivals(self, command: str, rule: Rule) -> list[Rule]:
        """The earlier rules that could take this command instead."""
        if command not in self.rules_by_room:
            self.rules_by_room[command] = defaultdict(list)
            for other in self.rules_for(command):
                self.rules_by_room[command][room_in(other.when)].append(other)
        by_room, room = self.rules_by_room[command], room_in(rule.when)
        groups = list(by_room.values()) if room == ANYWHERE else [by_room[room], by_room[ANYWHERE]]
        if len(groups) > MANY or sum(map(len, groups)) > MANY:
            self.clear_the_way(command)
            return [rule]
        earlier = (other for group in groups for other in group if other.number < rule.number)
        return [other for other in earlier if not is_contradictory(other.when + rule.when)]

    def rules_for(self, move: str) -> list[Rule]:
        return [self.world.rules[number] for number in sorted(self.machine.phrases.rules_for(move))]

    def clear_the_way(self, move: str, given: Facts = ()) -> None:
        """The player may want to make this move without any rule stepping in."""
        if move not in self.cleared:
            self.cleared.add(move)
            self.avoid(self.rules_for(move), given)

    def avoid(self, rules: Iterable[Rule], given: Facts) -> None:
        """The player may want these rules not to apply, while the `given` facts hold."""
        for rule in rules:
            self.avoided.add(rule.number)
            others = tuple(fact for fact in rule.when if fact not in given)
            self.waiting.append((opposites(others), rule.number))
