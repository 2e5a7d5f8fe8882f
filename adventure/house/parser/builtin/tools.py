"""The verbs that do something with an item: "use", "give", "open" and their like.

An item opens an exit just by being carried. So if a dog bars the stairs and they need the bone,
then "feed dog", "use bone" and "give bone to dog" all mean "up". The bone is the tool, and the dog
is the target. A command that names the wrong tool or the wrong target is refused.
"""

import re

from adventure.core.rules import Refusal, refuse, remark
from adventure.house.parser.builtin import carrying, senses, walking
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import (
    FLOOR,
    LINKS,
    PARTICLES,
    PRONOUNS,
    SELF,
    WITH,
    halves,
    heading,
    shortened,
    words_of,
)
from adventure.house.prose import paragraphs, run_together


def act_on(scope: Scope, command: Command) -> Answer:
    """The noun is what is acted on, as in "cut briars" or "open door with key"."""
    first, link, second = halves(command.noun)
    is_tool_first = command.name == "use" and not scope.things.mentioned(second, scope.held)
    if link in WITH and not is_tool_first:  # "use bone with dog" names the tool first.
        return use(scope, command, tool=second, target=first)
    if link and command.name in ("use", "feed") and not heading(second):
        return use(scope, command, tool=first, target=second)
    return use(scope, command, tool="", target="")


def act_with(scope: Scope, command: Command) -> Answer:
    """The noun is something in hand, as in "give bone to dog" or "wear cloak"."""
    if scope.is_held(command.noun):  # A name may be "ship in a bottle".
        return use(scope, command, tool=command.noun, target="")
    first, link, second = halves(command.noun)
    if command.name in ("put", "throw") and second and words_of(second) <= FLOOR:
        return carrying.drop(scope, command)
    tool, target = (second, first) if link in WITH else (first, second)
    return use(scope, command, tool, target)


def force(scope: Scope, command: Command) -> Answer:
    """A command such as "kill thief" comes to nothing, unless it names a tool."""
    # This splits "thief with sword", and also "with sword" alone.
    target, *tool = re.split(r"(?:^| )(?:with|using) ", command.noun, maxsplit=1)
    return use(scope, command, tool[0], target) if tool else senses.idle(scope, command)


def move(scope: Scope, command: Command) -> Answer:
    """One can move north, or move a thing."""
    noun = command.noun
    is_a_way = noun.partition(" ")[0] in LINKS | PARTICLES  # An example is "move up the stairs".
    if is_a_way or heading(noun) or walking.ways_to(scope, noun) or not scope.is_here(noun):
        return walking.walk(scope, command)
    ways = [way for way in walking.locked_ways(scope, noun) if scope.visit.is_open(way)]
    keyed = [way for way in ways if scope.visit.room.exits[way].keys]
    return walking.choose_way(scope.visit, keyed) if keyed else senses.idle(scope, command)


def use(scope: Scope, command: Command, tool: str, target: str) -> Answer:
    """Try the `tool` on the `target`. Either is empty if the command does not single it out."""
    visit, noun = scope.visit, command.noun
    if not words_of(target):  # "him", with nobody named, can only be the obstacle.
        target = ""
    if not noun and command.name == "use":
        raise Unclear("Use what?", gap="")
    if not noun:
        return senses.idle(scope, command)
    if scope.world.is_classic:  # The classic house has no items.
        return without_tool(scope, command, [])
    held = scope.things.mentioned(tool or noun, scope.held)
    near = scope.things.mentioned(tool or noun, scope.loose)
    if near and not held and (tool or command.name == "use"):
        return refuse(f"You would have to take {scope.called(near[0])} first.")
    if tool and not held:
        name = halves(tool, LINKS | PARTICLES).first
        stops = bool(target) and shortened(name) not in PRONOUNS
        raise scope.missing(name, "You have no {}.", scope.held, stops)

    ways = walking.locked_ways(scope, tool or noun)
    if target:
        ways = [way for way in ways if is_aimed_at(scope, target, way)]
    ways_ahead = [way for way in ways if visit.room.exits[way].keys and not visit.has_passed(way)]
    if ways_ahead:
        return walking.choose_way(visit, ways_ahead)
    if held and (tool or scope.can_be_called(held[0], noun)):
        return no_use(scope, command, held[0], target)
    return without_tool(scope, command, ways)


def without_tool(scope: Scope, command: Command, ways: list[str]) -> Answer:
    """The command names no item in hand. `ways` are the exits whose obstacle it names."""
    barred = [way for way in ways if not scope.visit.is_open(way)]
    if ways and command.name in ("open", "unlock"):
        return Steps(barred[:1]) if barred else remark(f"The way {ways[0]} is open already.")
    if ways and not barred:
        return senses.sense(scope, command)  # This shows what has become of the obstacle.
    if command.name == "open" and not scope.find(command.noun):
        return senses.examine(scope, command)
    return senses.idle(scope, command)


def is_aimed_at(scope: Scope, target: str, way: str) -> bool:
    """An exit with no message names no obstacle, so any word that names nothing else will do."""
    if way in (heading(target), *walking.ways_to(scope, target), *walking.obstacles(scope, target)):
        return True
    is_described = walking.obstacle_words(scope.visit.room.exits[way])
    return not is_described and not scope.things.mentioned(target, scope.scenery + scope.in_sight)


def no_use(scope: Scope, command: Command, item: str, target: str) -> Answer:
    """The reply when an item in hand achieves nothing."""
    visit, tool = scope.visit, scope.called(item)
    is_light = scope.world.items[item].light and not scope.world.items[item].switch
    if is_light and command.name in ("use", "light", "turn on"):
        return remark(f"You need only carry {tool}: it lights your way.")
    target = target or halves(command.noun, {"under", "behind", "over"}).second
    if not target:
        return refuse(command.verb.reply.format(tool) if command.verb else senses.NOTHING)
    things = scope.find(target, besides=item) or scope.find(target)
    ways = walking.obstacles(scope, target)
    barred = [visit.room.exits[way].message for way in ways if not visit.has_passed(way)]
    if not (things or barred or target in SELF or scope.is_in_prose(target)):
        raise scope.not_here(target)
    name = "yourself" if target in SELF else scope.called(things[0] if things else "", target)
    texts = [f"You try {tool} on {name}, to no effect.", *barred[:1]]
    return Refusal(paragraphs(run_together(texts)))
