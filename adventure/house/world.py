"""A world: rooms, exits and items, as they are before anyone has played."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json
from adventure.core.text import fold
from adventure.house.subset import numbered

# In the order of a room's block, each with its label there.
DIRECTIONS = {
    direction: f"Room to the {direction}"
    for direction in (
        *("north", "east", "south", "west"),
        *("northeast", "southeast", "southwest", "northwest"),
    )
} | {"up": "Room above", "down": "Room below", "in": "Room inside", "out": "Room outside"}


class Exit(NamedTuple):
    to: str
    needs: str = ""
    spends: bool = False
    message: str = ""  # when it is barred
    opens: str = ""  # the first time it is passed
    before: str = ""  # part of the room's description until then
    after: str = ""  # and from then on


class Room(NamedTuple):
    name: str
    exits: Mapping[str, Exit]
    description: str = ""
    dark: bool = False
    scenery: Mapping[str, str] = {}  # "name, other name" -> what examining it shows
    aliases: tuple[str, ...] = ()

    @property
    def is_bare(self) -> bool:
        """Whether there is nothing to say of it but its name, as in the classic house."""
        news = (exit.before or exit.after for exit in self.exits.values())
        return not (self.description or self.dark or any(news))


class Item(NamedTuple):
    name: str
    room: str
    description: str = ""
    light: bool = False
    aliases: tuple[str, ...] = ()


class Goal(NamedTuple):
    room: str = ""
    carrying: tuple[str, ...] = ()


class World:
    def __init__(
        self,
        title: str,
        start: str,
        rooms: list[Room],
        items: list[Item],
        goal: Goal | None = None,
        intro: str = "",
        ending: str = "",
    ) -> None:
        self.title, self.start, self.goal = title, start, goal
        self.intro, self.ending = intro, ending
        self.rooms = {room.name: room for room in rooms}
        self.items = {item.name: item for item in items}
        self.room_named = {fold(name): name for name in self.rooms}
        self.lights = frozenset(item.name for item in items if item.light)
        # Numbers for `Subset`. A plain exit needs none: passing it changes nothing that is said.
        self.room_numbers = numbered(self.rooms)
        self.exit_numbers = numbered((room, d) for room, d, exit in self.exits() if any(exit[1:]))
        self.items_in: dict[str, list[str]] = {}
        for item in items:
            self.items_in.setdefault(item.room, []).append(item.name)
        self.bare_rooms = {r.name for r in rooms if r.is_bare and r.name not in self.items_in}

    def exits(self) -> Iterator[tuple[str, str, Exit]]:
        for room in self.rooms.values():
            for direction, exit in room.exits.items():
                yield room.name, direction, exit

    def describe(self) -> Json:
        """The world as a JSON world file has it."""
        rooms = [
            filled(room._replace(exits={})._asdict())
            | {d: e.to if e == Exit(e.to) else filled(e._asdict()) for d, e in room.exits.items()}
            for room in self.rooms.values()
        ]
        return filled(
            {
                "title": self.title,
                "start": self.start,
                "intro": self.intro,
                "ending": self.ending,
                "goal": self.goal and filled(self.goal._asdict()),
                "rooms": rooms,
                "items": [filled(item._asdict()) for item in self.items.values()],
            }
        )


def filled(table: Json) -> Json:
    return {k: list(v) if isinstance(v, tuple) else v for k, v in table.items() if v}


def the(name: str) -> str:
    """The Kitchen, but not the The Troll Room."""
    has_article = name[:4].lower().startswith(("the ", "a ", "an "))
    return name if has_article else f"the {name}"


def block(name: str, neighbours: Mapping[str, str | None]) -> list[Line]:
    lines = (f"{label}: {to}" for d, label in DIRECTIONS.items() if (to := neighbours.get(d)))
    return [Line(f"Room name: {name}", "heading"), *as_lines(lines), Line("")]


def paragraphs(prose: str) -> list[Line]:
    return as_lines(prose.split("\n\n")) if prose else []
