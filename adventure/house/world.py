"""A world as its author wrote it: rooms, things, people and rules, before anyone has played.

Most fields have the name of their key in a world file, and docs/world-reference.md explains those.
A *fact*, such as "lamp in Cellar", is a condition to test or an effect to bring about.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from adventure.core.rules import Outcome
from adventure.core.text import fold, quoted
from adventure.dice import Expression
from adventure.fights.fighters import Fighter
from adventure.house import facts
from adventure.house.facts import IN_HAND, Fact, Facts
from adventure.house.names import guess_proper_names, the

ANYTHING = "*"  # A rule with this phrase fits every command.


class Passage(NamedTuple):
    """Part of a description, which is told only while its conditions hold."""

    text: str
    when: Facts = ()


Prose = tuple[Passage, ...]


class Exit(NamedTuple):
    to: str
    needs: Facts = ()
    spends: bool = False  # Passing it uses up its key.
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
        return facts.carried_in(self.needs)


class Room(NamedTuple):
    name: str
    exits: Mapping[str, Exit]
    description: Prose = ()
    dark: Facts | None = None  # It is dark while all these hold: () is always, and None is never.
    scenery: Mapping[str, Prose] = {}  # A key is one thing's names, with commas between them.
    aliases: tuple[str, ...] = ()


def scenery_names(key: str) -> list[str]:
    return [name.strip() for name in key.split(",")]


class Person(NamedTuple):
    """What a person has that other fixed items do not."""

    pronoun: str = ""
    route: tuple[str, ...] = ()
    wanders: tuple[str, ...] = ()
    follows: Facts = ()
    otherwise: str = ""  # This answers whatever no rule or topic does.
    fighter: Fighter | None = None  # Only an enemy has this.
    hint: str = ""

    @property
    def moves(self) -> bool:
        return bool(self.route or self.wanders or self.follows)


class Item(NamedTuple):
    name: str
    room: str = ""  # With no room, it starts in hand, with a holder or out of play.
    description: Prose = ()
    light: bool = False
    aliases: tuple[str, ...] = ()
    carried: bool = False
    fixed: bool = False
    contains: tuple[str, ...] | None = None  # () is an empty container, and None is no container.
    open: bool | None = None  # True starts open, False starts shut, and None has no lid or door.
    key: str = ""
    surface: bool = False
    wearable: bool = False
    worn: bool = False
    switch: bool = False
    attack: Expression | None = None
    defense: Expression | None = None
    holder: str = ""  # It starts in this container, or with this person.
    person: Person | None = None

    @property
    def start(self) -> str:
        """Its place at the start of a game."""
        if self.holder:
            return facts.inside(self.holder)
        return IN_HAND if self.carried else self.room

    @property
    def preposition(self) -> str:
        return "on" if self.surface else "in"

    @property
    def when_open(self) -> Facts:
        """Its contents can be reached while these hold."""
        return () if self.open is None else (facts.is_open(self.name),)

    @property
    def when_lit(self) -> Facts:
        return (facts.is_on(self.name),) if self.switch else ()

    @property
    def in_use(self) -> Fact:
        """Its dice count in a fight while this holds."""
        return facts.is_worn(self.name) if self.wearable else facts.carried(self.name)

    def flags(self) -> list[Fact]:
        """The flags that it has of its own, such as "chest open"."""
        flags = [*self.when_open, *self.when_lit]
        if self.wearable:
            flags.append(facts.is_worn(self.name))
        if self.person and self.person.fighter:
            flags.append(facts.is_dead(self.name))
        return flags


class Chance(NamedTuple):
    """A roll that has to succeed, such as "1d20 >= 12"."""

    dice: Expression
    sign: str
    number: int


class Failure(NamedTuple):
    """What happens when a rule's chance fails. The file calls this "else"."""

    then: Facts = ()
    say: str = ""
    end: Outcome | None = None


class Topic(NamedTuple):
    person: str
    about: tuple[str, ...]
    secret: bool = False


class Rule(NamedTuple):
    """A person's topic is a rule too, and an event is a rule that has no phrases."""

    number: int  # The file's rules are numbered from 0, then the topics, and then the events.
    on: tuple[str, ...]  # The phrases are in the form that `normal` gives.
    when: Facts = ()  # The file calls this "if".
    then: Facts = ()
    say: str = ""
    points: int = 0
    hint: str = ""
    end: Outcome | None = None
    chance: Chance | None = None
    failure: Failure | None = None
    once: bool = False
    topic: Topic | None = None
    place: str = ""  # Where a topic or an event is in the file, such as "Event 2".

    @property
    def only_speaks(self) -> bool:
        return not (self.then or self.points or self.end or self.chance)

    @property
    def possible_effects(self) -> Facts:
        return self.then + (self.failure.then if self.failure else ())

    @property
    def can_win(self) -> bool:
        wins_by_failing = self.failure is not None and self.failure.end == "won"
        return self.end == "won" or wins_by_failing

    @property
    def label(self) -> str:
        """How messages to its author speak of it."""
        if self.place:
            return self.place
        name = f"Rule {self.number + 1}"
        first_phrase = self.on[0] if self.on else ""
        return f"{name} ({quoted(first_phrase)})" if first_phrase else name


