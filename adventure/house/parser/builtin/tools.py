"""The verbs that do something with an item: "use", "give", "open" and their like.

An item opens an exit just by being carried. So if a dog bars the stairs and they need the bone,
then "feed dog", "use bone" and "give bone to dog" all mean "up". The bone is the tool, and the dog
is the target. A command that names the wrong tool or the wrong target is refused. A "way" is
the direction of an exit, such as "up".
"""

import re

from adventure.core.rules import Refusal, refuse, remark
from adventure.house.parser.absent import missing, not_here
from adventure.house.parser.builtin import carrying, senses, walking, ways
from adventure.house.parser.builtin.requests import FLOOR
from adventure.house.parser.command import Answer, Command, Steps, Unclear
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import (
    LINKS,
    PARTICLES,
    PRONOUNS,
    WITH,
    halves,
    heading,
    shortened,
    words_of,
)
from adventure.house.prose import paragraphs, run_together
from adventure.house.state import Question


def act_on(scope: Scope, command: Command) -> Answer:
    """The noun is what is acted on, as in "cut briars"."""
    first, link, second = halves(command.noun)
    if link in WITH and (command.name != "use" or scope.things.mentioned(second, scope.held)):
        return use(scope, command, tool=second, target=first)  # "open door with key"
    if link and command.name in ("use", "feed") and not heading(second):
        return use(scope, command, tool=first, target=second)  # "use bone with dog"
    return use(scope, command, tool="", target="")


def act_with(scope: Scope, command: Command) -> Answer:
    """The noun is something in hand, as in "give bone to dog" or "wear cloak"."""
    if scope.is_held(command.noun):  # A name may be "ship in a bottle".
        return use(scope, command, tool=command.noun, target="")
    first, link, second = halves(command.noun)
    if command.name in ("put", "throw") and second and words_of(second) <= FLOOR:
        return carrying.drop(scope, command)
    if link in WITH:
        return use(scope, command, tool=second, target=first)
    return use(scope, command, tool=first, target=second)


def force(scope: Scope, command: Command) -> Answer:
    """A command such as "kill thief" comes to nothing, unless it names a tool."""
    # This splits "thief with sword", and also "with sword" alone.
    target, *tool = re.split(r"(?:^| )(?:with|using) ", command.noun, maxsplit=1)
    return use(scope, command, tool[0], target) if tool else senses.idle(scope, command)


def move(scope: Scope, command: Command) -> Answer:
    """One can move north, or move a thing. With the bone in hand, "move dog" means "up" too."""
    visit, noun = scope.visit, command.noun
    is_a_way = noun.partition(" ")[0] in LINKS | PARTICLES  # An example is "move up the stairs".
    if is_a_way or heading(noun) or ways.ways_to(scope, noun) or not scope.is_here(noun):
        return walking.walk(scope, command)
    keyed = [way for way in ways.locked_ways(scope, noun) if visit.room.exits[way].keys]
    passable = [way for way in keyed if visit.is_open(way)]
    return ways.choose_way(visit, passable) if passable else senses.idle(scope, command)


def use(scope: Scope, command: Command, tool: str, target: str) -> Answer:
    """Try the `tool` on the `target`. Either is empty if the command does not single it out."""
    noun = tool or command.noun
    if not noun:
        return without_noun(scope, command)
    if scope.world.is_classic:  # The classic house has no items.
        return without_tool(scope, command, named=[])
    if not words_of(target):  # "him", with nobody named, can be any obstacle.
        target = ""
    held = scope.things.mentioned(noun, scope.held)
    if not held and (refusal := empty_handed(scope, command, tool, target)):
        return refusal

    named = [way for way in ways.locked_ways(scope, noun) if is_aimed_at(scope, target, way)]
    if unopened := [way for way in named if still_needs_key(scope, way)]:  # "use bone"
        return ways.choose_way(scope.visit, unopened)
    if held and (tool or scope.can_be_called(held[0], noun)):  # "use bone on piano"
        return no_use(scope, command, held[0], target)
    return without_tool(scope, command, named)  # "open piano"


def without_noun(scope: Scope, command: Command) -> Answer:
    if command.name == "use":
        raise Unclear("Use what?", question=Question())
    return senses.idle(scope, command)


def empty_handed(scope: Scope, command: Command, tool: str, target: str) -> Answer | None:
    """Refuse a command that needs a tool which is not held. None means that it needs no tool."""
    lying_here = scope.things.mentioned(tool or command.noun, scope.loose)
    if lying_here and (tool or command.name == "use"):
        return refuse(f"You would have to take {scope.called(lying_here[0])} first.")
    if not tool:
        return None
    name = halves(tool, LINKS | PARTICLES).first
    # The rest of a line may count on "give bone to dog", but not on "wave bone".
    stops = bool(target) and shortened(name) not in PRONOUNS
    raise missing(scope, name, "You have no {}.", scope.held, stops)


def still_needs_key(scope: Scope, way: str) -> bool:
    return bool(scope.visit.room.exits[way].keys) and not scope.visit.has_passed(way)


def is_aimed_at(scope: Scope, target: str, way: str) -> bool:
    """Whether the target is this way. If its exit names no obstacle, any unknown word will do."""
    named = [heading(target), *ways.ways_to(scope, target), *ways.ways_barred_by(scope, target)]
    if not target or way in named:
        return True
    has_obstacle = ways.obstacle_words(scope.visit.room.exits[way])
    return not has_obstacle and not scope.things.mentioned(target, scope.scenery + scope.in_sight)


def without_tool(scope: Scope, command: Command, named: list[str]) -> Answer:
    """Answer a command that names no item in hand, but may name the obstacle of some ways."""
    barred = [way for way in named if not scope.visit.is_open(way)]
    if named and command.name in ("open", "unlock"):  # "open gate" tries to walk through it.
        return Steps(barred[:1]) if barred else remark(f"The way {named[0]} is open already.")
    if named and not barred:
        return senses.sense(scope, command)  # This shows what has become of the obstacle.
    if command.name == "open" and not scope.find(command.noun):  # It is only a word in the text.
        return senses.examine(scope, command)
    return senses.idle(scope, command)


def no_use(scope: Scope, command: Command, item: str, target: str) -> Answer:
    """The reply when an item in hand achieves nothing."""
    visit, tool = scope.visit, scope.called(item)
    is_always_lit = scope.world.items[item].light and not scope.world.items[item].switch
    if is_always_lit and command.name in ("use", "light", "turn on"):
        return remark(f"You need only carry {tool}: it lights your way.")
    target = target or halves(command.noun, {"under", "behind", "over"}).second
    if not target:
        return refuse(command.verb.reply.format(tool) if command.verb else senses.NOTHING)
    things = scope.find(target, besides=item) or scope.find(target)
    barred = [way for way in ways.ways_barred_by(scope, target) if not visit.has_passed(way)]
    if not (things or barred or target in senses.SELF or scope.is_in_prose(target)):
        raise not_here(scope, target)
    attempt = f"You try {tool} on {target_called(scope, target, things)}, to no effect."
    why = visit.room.exits[barred[0]].message if barred else ""
    return Refusal(paragraphs(run_together([attempt, why])))


def target_called(scope: Scope, target: str, things: list[str]) -> str:
    if target in senses.SELF:
        return "yourself"
    return scope.called(things[0] if things else "", target)
