"""One player's visit to a world: where they are, and what they know."""

from collections.abc import Iterable

from adventure.house import narration
from adventure.house.parser import Names
from adventure.house.position import Position, in_sight, is_dark
from adventure.house.world import Room, World, paragraphs, the
from adventure.text import fold


class Visit:
    def __init__(self, world: World) -> None:
        self.world = world
        self.position = Position(world.start)
        self.previous = ""
        self.it = ""  # the item last taken or dropped: only moves may change what words mean
        self.visited = {world.start}
        self.left_by: dict[str, narration.Passed] = {}  # but not plain exits, which have no news

    @property
    def room(self) -> Room:
        return self.world.rooms[self.position.room]

    def cross(self, direction: str, after: Position) -> list[str]:
        """Pass through an exit, and say what that took."""
        room, things = self.position
        self.previous, self.position = room, after
        self.visited.add(after.room)
        exit = self.world.rooms[room].exits[direction]
        if not any(exit[1:]) or direction in self.left_by.get(room, ()):
            return []
        self.left_by[room] = frozenset({direction, *self.left_by.get(room, ())})
        used = "use" if after.things is things else "use up"
        return paragraphs(exit.opens or (exit.needs and f"You {used} {the(exit.needs)}."))

    @property
    def passed(self) -> narration.Passed:
        return self.left_by.get(self.position.room, frozenset())

    def look(self) -> list[str]:
        return narration.look(self.world, self.position, self.passed)

    def arrival(self) -> tuple[str, ...]:
        return narration.arrival(self.world, self.position, self.passed)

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
