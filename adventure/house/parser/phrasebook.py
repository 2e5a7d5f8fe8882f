"""Finding the rule that a command sets off. Indexes keep that quick however many there are."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from adventure.house.actions import Action, Lexicon, Noun
from adventure.house.command import Command
from adventure.house.facts import Fact, Rule
from adventure.house.parser import parse
from adventure.house.position import Position, all_hold, lying
from adventure.house.subset import members
from adventure.house.verbs import OUTSIDE, VERBS
from adventure.house.words import normal
from adventure.house.world import World

ANYTHING = "*"
STAND_INS = ("wait", "jump", "look", ANYTHING)  # commands that set off a rule for anything
ABOUT_THE_GAME = {verb.name for verb in OUTSIDE}


class Phrase(NamedTuple):
    rule: Rule
    text: str
    action: Action | None = None  # None for a verb alone, and for "*"


class Shelf:
    """Phrases in their rules' order. It remembers which of them can apply in each room."""

    def __init__(self, phrases: Iterable[Phrase] = ()) -> None:
        self.phrases = list(phrases)
        self.by_room: dict[str, list[Phrase]] = {}

    def within(self, room: str | None) -> list[Phrase]:
        """None stands for any room."""
        if room is None or len(self.phrases) < 2:
            return self.phrases
        if not self.by_room:
            self.by_room[""] = []
            for phrase in self.phrases:
                rooms = (fact.room for fact in phrase.rule.when if fact.kind == "in" and fact.is_so)
                self.by_room.setdefault(next(rooms, ""), []).append(phrase)
        return in_order(self.by_room[""] + self.by_room.get(room, []))


EMPTY = Shelf()


