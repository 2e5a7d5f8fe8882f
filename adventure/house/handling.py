"""The commands that deal with things: take, drop, examine and use."""

from adventure.game import Kind, Reply, refuse, tell
from adventure.house import position, walking
from adventure.house.narration import TOO_DARK, look, paragraphs
from adventure.house.parser import Parsed, bare, heading, matches, mentioned, words_of
from adventure.house.visit import Visit
from adventure.house.world import the
from adventure.text import did_you_mean, fold, listed

EVERYTHING = ("all", "everything", "it all")


def take(visit: Visit, parsed: Parsed) -> Reply:
    return refuse(TOO_DARK) if visit.is_dark() else shift(visit, parsed, visit.in_sight())


def drop(visit: Visit, parsed: Parsed) -> Reply:
    return shift(visit, parsed, visit.carrying())


def shift(visit: Visit, parsed: Parsed, items: list[str]) -> Reply:
    """Take or drop all that was named, or else nothing."""
    verb, noun = parsed.verb, parsed.noun
    choices = meanings(visit, noun, items)
    if not choices:
        return refuse(f"{verb.title()} what?" if items else f"There is nothing to {verb}.")
    for found in choices:
        if len(found) != 1:
            return which(found) if found else refuse(why_not(visit, parsed, items))
    done = []
    for item in dict.fromkeys(found[0] for found in choices):
        visit.position = (position.take if verb == "take" else position.drop)(visit.position, item)
        done.append(item)
        if position.is_won(visit.world, visit.position):
            break
    moves = tuple(f"{verb} {item}" for item in done)
    return Reply(Kind.MOVE, [f"You {verb} {listed(map(the, done))}."], moves)


def meanings(visit: Visit, noun: str, items: list[str]) -> list[list[str]]:
    """What each part of "lamp and key" can mean."""
    names = visit.names(items)
    if exact := [item for item in items if noun == names[item][0]]:
        return [exact]
    if bare(noun) in EVERYTHING or (bare(noun) == "it" and len(items) == 1):
        return [[item] for item in items]
    if found := matches(noun, names):
        return [found]
    parts = noun.partition(" from ")[0].replace(" and ", ",").split(",")
    return [matches(part.strip(), names) for part in parts if part.strip()]


def which(items: list[str]) -> Reply:
    return refuse(f"Which do you mean: {listed(map(the, items[:8]), 'or')}?")


def why_not(visit: Visit, parsed: Parsed, items: list[str]) -> str:
    noun = parsed.noun
    if parsed.verb == "drop":
        return f"You are not carrying that.{did_you_mean(bare(noun), items)}"
    if held := matches(noun, visit.names(visit.carrying())):
        return f"You already have {the(held[0])}."
    if matches(noun, visit.scenery()) or is_in_prose(visit, noun):
        return "That is not something that you can carry."
    return not_here(noun, items)


def not_here(noun: str, items: list[str]) -> str:
    return f"You see no such thing here.{did_you_mean(bare(noun), items)}"


def is_in_prose(visit: Visit, noun: str) -> bool:
    room, words = visit.room, words_of(noun)
    prose = " ".join([room.name, room.description, *room.scenery.values()])
    return bool(words) and words <= words_of(fold(prose))


def examine(visit: Visit, parsed: Parsed) -> Reply:
    noun, near = parsed.noun, visit.carrying() + visit.in_sight()
    for find in matches, mentioned:
        if len(items := find(noun, visit.names(near))) > 1:
            return which(items)
        if items:
            nothing = f"You see nothing special about {the(items[0])}."
            return tell(paragraphs(visit.world.items[items[0]].description or nothing))
        if scenery := find(noun, visit.scenery()):
            return tell(paragraphs(visit.room.scenery[scenery[0]]))
    if bare(noun).removeprefix("the ") in ("", "room", "around", fold(visit.room.name)):
        return tell(look(visit.world, visit.position))
    if direction := heading(noun):
        there = "a" if direction in visit.room.exits else "no"
        return tell([f"There is {there} way {direction} from here."])
    if visit.is_dark():
        return refuse(TOO_DARK)
    if is_in_prose(visit, noun) or bare(noun) in ("me", "myself", "self"):
        return tell(["You notice nothing more."])
    return refuse(not_here(noun, near))


def use(visit: Visit, parsed: Parsed) -> Reply:
    """Items work by being carried, so to use one is to walk through what it opens."""
    noun = parsed.noun
    if not noun:
        return refuse(f"{parsed.phrase.capitalize()} what?")
    if ways := walking.barred_ways(visit, noun):
        return walking.choose_way(visit, ways)
    if held := mentioned(noun, visit.names(visit.carrying())):
        if held[0] in visit.world.lights:
            return tell([f"You need only carry {the(held[0])}: it lights your way."])
        return refuse(f"You find no use for {the(held[0])} here.")
    if loose := matches(noun, visit.names(visit.in_sight())):
        return refuse(f"You would have to take {the(loose[0])} first.")
    return examine(visit, parsed)
