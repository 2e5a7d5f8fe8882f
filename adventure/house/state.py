"""The state of a game in a world: the position, and what the player has seen and said."""

from typing import NamedTuple

from adventure.core.rules import Outcome
from adventure.house.facts import IN_HAND
from adventure.house.machine import Action, Machine
from adventure.house.names import DIRECTIONS, normal
from adventure.house.subset import Subset, none_of
from adventure.house.variables import Position
from adventure.house.world import Room, World

MAX_NAMED = 6  # A pronoun looks back over this many things.


class Said(NamedTuple):
    """The last command, and what was unclear about it."""

    command: str = ""
    slip: str = ""  # "oops" replaces this word.
    gap: str | None = None  # If the game asked a question, the answer replaces these words.
    options: tuple[str, ...] = ()  # These are the answers that the question offered.
    is_undone: bool = False


# Many states share each of these, which saves memory in a long game.
WALKED = {direction: Said(direction) for direction in DIRECTIONS}


class Named(NamedTuple):
    """What the pronouns can mean."""

    recent: tuple[str, ...] = ()  # These are the things that were named, the latest first.
    them: tuple[str, ...] = ()  # These were last named together.
    handled: str = ""  # This item was last taken or dropped.

    @property
    def last(self) -> str:
        return self.recent[0] if self.recent else ""

    def plus(self, names: tuple[str, ...]) -> "Named":
        recent = tuple(dict.fromkeys([*reversed(names[-MAX_NAMED:]), *self.recent]))
        return Named(recent[:MAX_NAMED], names if len(names) > 1 else self.them, self.handled)


class Visit(NamedTuple):
    machine: Machine
    position: Position
    visited: Subset[str]
    crossed: Subset[tuple[str, str]]  # Only exits with a lock or a text of their own are noted.
    moved: Subset[str]  # An item that has been moved is listed after those that have not.
    scored: Subset[int]  # These rules have given their points.
    points: int = 0
    previous: str = ""  # "back" leads to this room.
    outcome: Outcome | None = None
    said: Said = Said()
    named: Named = Named()

    @property
    def world(self) -> World:
        return self.machine.world

    @property
    def room(self) -> Room:
        return self.machine.world.rooms[self.position.room]

    @property
    def score(self) -> int:
        return self.points if self.machine.world.points else len(self.visited)

    def carrying(self) -> list[str]:
        return sorted(self.machine.items_in(self.position, IN_HAND))

    def in_sight(self) -> list[str]:
        items = self.machine.in_sight(self.position)
        if len(items) < 2:
            return items
        homes, room = self.world.items, self.position.room
        untouched = [item for item in items if homes[item].room == room and item not in self.moved]
        return untouched + sorted(set(items).difference(untouched))

    def is_dark(self) -> bool:
        return self.machine.is_dark(self.position)

    def is_open(self, direction: str) -> bool:
        return self.machine.built_in(self.position, direction) is not None

    def has_passed(self, direction: str) -> bool:
        """Whether an exit with a lock or a text has been taken, and is still open."""
        return (self.position.room, direction) in self.crossed and self.is_open(direction)

    def exact_move(self, command: str) -> str:
        """The built-in move that a command spells out, if it can be made here."""
        verb, _, name = command.partition(" ")
        if verb in ("take", "drop") and name in self.world.item_named:
            command = f"{verb} {self.world.item_named[name]}"
        elif command not in DIRECTIONS:
            return ""
        return command if self.machine.built_in(self.position, command) else ""

    def is_changed_by(self, action: Action) -> bool:
        """Whether the action is a move here. A rule that would only speak is none."""
        if not action.rule:
            return True
        after = self.after(action)
        has_scored = after.points > self.points
        return after.position != self.position or has_scored or after.moved is not self.moved

    def after(self, action: Action) -> "Visit":
        """The next state. The machine gives the position, and the rest is what the player knows."""
        machine, before, visited, crossed, moved, scored, points, previous, _, said, named = self
        position = before
        for effect in action.effects:
            earlier, position = position, machine.variables.after(position, (effect,))
            if position.things != earlier.things and effect.variable in moved.numbers:
                moved = moved.plus(effect.variable)
        if rule := action.rule:
            if rule.points and rule.number not in scored:
                scored, points = scored.plus(rule.number), points + rule.points
        elif action.move in DIRECTIONS:
            said, previous = WALKED[action.move], before.room
            if (before.room, action.move) in crossed.numbers:
                crossed = crossed.plus((before.room, action.move))
        else:
            name = normal(action.effects[0].item)
            said, named = Said(normal(action.move)), named.plus((name,))._replace(handled=name)
        if position.room != before.room:
            visited, previous = visited.plus(position.room), before.room
        outcome = machine.outcome(position)
        seen = visited, crossed, moved, scored
        return Visit(machine, position, *seen, points, previous, outcome, said, named)


def first_visit(machine: Machine) -> Visit:
    world = machine.world
    return Visit(
        machine,
        machine.start,
        visited=none_of(world.rooms).plus(world.start),
        crossed=none_of((room, way) for room, way, exit in world.exits() if not exit.is_plain),
        moved=none_of(item.name for item in world.items.values() if item.room),
        scored=none_of(rule.number for rule in world.rules if rule.points),
        outcome=machine.outcome(machine.start),
    )