class Rulebook:
    def __init__(self, world: World) -> None:
        self.world = world
        self.written: dict[str, Shelf] = {}  # by their phrases, exactly
        for rule in world.rules:
            for text in rule.on:
                self.written.setdefault(text, Shelf()).phrases.append(Phrase(rule, text))
        self.known: dict[str, Shelf] = {}

    def recorded(self, position: Position, move: str) -> Rule | None:
        """The rule that a move stands for. No parser is used, so no release can differ."""
        if self.known.get(move) is EMPTY:  # which no phrase fits, even as written
            return None
        exact, anything = self.written.get(normal(move), EMPTY), self.written.get(ANYTHING, EMPTY)
        phrases = in_order(exact.within(position.room) + anything.within(position.room))
        phrase = self.first(position, phrases)
        return phrase and phrase.rule

    def first(self, position: Position, phrases: Iterable[Phrase]) -> Phrase | None:
        for phrase in phrases:
            if all_hold(self.world, position, phrase.rule.when):
                return phrase
        return None

    def rule_for(self, position: Position, move: str) -> Rule | None:
        if self.known.get(move) is EMPTY:  # as it is for most moves
            return None
        phrase = self.first(position, self.fitting(move, position.room))
        return phrase and phrase.rule

    # Which phrases fit a command

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.world)

    @cached_property
    def index(self) -> dict[tuple[str, str], Shelf]:
        """By the verb, and by each thing that any of the nouns can mean."""
        index: dict[tuple[str, str], Shelf] = {}
        for text, shelf in self.written.items():
            command = self.parsed(text)
            action = self.lexicon.action(command) if command.noun else None
            verb = action.verb if action else command.name
            for key in set().union(*keys_of(action)) if action else [ANYTHING]:
                phrases = (phrase._replace(action=action) for phrase in shelf.phrases)
                index.setdefault((verb, key), Shelf()).phrases += phrases
        return index

    @cached_property
    def own_verbs(self) -> set[str]:
        return {verb for verb, _ in self.index if verb != ANYTHING}

    def parsed(self, text: str) -> Command:
        verb, _, item = text.partition(" ")
        if verb in ("take", "drop") and item in self.lexicon.items:  # whatever its name holds
            return Command(VERBS[verb], verb, item)
        return parse(text)

    def fitting(self, move: str, room: str | None = None) -> list[Phrase]:
        """For a move or a written phrase, which means the same wherever the player is."""
        if move not in self.known:
            text = normal(move)
            others = self.matching(self.parsed(text)) if self.written else []
            phrases = in_order(self.written.get(text, EMPTY).phrases + others)
            self.known[move] = Shelf(phrases) if phrases else EMPTY
        return self.known[move].within(room)

    def matching(
        self, command: Command, at_hand: Collection[str] | None = None, room: str | None = None
    ) -> list[Phrase]:
        """With the things at hand, a noun need only be one way to name the rule's thing."""
        action = self.lexicon.action(command, at_hand or ())
        # A phrase that fits is shelved under each of the nouns, so look under the rarest.
        choices = (
            [self.index.get((action.verb, k), EMPTY) for k in keys] for keys in keys_of(action)
        )
        shelves = min(choices, key=lambda shelves: sum(len(shelf.phrases) for shelf in shelves))
        found = [
            phrase
            for shelf in shelves
            for phrase in shelf.within(room)
            if phrase.action and self.fits(action, phrase.action, is_loose=at_hand is not None)
        ]
        found += self.index.get((action.verb, ANYTHING), EMPTY).within(room)
        is_understood = command.verb or command.name in self.own_verbs
        if is_understood and command.name not in ABOUT_THE_GAME:
            found += self.written.get(ANYTHING, EMPTY).within(room)
        return in_order(found)

    def fits(self, typed: Action, written: Action, is_loose: bool) -> bool:
        if (typed.particles, len(typed.nouns)) != (written.particles, len(written.nouns)):
            return False
        pairs = zip(typed.nouns, written.nouns, strict=True)
        return all(self.means(*pair, is_loose) for pair in pairs)

    def means(self, typed: Noun, written: Noun, is_loose: bool) -> bool:
        shared = typed.things & written.things
        if typed.words == written.words and (shared or not typed.things):
            return True
        if not shared or not (is_loose or shared == typed.things):
            return False
        # One piece of scenery may be both the red button and the blue button.
        a, b = set(typed.words), set(written.words)
        is_another_part = a & b and a - b and b - a
        return not is_another_part or any(thing in self.world.items for thing in shared)

    # Which rules can be set off in a position

    @cached_property
    def by_condition(self) -> dict[Fact | None, list[Rule]]:
        """The rules that do more than speak, each under one fact that must hold for it."""
        index: dict[Fact | None, list[Rule]] = {}
        for rule in self.world.rules:
            if not rule.only_speaks:
                facts = [f for f in rule.when if f.is_so and f.kind != "lies"]
                rarest = min(facts, key=lambda fact: fact.kind not in ("in", "here"), default=None)
                index.setdefault(rarest, []).append(rule)
        return index

    def active(self, position: Position) -> list[Rule]:
        """The rules that do more than speak, and whose conditions hold."""
        if not self.by_condition:
            return []
        world = self.world
        facts: list[tuple[object, ...] | None] = [None, ("in", "", position.room, True)]
        facts += (("here", item, "", True) for item in lying(world, position))
        facts += (("carried", item, "", True) for item in world.items_of(position.carrying))
        facts += (("flag", world.flag_names[n], "", True) for n in members(position.flags))
        rules = (rule for fact in facts for rule in self.by_condition.get(fact, ()))  # type: ignore[arg-type]
        return sorted(rule for rule in rules if all_hold(world, position, rule.when))

    def is_single_move(self, command: str) -> bool:
        return command in STAND_INS or self.parsed(command).name in ("go", "take", "drop")

    def command_for(self, position: Position, rule: Rule) -> str | None:
        """One that sets this rule off here, unless earlier rules stand in the way."""
        return next(
            (text for text in commands_of(rule) if self.rule_for(position, text) is rule), None
        )


def commands_of(rule: Rule) -> Iterator[str]:
    for text in rule.on:
        yield from STAND_INS if text == ANYTHING else [text]


def keys_of(action: Action) -> list[Collection[str]]:
    """For each noun, the things that it can mean, or else its word."""
    return [noun.things or noun.words[:1] for noun in action.nouns] or [[""]]


def in_order(phrases: Iterable[Phrase]) -> list[Phrase]:
    return sorted(
        phrases, key=lambda phrase: (phrase.rule.number, phrase.rule.on.index(phrase.text))
    )
