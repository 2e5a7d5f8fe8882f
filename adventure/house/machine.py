"""A world compiled to guarded actions: each has facts that it needs, and facts that it makes so.

`successors` gives all that can be done in a position. The game, the bots, the hints and the checker
all go by it, so they cannot disagree.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from typing import NamedTuple, Protocol, cast

from adventure.core.rules import Outcome
from adventure.house.facts import (
    ENDING,
    HERE,
    IN_HAND,
    PLAYER,
    Fact,
    Facts,
    carried,
    opened,
    player_in,
)
from adventure.house.names import normal
from adventure.house.variables import Position, Variables
from adventure.house.world import ANYTHING, Rule, World

STAND_INS = ("wait", "jump", "look", ANYTHING)  # Any of these sets off a rule for anything.
MAX_COMPILED = 20_000  # The actions of this many moves are kept at a time, to bound the memory.
FEW = 8  # So few rules are quicker to test one by one than to look up.


class Action(NamedTuple):
    needs: Facts
    effects: Facts
    move: str = ""  # A built-in action has one spelling.
    rule: Rule | None = None  # A rule's action has the rule's phrases instead.
    needs_light: bool = False

    @property
    def name(self) -> int | str:
        return self.rule.number if self.rule else self.move


class Phrases(Protocol):
    """What the parser knows about the rules' phrases."""

    def rules_for(self, move: str) -> Set[int]:
        """The numbers of the rules that a move would fit, if their conditions held."""

    def is_built_in(self, phrase: str) -> bool:
        """Whether a phrase is a way to say a direction, a take or a drop."""


class Machine:
    def __init__(self, world: World, phrases: Phrases) -> None:
        self.world, self.phrases = world, phrases
        self.variables = Variables(world)
        self.start = Position(world.start)
        self.items_at: dict[str, list[str]] = defaultdict(list)  # This is where they start.
        for item in world.items.values():
            self.items_at[item.start].append(item.name)
        self.rule_actions = [rule_action(rule) for rule in world.rules]
        self.rule_index = by_rarest_condition(world.rules)
        self.indexed = self.variables.bits_of(fact.variable for fact in self.rule_index if fact)
        self.item_bits = self.variables.bits_of(world.items)
        self.active_rules = {rule.number for rule in world.rules if not rule.only_speaks}
        self.compiled: dict[tuple[str, str], list[Action]] = {}
        # One comparison of bits tests most of the goal, however many facts it has.
        plain = tuple(fact for fact in world.goal_facts if not fact.negated and fact.value != HERE)
        self.goal_mask = self.variables.bits_of(fact.variable for fact in plain)
        self.goal_bits = self.variables.after(self.start, plain).things
        self.last_seen: tuple[int, dict[str, str]] = 0, {}

    # What is so in a position

    def items_in(self, position: Position, place: str) -> list[str]:
        """The items in a room or IN_HAND: first those that started there, and then the rest."""
        things, elsewhere = self.last_seen
        if things != position.things:  # One turn asks this several times, so the answer is kept.
            elsewhere = dict(self.variables.changed(position, self.item_bits))
            self.last_seen = position.things, elsewhere
        items = [item for item in self.items_at.get(place, ()) if item not in elsewhere]
        return items + sorted([item for item in elsewhere if elsewhere[item] == place])

    def is_dark(self, position: Position) -> bool:
        dark = self.world.rooms[position.room].dark
        if dark is None or not self.variables.hold(position, dark):
            return False
        places = (self.variables.value(position, light) for light in self.world.lights)
        return not any(place in (IN_HAND, position.room) for place in places)

    def in_sight(self, position: Position) -> list[str]:
        return [] if self.is_dark(position) else self.items_in(position, position.room)

    def outcome(self, position: Position) -> Outcome | None:
        if ending := self.variables.value(position, ENDING):
            return cast(Outcome, ending)
        is_near = self.world.goal and position.things & self.goal_mask == self.goal_bits
        return "won" if is_near and self.variables.hold(position, self.world.goal_facts) else None

    # Built-in moves: a direction, "take ITEM" or "drop ITEM"

    def actions(self, room: str, move: str) -> list[Action]:
        """What a built-in move can be in a room. Each is compiled when it is first needed."""
        if (room, move) not in self.compiled:
            if len(self.compiled) > MAX_COMPILED:
                self.compiled.clear()
            self.compiled[room, move] = list(built_in_actions(self.world, room, move))
        return self.compiled[room, move]

    def built_in(self, position: Position, move: str) -> Action | None:
        """What the move does here if no rule steps in, or None if it cannot be made."""
        for action in self.actions(position.room, move):
            is_hidden = action.needs_light and self.is_dark(position)
            if not is_hidden and self.variables.hold(position, action.needs):
                return action
        return None

    # Rules

    def first_rule(self, position: Position, numbers: Set[int]) -> Rule | None:
        """The earliest of these rules whose conditions hold."""
        if len(numbers) > FEW:
            numbers = numbers & self.likely(position)
        for number in sorted(numbers):
            if self.variables.hold(position, self.world.rules[number].when):
                return self.world.rules[number]
        return None

    def likely(self, position: Position) -> set[int]:
        """The rules whose rarest condition holds. No other rule can apply."""
        facts: list[Fact | None] = [None, player_in(position.room)]
        facts += (Fact(item, HERE) for item in self.items_in(position, position.room))
        facts += map(carried, self.items_at.get(IN_HAND, ()))
        facts += (Fact(*pair) for pair in self.variables.changed(position, self.indexed))
        return {number for fact in facts for number in self.rule_index.get(fact, ())}

    def rule_for(self, position: Position, move: str) -> Rule | None:
        """The rule that takes a move's place here, if any does."""
        numbers = self.phrases.rules_for(move)
        return self.first_rule(position, numbers) if numbers else None

    def recorded(self, position: Position, move: str) -> Action | None:
        """What a move in a record does. The parser is not asked, so no release can differ."""
        if phrases := self.world.phrases:
            numbers = phrases.get(normal(move), set())
            numbers = numbers | phrases[ANYTHING] if ANYTHING in phrases else numbers
            if rule := self.first_rule(position, numbers):
                return self.rule_actions[rule.number]
        return self.built_in(position, move)

    def successors(self, position: Position, in_sight: list[str]) -> dict[str, Action]:
        """Each move that can be made, and its action. `variables.after` gives the next position."""
        moves = list(self.world.rooms[position.room].exits)
        moves += (f"take {item}" for item in in_sight)
        moves += (f"drop {item}" for item in sorted(self.items_in(position, IN_HAND)))
        found, stepped_in = {}, set()
        for move in moves:
            if rule := self.rule_for(position, move):
                found[move] = self.rule_actions[rule.number]
                stepped_in.add(rule.number)
            elif action := self.built_in(position, move):
                found[move] = action
        if not self.active_rules:
            return found
        for number in sorted(self.active_rules & self.likely(position)):
            command = self.command_for(position, self.world.rules[number])
            # A rule that has taken the place of a built-in move is not listed again.
            is_listed = number in stepped_in and (
                command in STAND_INS or self.phrases.is_built_in(command)
            )
            if command and not is_listed:
                found[command] = self.rule_actions[number]
        return found

    def command_for(self, position: Position, rule: Rule) -> str:
        """A command that sets off this rule here, unless earlier rules take them all."""
        if self.variables.hold(position, rule.when):
            for command in commands_of(rule):
                if self.rule_for(position, command) is rule:
                    return command
        return ""


