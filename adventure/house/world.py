"""A world as its author wrote it: rooms, exits, items and rules, before anyone has played."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from adventure.core.rules import Outcome
from adventure.core.text import fold, quoted
from adventure.house.facts import IN_HAND, Facts, carried, carried_in, player_in
from adventure.house.names import normal, the

ANYTHING = "*"  # A rule with this phrase fits every command.
SPEECH_VERBS = ("talk ", "speak ", "greet ", "ask ", "tell ")


class Passage(NamedTuple):
    """Part of a description, which is told only while its conditions hold."""

    text: str
    when: Facts = ()


Prose = tuple[Passage, ...]


class Exit(NamedTuple):
    to: str
    needs: Facts = ()
    spends: bool = False
    message: str = ""  # This is said when the exit is barred.
    opens: str = ""  # This is said the first time that it is passed.
    before: str = ""  # Until then, this is part of the room's description.
    after: str = ""  # From then on this is, while the exit is open.
    hint: str = ""

    @property
    def is_plain(self) -> bool:
        """Whether it has no lock, and no words of its own."""
        return self == Exit(self.to)

    @property
    def keys(self) -> list[str]:
        """The items that it needs. If it spends one, there is only that one."""
        return carried_in(self.needs)


class Room(NamedTuple):
    name: str
    exits: Mapping[str, Exit]
    description: Prose = ()
    dark: Facts | None = None  # With None it is never dark, and with no facts it always is.
    scenery: Mapping[str, Prose] = {}  # A key is one thing's names, with commas between them.
    aliases: tuple[str, ...] = ()


def scenery_names(key: str) -> list[str]:
    return [name.strip() for name in key.split(",")]


class Item(NamedTuple):
    name: str
    room: str = ""  # With no room, it starts in hand or out of play.
    description: Prose = ()
    light: bool = False
    aliases: tuple[str, ...] = ()
    carried: bool = False
    fixed: bool = False

    @property
    def start(self) -> str:
        return IN_HAND if self.carried else self.room


class Rule(NamedTuple):
    number: int  # This is its place in the file, from 0.
    on: tuple[str, ...]  # The phrases are in the form that `normal` gives.
    when: Facts = ()  # The file calls this "if".
    then: Facts = ()
    say: str = ""
    points: int = 0
    hint: str = ""
    end: Outcome | None = None

    @property
    def only_speaks(self) -> bool:
        return not (self.then or self.points or self.end)

    @property
    def label(self) -> str:
        """How messages to its author speak of it."""
        name = f"Rule {self.number + 1}"
        return f"{name} ({quoted(self.on[0])})" if self.on and self.on[0] else name


class Goal(NamedTuple):
    room: str = ""
    carrying: tuple[str, ...] = ()
    needs: Facts = ()

    def facts(self) -> Facts:
        there = [player_in(self.room)] if self.room else []
        return *there, *map(carried, self.carrying), *self.needs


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
        self.is_classic = False  # The course exercise's house has a shorter help and its own map.
        self.start, self.goal, self.rules = start, goal, rules
        self.rooms = {room.name: room for room in rooms}
        self.items = {item.name: item for item in items}
        self.room_named = {fold(name): name for name in self.rooms}
        self.item_named = {fold(name): name for name in self.items}
        self.goal_facts = goal.facts() if goal else ()
        self.can_be_won = goal is not None or any(rule.end == "won" for rule in rules)
        self.points = sum(rule.points for rule in rules)
        self.lights = [item.name for item in items if item.light]

        # For each phrase, these are the numbers of the rules that have it.
        self.phrases: dict[str, set[int]] = {}
        for rule in rules:
            for phrase in rule.on:
                self.phrases.setdefault(phrase, set()).add(rule.number)

    def exits(self) -> Iterator[tuple[str, str, Exit]]:
        for room in self.rooms.values():
            for direction, exit in room.exits.items():
                yield room.name, direction, exit

    def descriptions(self) -> Iterator[Prose]:
        yield from (item.description for item in self.items.values())
        for room in self.rooms.values():
            yield from (room.description, *room.scenery.values())

    def conditions(self) -> Iterator[Facts]:
        yield self.goal_facts
        yield from (rule.when for rule in self.rules)
        yield from (exit.needs for _, _, exit in self.exits())
        yield from (room.dark or () for room in self.rooms.values())
        yield from (passage.when for prose in self.descriptions() for passage in prose)

    def called(self, item: str) -> str:
        """An item as a sentence names it: "the pear", but "Tom"."""
        return item if item in self.proper_names else the(item)

    @cached_property
    def proper_names(self) -> set[str]:
        """Fixed items with a capital letter.

        Some authors give every item a capital. Then only those that are spoken to count.
        """
        capitals = [item for item in self.items.values() if item.name[0].isupper()]
        names = {item.name for item in capitals if item.fixed}
        if len(names) == len(capitals):
            return names
        speech = [phrase for phrase in self.phrases if phrase.startswith(SPEECH_VERBS)]
        words = {word for phrase in speech for word in phrase.split(" about ")[0].split()}
        return {name for name in names if not words.isdisjoint(normal(name).split())}
