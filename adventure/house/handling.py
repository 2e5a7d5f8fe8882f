"""What "take" and "drop" mean. They deal with all that was named, or else with nothing."""

import re
from collections.abc import Callable

from adventure.core.rules import refuse
from adventure.house import finding, walking
from adventure.house.command import Answer, Command, Steps, Unclear
from adventure.house.looking import details
from adventure.house.narration import STAYS, TOO_DARK
from adventure.house.visit import Visit
from adventure.house.words import Names, bare, halves, matches, matches_in_any_number, words_of
from adventure.house.world import the

EVERYTHING = ("all", "everything", "it all", "them all", "both")
FLOOR = {"floor", "ground", "here", "carpet"}

WhyNot = Callable[[Visit, str], Unclear]


def take(visit: Visit, command: Command) -> Answer:
    if visit.is_dark():
        return refuse(TOO_DARK)
    return handle(visit, "take", command.noun, visit.in_sight(), why_not_take)


def drop(visit: Visit, command: Command) -> Answer:
    return handle(visit, "drop", command.noun, visit.carrying(), why_not_drop)


def leave(visit: Visit, command: Command) -> Answer:
    """One can leave a room, or leave a thing behind."""
    is_held = matches(command.noun, visit.names(visit.carrying()))
    return drop(visit, command) if is_held else walking.walk(visit, command)


def handle(visit: Visit, verb: str, noun: str, items: list[str], why_not: WhyNot) -> Answer:
    if not noun and items:
        raise Unclear(f"{verb.title()} what?", about="")
    if not items and bare(noun).partition(" ")[0] in ("all", *finding.PRONOUNS):
        return refuse(f"There is nothing to {verb}.")
    names = visit.names(items)

    def meant(words: str, is_spared: bool = False) -> list[str]:
        if len(whole := matches(words, names)) == 1 and bare(words) not in EVERYTHING:
            return whole  # such as "cut and thrust"
        parts = [part.strip() for part in re.split(",| and ", words) if bare(part)]
        return [item for part in parts for item in one_part(visit, part, names, why_not, is_spared)]

    if not matches(noun, names):
        noun = without_place(noun)
    wanted, *spared = re.split(" (?:but|except for|except|apart from) ", noun, maxsplit=1)
    left = set(meant(spared[0], is_spared=True) if spared else ())
    moves = [f"{verb} {item}" for item in dict.fromkeys(meant(wanted)) if item not in left]
    return Steps(moves) if moves else refuse(f"There is nothing to {verb}.")


def without_place(noun: str) -> str:
    """As in "take key from piano" and "drop it on the floor"."""
    noun = re.sub(" (?:out of|off of|off|from under|from behind) ", " from ", noun)
    thing, link, place = halves(noun.removesuffix(" here"))
    is_from = link == "from" and not thing.endswith("apart")
    return thing if is_from or words_of(place) <= FLOOR else noun


def one_part(visit: Visit, part: str, names: Names, why_not: WhyNot, is_spared: bool) -> list[str]:
    held, items = set(visit.carrying()), visit.world.items
    portable = [item for item in names if item in held or not items[item].fixed]
    if bare(part) in EVERYTHING:
        return portable
    if bare(part) in finding.PRONOUNS and not is_spared:
        them = visit.named.them if bare(part) == "them" and len(visit.named.them) > 1 else ()
        by_name = {spellings[0]: item for item, spellings in names.items()}
        if still_there := [by_name[name] for name in them if name in by_name]:
            return still_there
        if them:
            raise why_not(visit, them[0])
        if len(portable) > 1:
            raise finding.which(part, portable)
        return portable
    noun = re.sub("^(all|both|every) ", "", part)
    things = matches(noun, names)
    if not things and (things := matches_in_any_number(noun, names)) and finding.is_plural(noun):
        return things
    if len(things) > 1 and noun == part and not is_spared:
        raise finding.which(part, things)
    is_known = is_spared and (matches(noun, visit.things()) or finding.is_in_prose(visit, noun))
    if not things and not is_known:
        raise why_not(visit, noun)
    return things


def why_not_take(visit: Visit, noun: str) -> Unclear:
    if held := matches_in_any_number(noun, visit.names(visit.carrying())):
        return Unclear(f"You already have {the(held[0])}.")
    if scenery := matches(noun, visit.scenery()) or matches_in_any_number(noun, visit.scenery()):
        return Unclear(f"{STAYS}\n\n{details(visit, scenery[0])}".strip())
    return Unclear(STAYS) if finding.is_in_prose(visit, noun) else finding.not_here(visit, noun)


def why_not_drop(visit: Visit, noun: str) -> Unclear:
    if visit.world.is_classic:
        return Unclear("You are not carrying that.")
    held = visit.names(visit.carrying()).values()
    return finding.missing(visit, noun, "You are not carrying any {}.", held)
