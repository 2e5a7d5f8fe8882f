"""Working out what the parser knows of a world, wherever the player is.

An author need not say that Tom is a person, or that the chest holds a cap. Both show in the rules,
whose phrases come here as *gists*: a verb, with the things that each noun can mean.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping

from adventure.house.facts import room_in
from adventure.house.names import TITLES, normal
from adventure.house.parser.grammar import parse
from adventure.house.parser.nouns import Lexicon
from adventure.house.parser.phrases.gists import Gist
from adventure.house.parser.scope import Glossary
from adventure.house.parser.verbs import SPEECH
from adventure.house.parser.words import stems, words_of
from adventure.house.world import World, scenery_names

Gists = Mapping[str, Gist]  # Each of the rules' phrases has its gist.


def things_in(world: World) -> Lexicon:
    names: dict[str, list[str]] = {}
    for room in world.rooms.values():
        names |= {key: scenery_names(key) for key in room.scenery}
    for item in world.items.values():
        names[item.name] = [item.name, *item.aliases]
    return Lexicon(names)


def glossary_of(world: World, things: Lexicon, verbs: Collection[str], gists: Gists) -> Glossary:
    rooms = Lexicon({room.name: [room.name, *room.aliases] for room in world.rooms.values()})
    spoken: dict[str, set[str]] = defaultdict(set)
    for rule in world.rules_and_events:
        spoken[room_in(rule.when)] |= words_of(normal(rule.say))
    people = people_in(world, things, gists)
    return Glossary(things, rooms, verbs, people, contents_of_things(world, gists), spoken)


def people_in(world: World, things: Lexicon, gists: Gists) -> set[str]:
    """A thing counts as a person if it has a title, such as "Mrs", or if a rule talks to it."""
    people = set(world.people)
    for thing in things.names:
        if TITLES.intersection(stems(things.name_of(thing))[:1]):
            people.add(thing)
    for phrase, (verb, nouns, _) in gists.items():
        # The first noun is the listener, except in a phrase such as "ask about eggs".
        if verb in SPEECH and nouns and not parse(phrase).noun.startswith("about "):
            people |= nouns[0].things
    return people or world.proper_names  # With no other sign, a name such as "Tom" will do.


def contents_of_things(world: World, gists: Gists) -> dict[str, set[str]]:
    """A thing counts as holding the items that a rule for opening or searching it moves."""
    contents: dict[str, set[str]] = defaultdict(set)
    for phrase, (verb, nouns, _) in gists.items():
        if verb in ("open", "unlock", "search") and nouns:
            rules = [world.rules[number] for number in world.phrases[phrase]]
            items = {fact.item for rule in rules for fact in rule.then if fact.item}
            for thing in nouns[0].things:
                contents[thing] |= items
    return {thing: items for thing, items in contents.items() if items}
