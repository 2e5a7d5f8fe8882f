"""The state of a game in a world: where the player is, and what they have seen."""

from collections.abc import Iterable
from typing import NamedTuple

from adventure.core.lines import Line
from adventure.core.rules import Outcome
from adventure.core.text import fold
from adventure.house import narration
from adventure.house.parser import Names
from adventure.house.position import Position, drop, go, in_sight, is_dark, is_won, take
from adventure.house.subset import Subset
from adventure.house.world import Room, World, paragraphs, the


class Visit(NamedTuple):
    world: World
    position: Position  # all that decides which moves are legal; the rest only changes the words
    visited: Subset[str]
    crossed: Subset[tuple[str, str]]  # the exits passed, as room and direction, except plain ones
    previous: str = ""  # the room that "back" leads to
    it: str = ""  # the item last taken or dropped: only moves may change what words mean
    outcome: Outcome | None = None

    @property
    def score(self) -> int:
        return len(self.visited)

    @property
    def room(self) -> Room:
        return self.world.rooms[self.position.room]

    @property
    def passed(self) -> narration.Passed:
        if not self.crossed.bits:
            return ()
        return [way for way in self.room.exits if (self.position.room, way) in self.crossed]

    # The moves

    def cross(self, direction: str) -> tuple["Visit", list[Line]]:
        """Pass through an open exit, and say what that took."""
        world, before, visited, crossed, _, it, _ = self
        after, way, say = go(world, before, direction), (before.room, direction), []
        assert after is not None
        if way in world.exit_numbers and way not in crossed:
            exit, crossed = self.room.exits[direction], crossed.plus(way)
            used = "use" if after.things is before.things else "use up"
            say = paragraphs(exit.opens or (exit.needs and f"You {used} {the(exit.needs)}."))
        outcome = outcome_at(world, after)
        return Visit(world, after, visited.plus(after.room), crossed, before.room, it, outcome), say

    def handle(self, verb: str, item: str) -> "Visit":
        """Take or drop an item."""
        after = take(self.position, item) if verb == "take" else drop(self.position, item)
        return self._replace(position=after, it=item, outcome=outcome_at(self.world, after))

    # What the player is told

    def look(self) -> list[Line]:
        around = narration.surroundings(self.world, self.position, self.passed)
        return [narration.here_line(self.position.room), *around]

    def arrival(self) -> list[Line]:
        say = [narration.arrival_line(self.position.room)]
        if self.position.room in self.world.bare_rooms and not self.position.things.dropped:
            return say
        if self.outcome and self.world.ending:
            return say  # the last room makes way for the ending
        return say + narration.surroundings(self.world, self.position, self.passed)

    def ending(self) -> list[Line]:
        return [*paragraphs(self.world.ending), Line("You win!", "gain")] if self.outcome else []

    # What the player's words can refer to

    def carrying(self) -> list[str]:
        return sorted(self.position.things.carrying)

    def in_sight(self) -> list[str]:
        return in_sight(self.world, self.position)

    def is_dark(self) -> bool:
        return is_dark(self.world, self.position)

    def names(self, items: Iterable[str]) -> Names:
        return {item: [fold(item), *self.world.items[item].aliases] for item in items}

    def room_names(self, rooms: Iterable[str]) -> Names:
        return {room: [fold(room), *self.world.rooms[room].aliases] for room in rooms}

    def scenery(self) -> Names:
        """Each piece of scenery in view, by its key, and the names that it answers to."""
        keys = () if self.is_dark() else self.room.scenery
        return {key: [name.strip() for name in key.split(",")] for key in keys}


def first_visit(world: World) -> Visit:
    start, visited = Position(world.start), Subset(world.room_numbers).plus(world.start)
    outcome = outcome_at(world, start)
    return Visit(world, start, visited, Subset(world.exit_numbers), outcome=outcome)


def outcome_at(world: World, position: Position) -> Outcome | None:
    return "won" if world.goal and is_won(world, position) else None