class Goal(NamedTuple):
    room: str = ""
    carrying: tuple[str, ...] = ()
    needs: Facts = ()

    def facts(self) -> Facts:
        there = [facts.player_in(self.room)] if self.room else []
        return (*there, *map(facts.carried, self.carrying), *self.needs)


class Counter(NamedTuple):
    start: int
    max: int


@dataclass(eq=False)  # A world is equal only to itself, so it can be the key of a cache.
class World:
    title: str
    start: str
    rooms: dict[str, Room]
    items: dict[str, Item]  # People are items too.
    rules: list[Rule]
    goal: Goal | None = None
    author: str = ""
    intro: str = ""
    ending: str = ""
    counters: dict[str, Counter] = field(default_factory=dict)
    status: tuple[str, ...] = ()  # The counters that are shown to the player.
    events: tuple[Rule, ...] = ()
    player: Fighter | None = None
    player_name: str = ""  # For a player who gives none. Without it, {player} is left as it is.
    cycles: tuple[tuple[str, ...], ...] = ()  # Each is some texts that are told in turn.
    is_classic: bool = False  # The course exercise's house has a shorter help and its own map.

    # The other fields are worked out from those above, so that no move has to search for them.
    room_named: dict[str, str] = field(init=False)  # This turns "great hall" into "Great Hall".
    item_named: dict[str, str] = field(init=False)
    lights: list[str] = field(init=False)
    gear: list[Item] = field(init=False)  # These are the weapons and the armour.
    people: dict[str, Person] = field(init=False)
    enemies: dict[str, Fighter] = field(init=False)
    containers: dict[str, Item] = field(init=False)
    flag_owners: dict[Fact, str] = field(init=False)  # "chest open" belongs to "chest".
    starting_in: dict[str, list[str]] = field(init=False)  # Each place has its first items.
    rules_and_events: list[Rule] = field(init=False)
    goal_facts: Facts = field(init=False)
    can_be_won: bool = field(init=False)
    points: int = field(init=False)  # This is the most that a player can score.
    has_time: bool = field(init=False)  # Things happen after every move, so "wait" is a move.
    phrases: dict[str, set[int]] = field(init=False)  # Each phrase has the numbers of its rules.

    def __post_init__(self) -> None:
        self.room_named = {fold(name): name for name in self.rooms}
        self.item_named = {fold(name): name for name in self.items}

        items = self.items.values()
        self.lights = [item.name for item in items if item.light]
        self.gear = [item for item in items if item.attack or item.defense]
        self.people = {item.name: item.person for item in items if item.person}
        self.enemies = {name: one.fighter for name, one in self.people.items() if one.fighter}
        self.containers = {
            item.name: item for item in items if item.contains is not None and not item.person
        }
        self.flag_owners = {flag: item.name for item in items for flag in item.flags()}
        self.starting_in = {}
        for item in items:
            self.starting_in.setdefault(item.start, []).append(item.name)

        self.rules_and_events = [*self.rules, *self.events]
        self.goal_facts = self.goal.facts() if self.goal else ()
        self.can_be_won = bool(self.goal) or any(rule.can_win for rule in self.rules_and_events)
        self.points = sum(rule.points for rule in self.rules_and_events)
        self.has_time = bool(self.events) or any(person.moves for person in self.people.values())
        self.phrases = {}
        for rule in self.rules:
            for phrase in rule.on:
                self.phrases.setdefault(phrase, set()).add(rule.number)

    def exits(self) -> Iterator[tuple[str, str, Exit]]:
        """Every exit, after its room's name and its direction."""
        for room in self.rooms.values():
            for direction, exit in room.exits.items():
                yield room.name, direction, exit

    def descriptions(self) -> Iterator[Prose]:
        yield from (item.description for item in self.items.values())
        for room in self.rooms.values():
            yield from (room.description, *room.scenery.values())

    def conditions(self) -> Iterator[Facts]:
        """Every list of facts that the world tests."""
        yield self.goal_facts
        yield from (rule.when for rule in self.rules_and_events)
        yield from (person.follows for person in self.people.values())
        yield from (exit.needs for _, _, exit in self.exits())
        yield from (room.dark or () for room in self.rooms.values())
        yield from (passage.when for prose in self.descriptions() for passage in prose)

    def called(self, item: str) -> str:
        """An item as a sentence names it: "the pear", but "Tom"."""
        return item if item in self.proper_names else the(item)

    @cached_property
    def proper_names(self) -> set[str]:
        fixed = {item.name for item in self.items.values() if item.fixed}
        return guess_proper_names(self.items, fixed, self.people, self.phrases)
