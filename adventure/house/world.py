"""A world: rooms, exits, items and rules, as they are before anyone has played."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from adventure.core.lines import Line, as_lines
from adventure.core.text import fold
from adventure.house.facts import Fact, Facts, Prose, Rule, carried_in
from adventure.house.subset import members, numbered

# In the order of a room's block, each with its label there.
DIRECTIONS = {
    direction: f"Room to the {direction}"
    for direction in (
        *("north", "east", "south", "west"),
        *("northeast", "southeast", "southwest", "northwest"),
    )
} | {"up": "Room above", "down": "Room below", "in": "Room inside", "out": "Room outside"}
TITLES = {"mr", "mrs", "ms", "miss", "dr", "st", "prof", "sir", "madame", "aunt", "uncle"}
NO_ARTICLE = {"the", "a", "an", "some", "my", "your", "room", *TITLES}


class Exit(NamedTuple):
    to: str
    needs: Facts = ()
    spends: bool = False
    message: str = ""  # when it is barred
    opens: str = ""  # the first time it is passed
    before: str = ""  # part of the room's description until then
    after: str = ""  # and from then on, while it is open
    hint: str = ""
    obstacle: frozenset[str] = frozenset()  # the words for what bars it, worked out on loading

    @property
    def keys(self) -> list[str]:
        """The items that it needs. If it spends one, there is only that one."""
        return carried_in(self.needs)


class Room(NamedTuple):
    name: str
    exits: Mapping[str, Exit]
    description: Prose = ()
    dark: Facts | None = None  # None if it never is. With no facts it always is.
    scenery: Mapping[str, Prose] = {}  # "name, other name" -> what examining it shows
    aliases: tuple[str, ...] = ()

    @property
    def is_bare(self) -> bool:
        """Whether there is nothing to say of it but its name, as in the classic house."""
        news = (exit.before or exit.after for exit in self.exits.values())
        return not (self.description or self.dark is not None or any(news))


class Item(NamedTuple):
    name: str
    room: str = ""  # with none, it starts in hand or out of play
    description: Prose = ()
    light: bool = False
    aliases: tuple[str, ...] = ()
    carried: bool = False
    fixed: bool = False


class Goal(NamedTuple):
    room: str = ""
    carrying: tuple[str, ...] = ()
    needs: Facts = ()

    def facts(self) -> Facts:
        there = [Fact("in", room=self.room)] if self.room else []
        return *there, *(Fact("carried", item) for item in self.carrying), *self.needs


class Blurb(NamedTuple):
    """What is said of the world as a whole."""

    title: str
    author: str = ""
    intro: str = ""
    ending: str = ""


class World:
    def __init__(
        self,
        blurb: Blurb,
        start: str,
        rooms: list[Room],
        items: list[Item],
        goal: Goal | None,
        rules: list[Rule],
    ) -> None:
        self.title, self.author, self.intro, self.ending = blurb
        self.is_classic = False  # if set, it keeps the wording of the course exercise's release
        self.start, self.goal, self.rules = start, goal, rules
        self.rooms = {room.name: room for room in rooms}
        self.items = {item.name: item for item in items}
        self.room_named = {fold(name): name for name in self.rooms}
        self.goal_facts = goal.facts() if goal else ()
        self.can_be_won = goal is not None or any(rule.end == "won" for rule in rules)
        self.points = sum(rule.points for rule in rules)
        self.items_in: dict[str, list[str]] = {}
        for item in items:
            self.items_in.setdefault(item.room, []).append(item.name)
        self.bare_rooms = {r.name for r in rooms if r.is_bare and r.name not in self.items_in}

        # Numbers, for sets kept as bits. A plain exit needs none: passing it changes nothing.
        self.room_numbers, self.item_numbers = numbered(self.rooms), numbered(self.items)
        self.item_names, self.item_named = list(self.items), {fold(i): i for i in self.items}
        self.exit_numbers = numbered((room, d) for room, d, exit in self.exits() if any(exit[1:]))
        flags = (fact.name for rule in rules for fact in rule.then if fact.kind == "flag")
        self.flag_numbers = numbered(dict.fromkeys(flags))
        self.flag_names = list(self.flag_numbers)
        self.lights = self.bits_of(item.name for item in items if item.light)

    def bits_of(self, items: Iterable[str]) -> int:
        return sum(1 << self.item_numbers[item] for item in set(items))

    def items_of(self, bits: int) -> list[str]:
        return [self.item_names[number] for number in members(bits)] if bits else []

    def exits(self) -> Iterator[tuple[str, str, Exit]]:
        for room in self.rooms.values():
            for direction, exit in room.exits.items():
                yield room.name, direction, exit


@lru_cache(maxsize=4_096)
def the(name: str) -> str:
    """The Kitchen, but not the The Troll Room, the Mr. Pip or the Odile's Study."""
    first = name.partition(" ")[0]
    is_owned = first[:1].isupper() and first.endswith(("'s", "’s"))
    stands_alone = first != name and (is_owned or first.lower().removesuffix(".") in NO_ARTICLE)
    return name if stands_alone else f"the {name}"


def block(name: str, neighbours: Mapping[str, str | None]) -> list[Line]:
    lines = (f"{label}: {to}" for d, label in DIRECTIONS.items() if (to := neighbours.get(d)))
    return [Line(f"Room name: {name}", "heading"), *as_lines(lines), Line("")]


def paragraphs(prose: str) -> list[Line]:
    return as_lines(prose.split("\n\n")) if prose else []
