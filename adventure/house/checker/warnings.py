"""Warnings about a world's flags and rules that need no search."""

from collections.abc import Iterator

from adventure.core.text import did_you_mean, nearest, quoted
from adventure.house.engine.machine import Machine
from adventure.house.engine.rulebook import commands_of
from adventure.house.facts import SET, Fact, is_contradictory
from adventure.house.load.context import MAX_COMPARISONS
from adventure.house.load.flags import how_to_declare, would_be_counter
from adventure.house.names import normal
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.words import stems
from adventure.house.prose import PLAYER_NAME, marked
from adventure.house.spellings import DIRECTIONS
from adventure.house.world import Rule, World

LIKENESS = 0.85  # A word must be this much like a name, out of 1, to be taken for a misspelling.


def rule_warnings(machine: Machine, book: Phrasebook) -> Iterator[str]:
    world = machine.world
    tested = {fact.flag for facts in world.conditions() for fact in facts}
    yield from flags_like_counters(tested)
    yield from flags_like_a_things(world, tested)
    if not world.player_name and any(marked(PLAYER_NAME) in text for text in texts_of(world)):
        yield "{player} is shown just as it is written. To make it the player's name, add [player]."

    # To guess at what was meant takes many comparisons, so a large world gets no guesses.
    can_guess = len(world.rules) * len(world.items) <= MAX_COMPARISONS
    words = words_used(world) if can_guess and world.rules else set()
    untested = untested_effects(world, tested)
    for rule in world.rules_and_events:
        for effect in untested.get(rule.number, ()):
            yield f"{rule.label}: {untested_flag(world, effect, can_guess)}"
        if can_guess and not (rule.only_speaks or rule.topic):
            yield from misspellings(book, rule, words)
        yield from condition_warnings(machine, rule)


def flags_like_counters(tested: set[str]) -> Iterator[str]:
    """With no counter called coins, "coins >= 3" is only an odd name for a flag."""
    for flag in sorted(tested):
        if counter := would_be_counter(flag):
            what = f"{quoted(flag)} is only a flag, since {quoted(counter)} is not a counter."
            yield f"{what} {how_to_declare(counter)}"


def flags_like_a_things(world: World, tested: set[str]) -> Iterator[str]:
    """A red lever with a switch keeps the flag "red lever on". "lever on" is another flag."""
    for kept, owner in world.flag_owners.items():
        state = kept.flag.split()[-1]  # It is a word such as "on" or "open".
        short_names = [*normal(owner).split(), *world.items[owner].aliases]
        for name in dict.fromkeys(short_names):  # This drops repeats, and keeps the order.
            flag = f"{name} {state}"
            if flag in tested and Fact(flag, SET) not in world.flag_owners:
                yield f"{quoted(flag)} is your own flag. Did you mean {quoted(kept.flag)}?"


def untested_effects(world: World, tested: set[str]) -> dict[int, list[Fact]]:
    """Each flag that nothing tests, as an effect of the first rule that changes it."""
    skipped = tested | {fact.flag for fact in world.flag_owners}
    found: dict[int, list[Fact]] = {}
    for rule in world.rules_and_events:
        for effect in rule.possible_effects:
            if effect.flag and effect.flag not in skipped:
                skipped.add(effect.flag)
                found.setdefault(rule.number, []).append(effect)
    return found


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


def words_used(world: World) -> set[str]:
    all_text = normal(" ".join(texts_of(world)))
    return set(stems(all_text))


def texts_of(world: World) -> Iterator[str]:
    for prose in world.descriptions():
        yield from (passage.text for passage in prose)
    yield from (rule.say for rule in world.rules_and_events)
    yield from (world.intro, world.ending)


def condition_warnings(machine: Machine, rule: Rule) -> Iterator[str]:
    if why := why_never(machine, rule):
        yield f"{rule.label} {why}."
    elif rule.on and not rule.when and not rule.only_speaks:
        yield f'{rule.label} changes something and has no "if", so it works anywhere.'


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
