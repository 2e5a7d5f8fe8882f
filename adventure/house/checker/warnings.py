"""Warnings about a world's rooms, flags and rules that need no search."""

from collections.abc import Iterator, Set

from adventure.core.text import did_you_mean, nearest, quoted
from adventure.house.engine.machine import Machine
from adventure.house.engine.rulebook import commands_of
from adventure.house.facts import PLAYER, SET, Fact, is_contradictory
from adventure.house.load.factfile import how_to_declare, would_be_counter
from adventure.house.load.tables import MAX_COMPARISONS
from adventure.house.names import normal
from adventure.house.namesakes import as_written
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.words import stems
from adventure.house.prose import PLAYER_NAME, marked
from adventure.house.solver.graphs import reachable_from
from adventure.house.spellings import DIRECTIONS
from adventure.house.world import Rule, World

LIKENESS = 0.85  # A word must be this much like a name, out of 1, to be taken for a misspelling.


def room_warnings(world: World) -> Iterator[str]:
    near = reachable(world)
    for room in world.rooms:
        if room not in near:
            yield f"Room {quoted(as_written(room))} cannot be reached from the start."
    for room, direction in one_way_exits(world):
        to = as_written(world.rooms[room].exits[direction].to)
        yield f"Room {quoted(as_written(room))}, {direction}: the exit to {quoted(to)} is one-way."


def reachable(world: World) -> Set[str]:
    """The rooms that exits lead to, from the start or from where rules lead. Locks are ignored."""
    starts = [world.start] if world.rooms else []
    for rule in world.rules_and_events:
        starts += (fact.value for fact in rule.possible_effects if fact.variable == PLAYER)

    def neighbours(room: str) -> list[str]:
        return [exit.to for exit in world.rooms[room].exits.values()]

    return reachable_from(starts, neighbours)


def one_way_exits(world: World) -> list[tuple[str, str]]:
    """The room and the direction of each exit that has none leading back."""
    links = {(room, exit.to) for room, _, exit in world.exits()}
    return [(room, way) for room, way, exit in world.exits() if (exit.to, room) not in links]


def rule_warnings(machine: Machine, book: Phrasebook) -> Iterator[str]:
    world = machine.world
    tested = {fact.flag for facts in world.conditions() for fact in facts}
    yield from mistaken_flags(world, tested)
    if not world.player_name and any(marked(PLAYER_NAME) in text for text in texts_of(world)):
        yield "{player} is shown just as it is written. To make it the player's name, add [player]."
    # To guess at what was meant takes many comparisons, so a large world gets no guesses.
    can_guess = len(world.rules) * len(world.items) <= MAX_COMPARISONS
    words = set(stems(normal(" ".join(texts_of(world))))) if can_guess and world.rules else set()
    known_flags = tested | {fact.flag for fact in world.flag_owners}
    for rule in world.rules_and_events:
        for fact in rule.possible_effects:
            if fact.flag and fact.flag not in known_flags:
                known_flags.add(fact.flag)
                yield f"{rule.label}: {untested_flag(world, fact, can_guess)}"
        if can_guess and not (rule.only_speaks or rule.topic):
            yield from misspellings(book, rule, words)
        if why := why_never(machine, rule):
            yield f"{rule.label} {why}."
        elif rule.on and not rule.when and not rule.only_speaks:
            yield f'{rule.label} changes something and has no "if", so it works anywhere.'


def mistaken_flags(world: World, tested: set[str]) -> Iterator[str]:
    """Flags that look like a counter's test, or like a flag that a thing keeps."""
    for flag in sorted(tested):
        if counter := would_be_counter(flag):
            what = f"{quoted(flag)} is only a flag, since {quoted(counter)} is not a counter."
            yield f"{what} {how_to_declare(counter)}"
    for fact, owner in world.flag_owners.items():  # "lever on" is not the flag "red lever on".
        last_word = fact.flag.split()[-1]
        for name in dict.fromkeys([*normal(owner).split(), *world.items[owner].aliases]):
            flag = f"{name} {last_word}"
            if flag in tested and Fact(flag, SET) not in world.flag_owners:
                yield f"{quoted(flag)} is your own flag. Did you mean {quoted(fact.flag)}?"


def untested_flag(world: World, effect: Fact, can_guess: bool) -> str:
    guess = did_you_mean(effect.flag, world.items) if can_guess else ""
    if counter := would_be_counter(effect.flag):
        guess = did_you_mean(counter, world.counters) or f" {how_to_declare(counter)}"
    what = "cleared" if effect.negated else "set"
    return f"the flag {quoted(effect.flag)} is {what}, but nothing tests it.{guess}"


def misspellings(book: Phrasebook, rule: Rule, known: set[str]) -> Iterator[str]:
    """Words that the world uses nowhere else, and that are nearly the names of its things."""
    for text in rule.on:
        for noun in book.gists[text].nouns:
            word = noun.words[0]
            if noun.things or not word.isalpha() or word in known or word in DIRECTIONS:
                continue
            if guess := nearest(word, book.lexicon.by_word, LIKENESS):
                what = f"nothing is called {quoted(word)}. Did you mean {quoted(guess)}?"
                yield f"{rule.label}: {what}"


def texts_of(world: World) -> Iterator[str]:
    for prose in world.descriptions():
        yield from (passage.text for passage in prose)
    yield from (rule.say for rule in world.rules_and_events)
    yield from (world.intro, world.ending)


def why_never(machine: Machine, rule: Rule) -> str:
    """Why a rule can never be obeyed, if that shows without a search."""
    if is_contradictory(rule.when):
        return "can never apply: its conditions contradict each other"
    hiders = [hider_of(machine, rule, command) for command in commands_of(rule)]
    first = hiders[0] if hiders else None
    if first is None or None in hiders:  # At least one of its commands is left to it.
        return ""
    name = first.place or f"rule {first.number + 1}"
    return f"is always hidden by {name}, which comes first"


def hider_of(machine: Machine, rule: Rule, command: str) -> Rule | None:
    """The first earlier rule that fits the command, and has only conditions that this one has."""
    # The machine lists each rule under one of its conditions, so only those lists need be read.
    suspects = machine.rules.index.look_up(rule.when)
    for number in sorted(suspects & machine.rules.parser.rules_for(command)):
        if number < rule.number and set(machine.world.rules[number].when) <= set(rule.when):
            return machine.world.rules[number]
    return None
