"""The commands that Tab can finish. A world's rules are left out, to give no puzzle away."""

from adventure.house.parser.verbs import TABLE
from adventure.house.state import Visit
from adventure.house.world import scenery_names


def completions(visit: Visit) -> list[str]:
    held, in_sight = visit.carrying(), visit.in_sight()
    things = held + in_sight
    scenery = [] if visit.is_dark() else [scenery_names(key)[0] for key in visit.room.scenery]

    commands = [f"take {item}" for item in in_sight]
    commands += [f"drop {item}" for item in held]
    commands += visit.room.exits
    commands += [f"go {direction}" for direction in visit.room.exits]
    commands += [f"go to {room}" for room in visit.visited]
    commands += [f"examine {thing}" for thing in things + scenery]
    commands += [f"x {thing}" for thing in things + scenery]
    commands += [f"use {item}" for item in held]
    for thing in things:
        commands += visit.machine.moves_with.get(thing, ())
    commands += [f"talk to {thing}" for thing in things if thing in visit.world.people]
    return commands + verbs_without_noun()


def verbs_without_noun() -> list[str]:
    """These have a single word as their example in the help, such as "look" and "map"."""
    usages = [verb.usage for verb in TABLE if verb.usage]
    return [example for example, _meaning in usages if example.isalpha()]
