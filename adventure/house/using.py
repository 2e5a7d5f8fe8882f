"""What "use", "give", "open" and their like mean where no rule says.

Items work by being carried, so to use one is to walk through the exit that needs it. That happens
only if the command names the item or the obstacle, and nothing else instead of them.
"""

from adventure.core.rules import refuse, remark
from adventure.core.text import tidy
from adventure.house import finding, handling, looking, walking
from adventure.house.command import Answer, Command, Steps, Unclear
from adventure.house.position import go
from adventure.house.visit import Visit
from adventure.house.words import halves, heading, matches, mentioned, words_of
from adventure.house.world import the

WITH = ("with", "using")


def act_on(visit: Visit, command: Command) -> Answer:
    """The noun is what is acted on: "cut briars", "open door with key"."""
    first, link, second = halves(command.noun)
    if link in WITH:
        return use(visit, command, tool=second, target=first)
    if link and command.name in ("use", "feed") and not heading(second):
        return use(visit, command, tool=first, target=second)
    return use(visit, command, tool="", target="")


def act_with(visit: Visit, command: Command) -> Answer:
    """The noun is something in hand: "give bone to dog", "wear cloak"."""
    if matches(command.noun, visit.names(visit.carrying())):  # such as "ship in a bottle"
        return use(visit, command, tool=command.noun, target="")
    first, link, second = halves(command.noun)
    if command.name in ("put", "throw") and second and words_of(second) <= handling.FLOOR:
        return handling.drop(visit, command)
    tool, target = (second, first) if link in WITH else (first, second)
    return use(visit, command, tool, target)


def force(visit: Visit, command: Command) -> Answer:
    """Such as "kill thief": it comes to nothing, unless it is done with something."""
    words = command.noun.split()
    for place, word in enumerate(words):
        if word in WITH and not visit.world.is_classic:
            return use(visit, command, " ".join(words[place + 1 :]), " ".join(words[:place]))
    return looking.idle(visit, command)


def move(visit: Visit, command: Command) -> Answer:
    """One can move north, or move a thing."""
    noun = command.noun
    is_thing = finding.found(visit, noun) or finding.is_in_prose(visit, noun)
    if is_thing and not (heading(noun) or walking.ways_to(visit, noun) or visit.world.is_classic):
        return looking.idle(visit, command)
    return walking.walk(visit, command)


def use(visit: Visit, command: Command, tool: str, target: str) -> Answer:
    noun, exits = command.noun, visit.room.exits
    if not words_of(target):  # "him", with nobody named, can only be the obstacle
        target = ""
    if not noun and command.name == "use":
        raise Unclear("Use what?", about="")
    if not noun:
        return looking.idle(visit, command)
    if visit.world.is_classic:  # which has no items
        return unaided(visit, command, [])
    held = mentioned(tool or noun, visit.names(visit.carrying()))
    if not held and (tool or command.name == "use"):
        loose = [item for item in visit.in_sight() if not visit.world.items[item].fixed]
        if near := mentioned(tool or noun, visit.names(loose)):
            return refuse(f"You would have to take {the(near[0])} first.")
    if tool and not held:
        if target or tool in finding.PRONOUNS:
            raise finding.not_held(visit, tool)
        return remark(finding.not_held(visit, tool).text)

    ways = walking.locked_ways(visit, tool or noun)
    if target:
        ways = [way for way in ways if is_aimed_at(visit, target, way)]
    if fresh := [way for way in ways if way not in visit.passed and exits[way].keys]:
        return walking.choose_way(fresh)
    if held:
        return no_use(visit, command, held[0], target)
    return unaided(visit, command, ways)


def unaided(visit: Visit, command: Command, ways: list[str]) -> Answer:
    """The command names no item in hand. `ways` are the exits whose obstacle it names."""
    barred = [way for way in ways if not go(visit.world, visit.position, way)]
    if ways and command.name in ("open", "unlock"):
        return Steps(barred[:1]) if barred else remark(f"The way {ways[0]} is open already.")
    if ways and not barred:
        return looking.sense(visit, command)  # which shows what has become of the obstacle
    if command.name == "open" and not finding.found(visit, command.noun):
        return looking.examine(visit, command)
    return looking.idle(visit, command)


def is_aimed_at(visit: Visit, target: str, way: str) -> bool:
    if way in (heading(target), *walking.ways_to(visit, target), *walking.obstacles(visit, target)):
        return True
    return not visit.room.exits[way].obstacle and not finding.found(visit, target)


def no_use(visit: Visit, command: Command, item: str, target: str) -> Answer:
    if visit.world.items[item].light and command.name in ("use", "light", "turn on"):
        return remark(f"You need only carry {the(item)}: it lights your way.")
    if not target and command.name != "use":
        return refuse(command.verb.reply.format(the(item)) if command.verb else looking.NOTHING)
    if not target:
        return refuse(f"You find no use for {the(item)} here.")
    things, ways = finding.found(visit, target), walking.obstacles(visit, target)
    barred = [visit.room.exits[way].message for way in ways if way not in visit.passed]
    if target in finding.SELF:
        name = "yourself"
    elif things or barred or finding.is_in_prose(visit, target):
        name = finding.called(visit, "".join(things[:1]), target)
    else:
        raise finding.not_here(visit, target)
    return refuse(tidy(f"You try {the(item)} on {name}, to no effect. {' '.join(barred[:1])}"))
