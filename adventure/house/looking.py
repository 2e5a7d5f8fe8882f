"""What the commands that examine things mean, and those that come to nothing."""

from adventure.core.rules import Remark, remark
from adventure.house import finding
from adventure.house.command import Answer, Command, Unclear
from adventure.house.visit import Visit, scenery_names
from adventure.house.words import ARTICLES, bare, halves, heading, normal, shortened, words_of
from adventure.house.world import paragraphs, the

NOTHING = "Nothing comes of that."
SURFACES = {"floor", "ground", "ceiling", "wall", "walls"}  # which every room is taken to have


def examine(visit: Visit, command: Command) -> Answer:
    noun = command.noun
    if seen := closer_look(visit, noun):
        return seen
    if finding.is_in_prose(visit, noun):
        return remark("You notice nothing more.")
    if words_of(noun) & SURFACES and not (visit.world.is_classic or visit.is_dark()):
        return remark("You notice nothing more.")
    raise finding.not_here(visit, noun)


def closer_look(visit: Visit, noun: str) -> Remark | None:
    """What there is to say about a thing, or None if the world says nothing more of it."""
    if things := finding.found(visit, noun):
        texts = (
            details(visit, thing)
            or f"You see nothing special about {finding.called(visit, thing, noun)}."
            for thing in things
        )
        return Remark(paragraphs("\n\n".join(texts)))
    if bare(noun).removeprefix("the ") in ("", "room", "around", normal(visit.room.name)):
        return Remark(visit.look())
    if direction := heading(noun):
        there = "a" if direction in visit.room.exits else "no"
        return remark(f"There is {there} way {direction} from here.")
    if bare(noun) in finding.SELF and not visit.is_dark():
        return remark("You look like someone with something still to do.")
    return None


def details(visit: Visit, thing: str) -> str:
    """Of an item or of scenery. An obstacle that has been overcome no longer looks as it did."""
    if thing in visit.world.items and (thing in visit.carrying() or thing in visit.in_sight()):
        return visit.told(visit.world.items[thing].description)
    name, prose = words_of(scenery_names(thing)[0]), visit.room.scenery[thing]
    if not any(passage.when for passage in prose):  # or else its author has seen to that
        for direction, exit in visit.room.exits.items():
            if exit.after and direction in visit.passed and name <= exit.obstacle:
                return exit.after
    return visit.told(prose)


def sense(visit: Visit, command: Command) -> Answer:
    """For such as "listen to" and "play": a thing's description is the best reply that there is."""
    things = finding.found(visit, halves(command.noun)[0])
    if things and (text := details(visit, things[0])) and things[0] not in visit.world.items:
        return Remark(paragraphs(text))
    return idle(visit, command)


def idle(visit: Visit, command: Command) -> Answer:
    """Anything else that a player may try. It achieves nothing, and the reply says why."""
    verb, noun = command.verb, halves(command.noun)[0]
    if visit.world.is_classic:
        seen = closer_look(visit, noun) if noun else None
        return Remark([*paragraphs(NOTHING), *(seen.lines if seen else ())])
    reply = verb.reply if verb else NOTHING
    if not words_of(noun):
        if verb and not verb.alone:
            words = command.phrase if command.noun in ARTICLES else bare(command.text)
            raise Unclear(f"{words.capitalize()} what?", about="")
        return remark(verb.alone if verb else NOTHING)
    if things := finding.found(visit, noun):
        name = finding.called(visit, things[0], noun)
    elif bare(noun) in finding.SELF:
        name = "yourself"
    elif not verb or finding.is_in_prose(visit, noun) or words_of(noun) <= SURFACES:
        name = the(shortened(noun))
    elif (unclear := finding.not_here(visit, noun)).about is not None:
        raise unclear
    else:  # which is no refusal, so the rest of the line is still obeyed
        return remark(unclear.text)
    return remark(reply.format(name))
