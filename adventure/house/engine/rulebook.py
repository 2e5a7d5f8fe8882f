"""Which of an author's rules a move sets off. It is the earliest that fits and whose "if" holds.

A rule has *phrases*, such as "ring bell". The parser knows that other words, such as "ring the
bell", fit such a phrase too. Rules go by their numbers, which are their places in the world's file.
"""

from collections.abc import Iterable, Iterator, Set
from typing import Protocol

from adventure.house.engine.ruleindex import RuleIndex
from adventure.house.engine.variables import Position, Variables
from adventure.house.names import normal
from adventure.house.world import ANYTHING, Rule, World

# A rule whose phrase is ANYTHING fits every command. A bot is offered one of these to set it off.
STAND_INS = ("wait", "jump", "look", ANYTHING)
WAITS = {"wait", "z"}
FEW_RULES = 8  # So few are quicker to test one by one than to look up in the index.


class Phrases(Protocol):
    """What the parser knows about the rules' phrases."""

    def rules_for(self, move: str) -> Set[int]:
        """The numbers of the rules that a move would fit, if their conditions held."""

    def is_built_in(self, phrase: str) -> bool:
        """Whether a phrase is a way to say a direction, a take or a drop."""


class Rulebook:
    def __init__(self, variables: Variables, parser: Phrases) -> None:
        self.variables = variables
        self.world = variables.world
        self.parser = parser
        self.index = RuleIndex(variables)
        self.active: set[int] = set()  # The other rules only speak, so they are never moves.
        for rule in self.world.rules:
            if not rule.only_speaks or lets_time_pass(self.world, rule.on):
                self.active.add(rule.number)

    def for_move(self, position: Position, move: str) -> Rule | None:
        """The rule that takes a move's place here, if any does."""
        return self.first(position, self.parser.rules_for(move))

    def with_phrase(self, position: Position, move: str) -> Rule | None:
        """The same, but only among the rules that have just these words, or that fit anything."""
        phrases = self.world.phrases
        return self.first(position, phrases.get(normal(move), set()) | phrases.get(ANYTHING, set()))

    def first(self, position: Position, numbers: Set[int]) -> Rule | None:
        """The earliest of these rules whose conditions hold."""
        if len(numbers) > FEW_RULES:
            numbers = numbers & self.index.candidates(position)
        for number in sorted(numbers):
            rule = self.world.rules[number]
            if self.variables.hold(position, rule.when):
                return rule
        return None

    def commands(self, position: Position) -> dict[int, str]:
        """Each active rule that can be set off here, with a command for it."""
        if not self.active:
            return {}
        found = {}
        for number in sorted(self.active & self.index.candidates(position)):
            if command := self.command_for(position, self.world.rules[number]):
                found[number] = command
        return found

    def command_for(self, position: Position, rule: Rule) -> str:
        """A command that sets off this rule here, or "" if earlier rules take them all."""
        if self.variables.hold(position, rule.when):
            for command in commands_of(rule):
                if self.for_move(position, command) is rule:
                    return command
        return ""

    def has_no_words_of_its_own(self, command: str) -> bool:
        return command in STAND_INS or self.parser.is_built_in(command)


def commands_of(rule: Rule) -> Iterator[str]:
    """What can be typed to set off a rule."""
    for phrase in rule.on:
        yield from STAND_INS if phrase == ANYTHING else [phrase]


def lets_time_pass(world: World, phrases: Iterable[str]) -> bool:
    """Where there is time, a rule for "wait" lets it pass too, even if it only speaks."""
    return world.has_time and not WAITS.isdisjoint(phrases)
