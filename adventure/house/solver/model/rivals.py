"""Rules that fit the same command. The earliest whose conditions hold is the one that is obeyed."""

from collections import defaultdict
from functools import cache

from adventure.house.engine.machine import Machine
from adventure.house.facts import ANYWHERE, is_contradictory, room_in
from adventure.house.world import Rule

MANY = 50  # Comparing each pair of more rules than this would be slow.


class Rivals:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        # Without these caches, the time would grow with the square of the number of rules.
        self.rules_for = cache(self.find_rules)
        self.rules_by_room = cache(self.group_rules)

    def find_rules(self, command: str) -> list[Rule]:
        numbers = sorted(self.machine.rules.parser.rules_for(command))
        return [self.machine.world.rules[number] for number in numbers]

    def group_rules(self, command: str) -> dict[str, list[Rule]]:
        by_room = defaultdict(list)
        for rule in self.rules_for(command):
            by_room[room_in(rule.when)].append(rule)
        return by_room

    def near(self, rule: Rule, command: str) -> list[Rule]:
        """The rules for a command that can apply in the same room as this one."""
        room = room_in(rule.when)
        by_room = self.rules_by_room(command)
        return self.rules_for(command) if room == ANYWHERE else by_room[room] + by_room[ANYWHERE]

    def are_too_many(self, rule: Rule, command: str) -> bool:
        return len(self.near(rule, command)) > MANY

    def of(self, rule: Rule, command: str) -> list[Rule]:
        """The earlier rules that could take the command instead."""
        earlier = (other for other in self.near(rule, command) if other.number < rule.number)
        return [other for other in earlier if not is_contradictory(other.when + rule.when)]

    def of_built_in(self, move: str) -> list[Rule]:
        """The rules that could be obeyed in place of a built-in move.

        A rule is left out if it has all of another's conditions, and more. It is no use to avoid
        it by those further conditions, since the other rule would then be obeyed.
        """
        rules = self.rules_for(move)
        if len(rules) > MANY:
            return rules
        conditions = [set(rule.when) for rule in rules]
        return [rule for rule in rules if not any(some < set(rule.when) for some in conditions)]
