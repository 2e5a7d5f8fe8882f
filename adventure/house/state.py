"""The state of a game in a world, which is called a visit.

Its *position* decides what can happen next: it holds the player's room, the place of each item, the
flags and the counters. The *machine* knows which actions a position allows. The rest is memory:
which rooms the player has seen, which points they have had, and what they said last.
"""

from typing import NamedTuple

from adventure.core.rules import Outcome
from adventure.dice.stream import Bookmark
from adventure.house.engine import reach
from adventure.house.engine.action import Action
from adventure.house.engine.machine import Machine
from adventure.house.engine.variables import Position
from adventure.house.facts import IN_HAND, Facts
from adventure.house.spellings import DIRECTIONS
from adventure.house.subset import Subset, none_of
from adventure.house.world import Room, World

MAX_NAMED = 6  # A pronoun looks back over this many things.


class Question(NamedTuple):
    """A question that the game has asked about a command, and that the next words may answer.

    After "take key", an answer replaces the gap "key". After "take" alone there is no gap, so it
    is added at the end.
    """

    gap: str = ""
    options: tuple[str, ...] = ()  # "Which do you mean?" offers these answers.


class Said(NamedTuple):
    """The last command, and what was unclear about it."""

    command: str = ""
    slip: str = ""  # The word that was not understood, which "oops" replaces.
    question: Question | None = None
    is_undone: bool = False

    @property
    def options(self) -> tuple[str, ...]:
        return self.question.options if self.question else ()


class Named(NamedTuple):
    """What the pronouns can mean."""

    recent: tuple[str, ...] = ()  # The things that were named, the latest first.
    them: tuple[str, ...] = ()  # The things that were last named together.
    handled: str = ""  # The item that was last taken or dropped.
    was_all: bool = False  # The last noun was "all", as in a "take all" that found nothing.

    @property
    def last(self) -> str:
        return self.recent[0] if self.recent else ""

    def plus(self, names: tuple[str, ...]) -> "Named":
        latest_first = [*reversed(names), *self.recent]
        recent = tuple(dict.fromkeys(latest_first))  # This drops repeats, and keeps the order.
        them = names if len(names) > 1 else self.them
        return Named(recent[:MAX_NAMED], them, self.handled, was_all=False)


class Visit(NamedTuple):
    machine: Machine
    position: Position
    visited: Subset[str]
    crossed: Subset[tuple[str, str]]  # The exits, with a lock or a text, that have been taken.
    moved: Subset[str]  # An item that has been moved is listed after those that have not.
    scored: Subset[int]  # The rules that have given their points.
    points: int = 0
    previous: str = ""  # The room that "back" leads to.
    outcome: Outcome | None = None
    said: Said = Said()
    named: Named = Named()
    dice: Bookmark | None = None  # Only a world with dice has this.
    cycles: tuple[int, ...] = ()  # For each cycle of texts, the one that is told next.
    player: str = ""

    @property
    def world(self) -> World:
        return self.machine.world

    @property
    def room(self) -> Room:
        return self.machine.world.rooms[self.position.room]

    @property
    def score(self) -> int:
        return self.points if self.machine.world.points else len(self.visited)

    def holds(self, conditions: Facts) -> bool:
        return self.machine.variables.hold(self.position, conditions)

    def counter(self, name: str) -> int:
        return self.machine.variables.count(self.position, name)

    def place_of(self, item: str) -> str:
        return self.machine.variables.value(self.position, item)

    def items_in(self, place: str) -> tuple[str, ...]:
        return reach.items_in(self.machine.variables, self.position, place)

    def with_contents(self, items: list[str]) -> list[str]:
        return reach.with_contents(self.machine.variables, self.position, items)

    def carrying(self) -> list[str]:
        return sorted(self.items_in(IN_HAND))

    def in_sight(self) -> list[str]:
        """First the items that have never left this room, and then the others by name."""
        items = reach.in_sight(self.machine.variables, self.position)
        if len(items) < 2:  # There is nothing to put in order.
            return list(items)
        from_here = [item for item in items if self.world.items[item].room == self.position.room]
        untouched = [item for item in from_here if item not in self.moved]
        return untouched + sorted(set(items) - set(untouched))

    def is_dark(self) -> bool:
        return reach.is_dark(self.machine.variables, self.position)

    def is_open(self, direction: str) -> bool:
        return self.machine.built_in_action(self.position, direction) is not None

    def has_passed(self, direction: str) -> bool:
        """Whether an exit with a lock or a text has been taken, and is still open."""
        return (self.position.room, direction) in self.crossed and self.is_open(direction)

    def exact_move(self, command: str) -> str:
        """The direction, take or drop that a command spells out, if it can be made here."""
        verb, _, name = command.partition(" ")
        if verb in ("take", "drop") and name in self.world.item_named:
            command = f"{verb} {self.world.item_named[name]}"
        elif command not in DIRECTIONS:
            return ""
        return command if self.machine.built_in_action(self.position, command) else ""

    def points_for(self, action: Action) -> int:
        """A rule gives its points only once."""
        rule = action.rule
        return rule.points if rule and rule.number not in self.scored else 0


def first_visit(machine: Machine) -> Visit:
    """The state at the start. `none_of` makes an empty set, given all that could ever join it."""
    world = machine.world
    return Visit(
        machine,
        machine.start,
        visited=none_of(world.rooms).plus(world.start),
        crossed=none_of((room, way) for room, way, exit in world.exits() if not exit.is_plain),
        moved=none_of(item.name for item in world.items.values() if item.room),
        scored=none_of(rule.number for rule in world.rules_and_events if rule.points),
        cycles=(0,) * len(world.cycles),
        outcome=machine.outcome(machine.start),
    )
