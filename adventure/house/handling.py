"""The commands that deal with things: take, drop, examine and use."""

from adventure.game import Kind, Reply, refuse, tell
from adventure.house import position, walking
from adventure.house.narration import TOO_DARK, description
from adventure.house.parser import Parsed, bare, heading, matches, mentioned, words_of
from adventure.house.visit import Visit
from adventure.house.world import paragraphs, the
from adventure.text import did_you_mean, fold, listed, tidy

EVERYTHING = ("all", "everything", "it all")
NOTHING_MORE = "You notice nothing more."


def take(visit: Visit, parsed: Parsed) -> Reply:
    return refuse(TOO_DARK) if visit.is_dark() else shift(visit, parsed, visit.in_sight())


def drop(visit: Visit, parsed: Parsed) -> Reply:
    return shift(visit, parsed, visit.carrying())


def shift(visit: Visit, parsed: Parsed, items: list[str]) -> Reply:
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
        visit.position = (position.take if verb == "take" else position.drop)(visit.position, item)
        visit.it = item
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


def which(items: list[str]) -> Reply:
    return refuse(f"Which do you mean: {listed(map(the, items[:8]), 'or')}?")


def why_not(visit: Visit, parsed: Parsed, items: list[str]) -> Reply:
    noun = parsed.noun
    if parsed.verb == "drop":
        return refuse(f"You are not carrying that.{did_you_mean(bare(noun), items)}")
    if held := matches(noun, visit.names(visit.carrying())):
        return refuse(f"You already have {the(held[0])}.")
    scenery = matches(noun, visit.scenery())
    if scenery or is_in_prose(visit, noun):
        more = scenery_lines(visit, scenery[0]) if scenery else []
        return Reply(Kind.REFUSED, ["You had better leave that where it is.", *more])
    return not_here(noun, items)


def not_here(noun: str, items: list[str]) -> Reply:
    return refuse(f"You see no such thing here.{did_you_mean(bare(noun), items)}")


def with_it(visit: Visit, noun: str) -> str:
    it = fold(visit.it or next(iter(visit.in_sight()), "it"))
    return " ".join(it if bare(word) in ("it", "them") else word for word in noun.split())


def is_in_prose(visit: Visit, noun: str) -> bool:
    room, words = visit.room, words_of(noun)
    prose = " ".join([room.name, description(room, visit.passed), *room.scenery.values()])
    return bool(words) and words <= words_of(fold(prose))


def examine(visit: Visit, parsed: Parsed) -> Reply:
    noun, near = with_it(visit, parsed.noun), visit.carrying() + visit.in_sight()
    for find in matches, mentioned:
        if len(items := find(noun, visit.names(near))) > 1:
            return which(items)
        if items:
            nothing = f"You see nothing special about {the(items[0])}."
            return tell(paragraphs(visit.world.items[items[0]].description or nothing))
        if scenery := find(noun, visit.scenery()):
            return tell(scenery_lines(visit, scenery[0]))
    if bare(noun).removeprefix("the ") in ("", "room", "around", fold(visit.room.name)):
        return tell(visit.look())
    if direction := heading(noun):
        there = "a" if direction in visit.room.exits else "no"
        return tell([f"There is {there} way {direction} from here."])
    if visit.is_dark():
        return refuse(TOO_DARK)
    if bare(noun) in ("me", "myself", "self"):
        return tell(["You look like someone with something still to do."])
    return tell([NOTHING_MORE]) if is_in_prose(visit, noun) else not_here(noun, near)


def scenery_lines(visit: Visit, key: str) -> list[str]:
    """An obstacle that has been overcome no longer looks as it did."""
    for direction, exit in visit.room.exits.items():
        name = words_of(visit.scenery()[key][0])
        if exit.after and direction in visit.passed and name <= words_of(fold(exit.message)):
            return paragraphs(exit.after)
    return paragraphs(visit.room.scenery[key])


def use(visit: Visit, parsed: Parsed) -> Reply:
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
            return tell([f"You need only carry {the(held[0])}: it lights your way."])
        exits = visit.room.exits
        barred = [exits[d].message for d in walking.obstacles(visit, noun) if d not in visit.passed]
        return refuse(tidy(f"You find no use for {the(held[0])} here. {' '.join(barred[:1])}"))
    return examine(visit, parsed) if parsed.phrase == "open" else fiddle(visit, parsed)


def fiddle(visit: Visit, parsed: Parsed) -> Reply:
    """Anything else that a player may try. It achieves nothing, but earns a closer look."""
    if parsed.phrase in ("wait", "z"):
        return tell(["You wait. Everything else has had more practice."])
    seen = examine(visit, parsed) if parsed.noun else tell([])
    is_news = seen.kind is Kind.LOOK and seen.say != [NOTHING_MORE]
    return tell(["Nothing comes of that.", *(seen.say if is_news else ())])
