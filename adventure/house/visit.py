"""One player's visit to a world: where they are, and what they know."""

from collections.abc import Iterable

from adventure.house.narration import paragraphs
from adventure.house.parser import Names
from adventure.house.position import Position, in_sight, is_dark
from adventure.house.world import Room, World, the
from adventure.text import fold


class Visit:
    def __init__(self, world: World) -> None:
        self.world = world
        self.position = Position(world.start)
        self.previous = ""
        self.visited = {world.start}
        self.passed: set[tuple[str, str]] = set()  # exits that have told how they open

    @property
    def room(self) -> Room:
        return self.world.rooms[self.position.room]

    def cross(self, direction: str, after: Position) -> list[str]:
        """Pass through an exit, and say what that took."""
        room, things = self.position
        self.previous, self.position = room, after
        self.visited.add(after.room)
        exit = self.world.rooms[room].exits[direction]
        if not (exit.needs or exit.opens) or (room, direction) in self.passed:
            return []
        self.passed.add((room, direction))
        used = "use" if after.things is things else "use up"
        return paragraphs(exit.opens or f"You {used} {the(exit.needs)}.")

    def carrying(self) -> list[str]:
        return sorted(self.position.things.carrying)

    def in_sight(self) -> list[str]:
        return in_sight(self.world, self.position)

    def is_dark(self) -> bool:
        return is_dark(self.world, self.position)

    def names(self, items: Iterable[str]) -> Names:
        return {item: [fold(item), *self.world.items[item].aliases] for item in items}

    def scenery(self) -> Names:
        """Each piece of scenery in view, by its key, and the names that it answers to."""
        keys = () if self.is_dark() else self.room.scenery
        return {key: [name.strip() for name in key.split(",")] for key in keys}
