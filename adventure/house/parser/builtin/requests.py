"""What a "take" or a "drop" asks for, and which items it can choose from.

    "all from the chest but the cap"   is   Request("all", place="the chest", exception="the cap")

The exception can also come before the place, as in "all but the cap from the chest".
"""

import re
from typing import NamedTuple

from adventure.house.names import capital
from adventure.house.parser.absent import not_here
from adventure.house.parser.command import Unclear
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import bare, halves, words_of

EVERYTHING = ("all", "everything", "it all", "them all", "both")
FLOOR = {"floor", "ground", "here", "carpet"}
EXCEPT = " (?:but|except for|except|apart from) "  # An example is "all except the oar".
OUT_OF = " (?:out of|off of|off|from under|from behind) "  # An example is "cap out of chest".


class Request(NamedTuple):
    wanted: str
    place: str = ""
    exception: str = ""


def request_in(noun: str) -> Request:
    things, place = without_place(noun)
    wanted, exception = without_exception(things)
    place, later_exception = without_exception(place)
    return Request(wanted, "" if is_floor(place) else place, exception or later_exception)


def without_place(noun: str) -> tuple[str, str]:
    """Split "key from piano" into "key" and "piano". The floor does not count as a place."""
    noun = re.sub(OUT_OF, " from ", noun)
    thing, link, place = halves(noun.removesuffix(" here"))
    if link == "from" and thing.endswith("apart"):  # "all apart from the carpet" names no place.
        return noun, ""
    if is_floor(place):
        return thing, ""
    return (thing, place) if link == "from" else (noun, "")


def without_exception(text: str) -> tuple[str, str]:
    """Split "all but the oar" into "all" and "the oar"."""
    found = re.search(EXCEPT, text)
    return (text[: found.start()], text[found.end() :]) if found else (text, "")


def is_floor(place: str) -> bool:
    """A place that is not named at all counts as the floor too."""
    return words_of(place).issubset(FLOOR)


def items_to_take(scope: Scope, request: Request) -> list[str]:
    """The items in the place that is named, or else those that are in sight."""
    for thing in scope.things.match(request.place, scope.items):
        if thing in scope.world.containers:
            return contents_of(scope, thing, request.wanted)
    if bare(request.wanted) not in EVERYTHING:
        return scope.in_sight
    if request.place:
        return all_from(scope, request.place)
    packed = scope.visit.with_contents(scope.held)  # "take all" leaves the player's bags alone.
    return [item for item in scope.in_sight if item not in packed]


def contents_of(scope: Scope, holder: str, noun: str) -> list[str]:
    """What can be taken from a container. It is an error if the noun means something outside it."""
    container = scope.world.containers[holder]
    name = scope.called(holder)
    if not scope.visit.holds(container.when_open):
        raise Unclear(f"{capital(name)} is shut.")
    _holder, *items = scope.visit.with_contents([holder])
    if scope.things.match(noun, scope.items) and not scope.things.match(noun, items):
        raise Unclear(f"That is not {container.preposition} {name}.")
    return items


def all_from(scope: Scope, place: str) -> list[str]:
    """A sofa is no container, but if "search sofa" has brought out a coin, that is from it."""
    contents = scope.glossary.contents
    for thing in scope.things.match(place, scope.at_hand):
        if thing in contents or thing in scope.people:
            return [item for item in scope.in_sight if item in contents.get(thing, ())]
    if scope.is_a_name(place) and not scope.is_here(place):
        raise not_here(scope, place)
    return scope.in_sight