def built_in_actions(world: World, room: str, move: str) -> Iterator[Action]:
    verb, _, item = move.partition(" ")
    if exit := world.rooms[room].exits.get(move):
        here, there = player_in(room), player_in(exit.to)
        if exit.spends:
            is_open, key_is_gone = opened(room, move), carried(exit.keys[0]).opposite()
            yield Action((here, is_open), (there,), move)
            yield Action((here, *exit.needs), (key_is_gone, is_open, there), move)
        else:
            yield Action((here, *exit.needs), (there,), move)
    elif verb == "take" and item in world.items and not world.items[item].fixed:
        yield Action((Fact(item, HERE),), (carried(item),), move, needs_light=True)
    elif verb == "drop" and item in world.items:
        yield Action((carried(item),), (Fact(item, HERE),), move)


def rule_action(rule: Rule) -> Action:
    ending = (Fact(ENDING, rule.end),) if rule.end else ()
    return Action(rule.when, rule.then + ending, rule=rule)


def commands_of(rule: Rule) -> Iterator[str]:
    for phrase in rule.on:
        yield from STAND_INS if phrase == ANYTHING else [phrase]


def by_rarest_condition(rules: list[Rule]) -> dict[Fact | None, list[int]]:
    """Each rule's number, under the one of its conditions that the fewest other rules have.

    Without this index a chain of 2,000 rules would take 4,000,000 tests to play through.
    """
    counts = Counter(fact for rule in rules for fact in rule.when)
    index = defaultdict(list)
    for rule in rules:
        # `Machine.likely` lists no fact with "not", and none about an item in another room.
        usable = [fact for fact in rule.when if not fact.negated and not fact.is_item_in_room]
        rarest = min(usable, key=lambda fact: (counts[fact], fact.variable != PLAYER), default=None)
        index[rarest].append(rule.number)
    return index
