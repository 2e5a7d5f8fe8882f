"""The verbs that change nothing: those that look at things, and those that only get a reply.

No later command can count on one of these. So if one fails, the rest of its line is usually still
obeyed, which is what `stops=False` says.
"""

from adventure.core.lines import Line
from adventure.core.rules import Remark, remark
from adventure.house.facts import is_worn
from adventure.house.names import capital, normal
from adventure.house.narration import places
from adventure.house.narration.fights import odds_line
from adventure.house.narration.texts import told
from adventure.house.parser.absent import not_here
from adventure.house.parser.builtin.ways import obstacle_words, ways_to
from adventure.house.parser.command import Answer, Command, Unclear
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import ARTICLES, REMARK_WORDS, bare, halves, heading, words_of
from adventure.house.prose import paragraphs
from adventure.house.state import Question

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
        return look_towards(scope, direction)
    if bare(noun) in SELF and not visit.is_dark():
        return remark("You look like someone with something still to do.")
    if scope.is_in_prose(noun):
        return examine_prose(scope, noun)
    if words_of(noun) & SURFACES and not (visit.is_dark() or scope.world.is_classic):
        return remark("You notice nothing more.")
    is_nearly_right = bool(scope.things.mentioned(noun, scope.at_hand))  # "gate" for a gate key.
    raise not_here(scope, noun, stops=not is_nearly_right)


def look_towards(scope: Scope, direction: str) -> Answer:
    if direction in scope.visit.room.exits:
        return remark(f"There is a way {direction} from here.")
    return remark("Nothing that way catches your eye.")


def examine_prose(scope: Scope, noun: str) -> Answer:
    """Look at something that a description mentions, but that is no thing here."""
    if scope.is_elsewhere(noun):
        raise not_here(scope, noun, stops=False)
    if ways := ways_to(scope, noun):
        return remark(f"You would have to go {ways[0]} to see more of that.")
    return remark("You notice nothing more.")


def close_look(scope: Scope, thing: str, noun: str) -> list[Line]:
    lines = paragraphs(details(scope, thing))
    if thing in scope.items:
        lines += state_of(scope, thing)
    return lines or [Line(f"You see nothing special about {scope.called(thing, noun)}.")]


def details(scope: Scope, thing: str) -> str:
    """A thing's description."""
    if thing in scope.items:
        return told(scope.visit, scope.world.items[thing].description)
    prose = scope.visit.room.scenery[thing]
    changes_by_itself = any(passage.when for passage in prose)
    if not changes_by_itself and (text := as_passed_obstacle(scope, thing)):
        return text
    return told(scope.visit, prose)


def as_passed_obstacle(scope: Scope, scenery: str) -> str:
    """Once the dog no longer bars the stairs, that exit's text "after" describes the dog."""
    name_words = words_of(scope.things.name_of(scenery))
    for direction, exit in scope.visit.room.exits.items():
        is_its_obstacle = name_words.issubset(obstacle_words(exit))
        if is_its_obstacle and exit.after and scope.visit.has_passed(direction):
            return exit.after
    return ""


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
    first_word, _, rest = command.noun.partition(" ")
    if first_word == "about":  # "ask about eggs"
        return remark("Nobody answers.")
    has_topic = " about " in command.noun or rest.startswith("to ")
    if first_word in ("him", "her") and has_topic:  # "ask him about eggs", with no man here
        raise not_here(scope, first_word, stops=False)
    listener, words = scope.speech(command.noun)
    if command.name == "ask":  # "ask the dog about eggs"
        return sense(scope, command.about(listener or command.noun))
    is_news = words.partition(" ")[0] in ("about", *REMARK_WORDS)  # "tell the dog I am hungry"
    if listener and words and not is_news:  # "tell the dog to sit"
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
    raise Unclear(f"{words.capitalize()} what?", question=Question(), stops=False)


def name_in_reply(scope: Scope, noun: str) -> str:
    """What a reply calls the thing that a noun means, which has to be here."""
    try:
        things = scope.find(noun)
    except Unclear as which:
        raise Unclear(which.text, question=which.question, stops=False) from None
    if things:
        return scope.called(things[0], noun)
    if bare(noun) in SELF:
        return "yourself"
    if words_of(noun) <= SURFACES or (scope.is_in_prose(noun) and not scope.is_elsewhere(noun)):
        return scope.called("", noun)
    raise not_here(scope, noun, stops=False)
