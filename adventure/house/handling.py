"""What the commands that deal with things mean: take, drop, examine and use."""

from adventure.core.lines import Line
from adventure.core.rules import Meaning, Moves, Refusal, Remark, refuse, remark
from adventure.core.text import did_you_mean, fold, listed, tidy
from adventure.house import walking
from adventure.house.narration import TOO_DARK, description, handled_line
from adventure.house.parser import Parsed, bare, heading, matches, mentioned, words_of
from adventure.house.visit import Visit
from adventure.house.world import paragraphs, the

EVERYTHING = ("all", "everything", "it all")


def take(visit: Visit, parsed: Parsed) -> Meaning:
    return refuse(TOO_DARK) if visit.is_dark() else take_or_drop(visit, parsed, visit.in_sight())


def drop(visit: Visit, parsed: Parsed) -> Meaning:
    return take_or_drop(visit, parsed, visit.carrying())


def take_or_drop(visit: Visit, parsed: Parsed, items: list[str]) -> Meaning:
    """Take or drop all that was named, or else nothing."""
    verb, noun = parsed.verb, parsed.noun
    choices = meanings(visit, noun, items)
    if not choices:
        return refuse(
            f"{verb.title()} what?" if items and not noun else f"There is nothing to {verb}."
        )
    for found in choices:
        if len(found) != 1:
            return which(found) if found else why_not(visit, parsed, items)
    done = []
    for item in dict.fromkeys(found[0] for found in choices):
        visit = visit.handle(verb, item)
        done.append(item)
        if visit.outcome:
            break
    moves = tuple(f"{verb} {item}" for item in done)
    return Moves(moves, [handled_line(verb, done), *visit.ending()])


def meanings(visit: Visit, noun: str, items: list[str]) -> list[list[str]]:
    """What each part of "lamp and key" can mean."""
    names = visit.names(items)
    if exact := [item for item in items if noun == names[item][0]]:
        return [exact]
    if bare(noun) in ("it", "them", "that"):
        return [[visit.it] if visit.it in items and len(items) > 1 else items] if items else []
    wanted, _, spared = noun.replace(" except ", " but ").partition(" but ")
    if bare(wanted) in EVERYTHING:
        left = set(mentioned(spared, names) if spared else ())
        return [[item] for item in items if item not in left]
    if found := matches(noun, names):
        return [found]
    parts = noun.partition(" from ")[0].replace(" and ", ",").split(",")
    return [matches(part.strip(), names) for part in parts if part.strip()]


def which(items: list[str]) -> Meaning:
    return refuse(f"Which do you mean: {listed(map(the, items[:8]), 'or')}?")


def why_not(visit: Visit, parsed: Parsed, items: list[str]) -> Meaning:
    noun = parsed.noun
    if parsed.verb == "drop":
        return refuse(f"You are not carrying that.{did_you_mean(bare(noun), items)}")
    if held := matches(noun, visit.names(visit.carrying())):
        return refuse(f"You already have {the(held[0])}.")
    scenery = matches(noun, visit.scenery())
    if scenery or is_in_prose(visit, noun):
        more = scenery_lines(visit, scenery[0]) if scenery else []
        return Refusal([Line("You had better leave that where it is."), *more])
    return not_here(noun, items)


def not_here(noun: str, items: list[str]) -> Meaning:
    return refuse(f"You see no such thing here.{did_you_mean(bare(noun), items)}")


def with_it(visit: Visit, noun: str) -> str:
    it = fold(visit.it or next(iter(visit.in_sight()), "it"))
    return " ".join(it if bare(word) in ("it", "them") else word for word in noun.split())


def is_in_prose(visit: Visit, noun: str) -> bool:
    room, words = visit.room, words_of(noun)
    prose = " ".join([room.name, description(room, visit.passed), *room.scenery.values()])
    return bool(words) and words <= words_of(fold(prose))


def examine(visit: Visit, parsed: Parsed) -> Meaning:
    noun = with_it(visit, parsed.noun)
    if seen := closer_look(visit, noun):
        return seen
    if is_in_prose(visit, noun):
        return remark("You notice nothing more.")
    return not_here(noun, visit.carrying() + visit.in_sight())


def closer_look(visit: Visit, noun: str) -> Meaning | None:
    """What there is to say about a thing, or None if the world says nothing more of it."""
    near = visit.carrying() + visit.in_sight()
    for find in matches, mentioned:
        if len(items := find(noun, visit.names(near))) > 1:
            return which(items)
        if items:
            nothing = f"You see nothing special about {the(items[0])}."
            return Remark(paragraphs(visit.world.items[items[0]].description or nothing))
        if scenery := find(noun, visit.scenery()):
            return Remark(scenery_lines(visit, scenery[0]))
    if bare(noun).removeprefix("the ") in ("", "room", "around", fold(visit.room.name)):
        return Remark(visit.look())
    if direction := heading(noun):
        there = "a" if direction in visit.room.exits else "no"
        return remark(f"There is {there} way {direction} from here.")
    if visit.is_dark():
        return refuse(TOO_DARK)
    if bare(noun) in ("me", "myself", "self"):
        return remark("You look like someone with something still to do.")
    return None


def scenery_lines(visit: Visit, key: str) -> list[Line]:
    """An obstacle that has been overcome no longer looks as it did."""
    for direction, exit in visit.room.exits.items():
        name = words_of(visit.scenery()[key][0])
        if exit.after and direction in visit.passed and name <= words_of(fold(exit.message)):
            return paragraphs(exit.after)
    return paragraphs(visit.room.scenery[key])


def use(visit: Visit, parsed: Parsed) -> Meaning:
    """Items work by being carried, so to use one is to walk through what it opens."""
    noun = with_it(visit, parsed.noun)
    if not noun:
        return fiddle(visit, parsed) if parsed.phrase != "use" else refuse("Use what?")
    if loose := mentioned(noun, visit.names(visit.in_sight())):
        return refuse(f"You would have to take {the(loose[0])} first.")
    if ways := [way for way in walking.locked_ways(visit, noun) if way not in visit.passed]:
        return walking.choose_way(visit, ways)
    if held := mentioned(noun, visit.names(visit.carrying())):
        if held[0] in visit.world.lights:
            return remark(f"You need only carry {the(held[0])}: it lights your way.")
        exits = visit.room.exits
        barred = [exits[d].message for d in walking.obstacles(visit, noun) if d not in visit.passed]
        return refuse(tidy(f"You find no use for {the(held[0])} here. {' '.join(barred[:1])}"))
    return examine(visit, parsed) if parsed.phrase == "open" else fiddle(visit, parsed)


def fiddle(visit: Visit, parsed: Parsed) -> Meaning:
    """Anything else that a player may try. It achieves nothing, but earns a closer look."""
    if parsed.phrase in ("wait", "z"):
        return remark("You wait. Everything else has had more practice.")
    seen = closer_look(visit, with_it(visit, parsed.noun)) if parsed.noun else None
    return Remark(
        [Line("Nothing comes of that."), *(seen.lines if isinstance(seen, Remark) else ())]
    )
