"""The verbs that change nothing: those that look at things, and those that only get a reply."""

from adventure.core.lines import Line
from adventure.core.rules import Remark, remark
from adventure.house.facts import is_worn
from adventure.house.names import capital, normal
from adventure.house.narration import places
from adventure.house.narration.fights import odds_line
from adventure.house.narration.texts import told
from adventure.house.parser.builtin.ways import obstacle_words, ways_to
from adventure.house.parser.command import Answer, Command, Unclear
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import ARTICLES, bare, halves, heading, words_of
from adventure.house.prose import paragraphs

NOTHING = "Nothing comes of that."
SELF = ("me", "myself", "self")
SURFACES = {"floor", "ground", "ceiling", "wall", "walls"}  # Every room is taken to have these.


def examine(scope: Scope, command: Command) -> Answer:
    """Describe a thing, the room, a direction or the player, or else a word of the room's text."""
    visit, noun = scope.visit, command.noun
    if things := scope.find(noun):
        return Remark([line for thing in things for line in close_look(scope, thing, noun)])
    if bare(noun).removeprefix("the ") in ("", "room", "around", normal(visit.room.name)):
        return Remark(places.look(visit))
    if direction := heading(noun):
        if direction in visit.room.exits:
            return remark(f"There is a way {direction} from here.")
        return remark("Nothing that way catches your eye.")
    if bare(noun) in SELF and not visit.is_dark():
        return remark("You look like someone with something still to do.")
    if scope.is_in_prose(noun):
        if scope.is_elsewhere(noun):
            raise scope.not_here(noun).harmless()
        if ways := ways_to(scope, noun):
            return remark(f"You would have to go {ways[0]} to see more of that.")
        return remark("You notice nothing more.")
    if words_of(noun) & SURFACES and not (visit.is_dark() or scope.world.is_classic):
        return remark("You notice nothing more.")
    raise scope.not_here(noun).harmless(bool(scope.things.mentioned(noun, scope.at_hand)))


def close_look(scope: Scope, thing: str, noun: str) -> list[Line]:
    lines = paragraphs(details(scope, thing))
    if thing in scope.items:
        lines += state_of(scope, thing)
    return lines or [Line(f"You see nothing special about {scope.called(thing, noun)}.")]


def details(scope: Scope, thing: str) -> str:
    """A thing's description. Scenery that barred an exit is described anew once it is passed."""
    visit = scope.visit
    if thing in scope.items:
        return told(visit, scope.world.items[thing].description)
    name = words_of(scope.things.name_of(thing))
    prose = visit.room.scenery[thing]
    if not any(passage.when for passage in prose):  # A text with conditions changes by itself.
        for direction, exit in visit.room.exits.items():
            if exit.after and visit.has_passed(direction) and name <= obstacle_words(exit):
                return exit.after
    return told(visit, prose)


def state_of(scope: Scope, thing: str) -> list[Line]:
    """Whether an item is open, on or worn, what is in it, and how a fight with it would go."""
    item, name = scope.world.items[thing], scope.called(thing)
    states = []
    if item.open is not None:  # None means that it cannot be opened or closed.
        states.append("open" if scope.visit.holds(item.when_open) else "shut")
    if item.switch:
        states.append("on" if scope.visit.holds(item.when_lit) else "off")
    lines = [Line(f"{capital(name)} is {' and '.join(states)}.")] if states else []
    if item.wearable and scope.visit.holds((is_worn(thing),)):
        lines.append(Line(f"You are wearing {name}."))
    lines += places.contents(scope.visit, [thing])
    return [*lines, odds_line(scope.visit, thing)] if thing in scope.world.enemies else lines


def sense(scope: Scope, command: Command) -> Answer:
    """Answer a verb such as "listen" with the description of the scenery that it names."""
    things = scope.things.match(halves(command.noun).first, scope.at_hand)
    if things and things[0] in scope.scenery and (text := details(scope, things[0])):
        return Remark(paragraphs(text))
    return idle(scope, command)


def speak(scope: Scope, command: Command) -> Answer:
    """Answer "ask" or "tell", whose first words name someone and whose other words are a topic."""
    listener, words = scope.speech(command.noun)
    first, _, rest = command.noun.partition(" ")
    if first in ("him", "her") and (" about " in command.noun or rest.startswith("to ")):
        raise scope.not_here(first).harmless()  # Nobody here fitted the pronoun.
    if first == "about":
        return remark("Nobody answers.")
    if command.name == "ask":
        return sense(scope, command.about(listener or command.noun))
    if listener and words and not words.startswith("about "):
        return remark(f"{capital(name_in_reply(scope, listener))} does not obey you.")
    return idle(scope, command.about(listener or command.noun))


def always(scope: Scope, command: Command) -> Answer:
    """Give the verb's reply, whatever follows the verb."""
    assert command.verb
    return remark(command.verb.reply)


def idle(scope: Scope, command: Command) -> Answer:
    """Give the verb's reply about the thing that is named."""
    verb, noun = command.verb, halves(command.noun).first
    if not verb or scope.world.is_classic:
        return remark(NOTHING)
    if words_of(noun):
        return remark(verb.reply.format(name_in_reply(scope, noun)))
    if verb.alone:
        return remark(verb.alone)
    words = command.phrase if command.noun in ARTICLES else bare(command.text)
    raise Unclear(f"{words.capitalize()} what?", gap="").harmless()


def name_in_reply(scope: Scope, noun: str) -> str:
    """What a reply calls the thing that a noun means, which has to be here."""
    try:
        things = scope.find(noun)
    except Unclear as question:
        raise question.harmless() from None
    if things:
        return scope.called(things[0], noun)
    if bare(noun) in SELF:
        return "yourself"
    if words_of(noun) <= SURFACES or (scope.is_in_prose(noun) and not scope.is_elsewhere(noun)):
        return scope.called("", noun)
    raise scope.not_here(noun).harmless()
