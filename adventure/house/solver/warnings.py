"""Warnings about a world's flags and rules that need no search."""

from collections.abc import Iterator

from adventure.core.text import did_you_mean, nearest, quoted
from adventure.house.actions import stems
from adventure.house.facts import Facts, Prose, Rule, is_contradictory
from adventure.house.rulebook import Rulebook, commands_of
from adventure.house.rulefile import rule_place
from adventure.house.tables import MAX_COMPARISONS
from adventure.house.words import normal
from adventure.house.world import DIRECTIONS, World


def doubts(book: Rulebook) -> Iterator[str]:
    world = book.world
    tested = {f.name for facts in conditions(world) for f in facts if f.kind == "flag"}
    is_small, words = len(world.rules) * len(world.items) <= MAX_COMPARISONS, None
    for rule in world.rules:
        place = rule_place(rule)
        for fact in rule.then:
            if fact.kind == "flag" and fact.name not in tested:
                tested.add(fact.name)
                guess = did_you_mean(fact.name, world.items) if is_small else ""
                verb = "set" if fact.is_so else "cleared"
                flag = f"the flag {quoted(fact.name)} is {verb}"
                yield f"{place}: {flag}, but nothing tests it.{guess}"
        if is_small and not rule.only_speaks:
            yield from slips(book, rule, words := words or words_in_prose(world))
        if why := why_never(book, rule):
            yield f"{place} {why}."
        elif not rule.when and not rule.only_speaks:
            yield f'{place} changes something and has no "if", so it works anywhere.'


def slips(book: Rulebook, rule: Rule, known: set[str]) -> Iterator[str]:
    """A word that the world uses nowhere else, and that is nearly the name of one of its things."""
    for text in rule.on:
        for noun in book.lexicon.action(book.parsed(text)).nouns:
            word = noun.words[0]
            if noun.things or not word.isalpha() or word in known or word in DIRECTIONS:
                continue
            if guess := nearest(word, book.lexicon.worded, likeness=0.85):
                what = f"nothing is called {quoted(word)}. Did you mean {quoted(guess)}?"
                yield f"{rule_place(rule)}: {what}"


def words_in_prose(world: World) -> set[str]:
    texts = [passage.text for prose in descriptions(world) for passage in prose]
    return set(stems(normal(" ".join([*texts, *(rule.say for rule in world.rules)]))))


def why_never(book: Rulebook, rule: Rule) -> str:
    if is_contradictory(rule.when):
        return "can never apply: its conditions contradict each other"
    hiders = []
    for command in commands_of(rule):
        earlier = (p.rule for p in book.fitting(command) if p.rule.number < rule.number)
        hiders.append(next((other for other in earlier if set(other.when) <= set(rule.when)), None))
    if all(hiders) and hiders[0]:
        return f"is always hidden by rule {hiders[0].number + 1}, which comes first"
    return ""


def conditions(world: World) -> Iterator[Facts]:
    yield world.goal_facts
    yield from (rule.when for rule in world.rules)
    yield from (exit.needs for _, _, exit in world.exits())
    yield from (room.dark or () for room in world.rooms.values())
    yield from (passage.when for prose in descriptions(world) for passage in prose)


def descriptions(world: World) -> Iterator[Prose]:
    yield from (item.description for item in world.items.values())
    for room in world.rooms.values():
        yield from (room.description, *room.scenery.values())
