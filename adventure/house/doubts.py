"""Warnings about a world's flags and rules that need no search."""

from collections.abc import Iterator

from adventure.core.text import quoted
from adventure.house.facts import Facts, Rule, is_contradictory
from adventure.house.rulebook import Rulebook, commands_of
from adventure.house.rulefile import rule_place
from adventure.house.world import World


def doubts(book: Rulebook) -> Iterator[str]:
    world = book.world
    tested = {f.name for facts in conditions(world) for f in facts if f.kind == "flag"}
    for rule in world.rules:
        place = rule_place(rule)
        for fact in rule.then:
            if fact.kind == "flag" and fact.name not in tested:
                tested.add(fact.name)
                verb = "set" if fact.is_so else "cleared"
                yield f"{place}: the flag {quoted(fact.name)} is {verb}, but nothing tests it."
        if why := why_never(book, rule):
            yield f"{place} {why}."
        elif not rule.when and not rule.only_speaks:
            yield f'{place} changes something and has no "if", so it works anywhere.'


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
    descriptions = [item.description for item in world.items.values()]
    for room in world.rooms.values():
        yield room.dark or ()
        descriptions += [room.description, *room.scenery.values()]
    yield from (passage.when for prose in descriptions for passage in prose)
