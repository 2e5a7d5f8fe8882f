"""Other ways to put a command, which are tried when it achieves nothing as it was typed.

The close ones are tried first, in every world: "hang coat on hook" is "put coat on hook". The loose
ones are guesses: "try on the hat" is probably "wear the hat". They are tried last, so that none can
take a move away from another reading. The paraphrases of speech are in speech.py.
"""

import re

from adventure.house.names import normal
from adventure.house.parser.builtin.carrying import without_place
from adventure.house.parser.builtin.senses import details
from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.rewriting import speech
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import (
    ARTICLES,
    PRONOUNS,
    WITH,
    bare,
    halves,
    shortened,
    stems,
    words_of,
)

AFTERTHOUGHTS = (" here", " back", " again", " now", " instead", " carefully", " closely")
# This fits "what now", "what should i do" and "what am i supposed to do here".
WHAT_NOW = "what (now|next|(should|shall|can|must|do|am) i (need to |have to |supposed to )?do.*)"
GREETING_AND_NAME = f"(?:{'|'.join(speech.GREETINGS)}),? (?P<name>.+)"  # This fits "hello, Tom".
# This finds " out of the water" in "cable out of the water with the hook", or just " out".
OUT_OF_A_PLACE = " (?:(?:out of|away from|off of|clear of) .+?|out|away)(?= with | using |$)"
# These are not in verbs.py, since a world may have its own use for each.
LOOSE_SYNONYMS = {
    "open": ["undo", "unfasten", "unlatch", "unclip", "unbolt", "unfold", "unwrap", "unpack"],
    "remove": ["unscrew", "detach"],
    "ring": ["ding", "sound"],
    "throw": ["flip", "fling", "hurl"],
    "go": ["wade", "paddle", "stroll", "wander", "creep", "sneak"],
    "look": ["peer", "peek", "glance", "stare", "gaze"],
    "examine": ["watch", "view", "observe", "admire"],
    "pull": ["unplug", "disconnect", "yank", "drag", "haul"],
    "push": ["poke", "prod", "nudge", "jab"],
    "give": ["present", "deliver", "serve", "pass", "bring", "lend"],
    "take": ["hold", "grasp", "snatch", "retrieve"],
    "rub": ["dust", "scrub", "shine", "dry"],
    "break": ["tear", "rip", "crush", "crack", "snap"],
    "hit": ["bang", "whack", "thump", "slap"],
    "turn": ["spin", "crank"],
    "read": ["skim", "browse"],
    "talk": ["explain", "apologise", "apologize", "chat", "reply"],
}


def close_paraphrases(scope: Scope, command: Command) -> list[str]:
    if (texts := speech.close_paraphrases(scope, command)) is not None:
        return texts
    noun = command.noun
    if command.phrase == "remove" and scope.things.mentioned(noun, scope.loose):
        return [f"take {noun}"]
    if command.name == "hang" and halves(noun).link:
        return [f"put {noun}"]
    thing, article, verb = noun.rpartition(" a ")
    if command.name == "give" and article and parse(verb).verb:
        return [f"{verb} {thing}"]  # "give the pump a kick" is "kick the pump".
    if noun.endswith(AFTERTHOUGHTS) and not scope.is_a_name(noun):
        return [command.text.rpartition(" ")[0]]  # "open box again" is "open box".
    part, of, whole = noun.partition(" of ")
    if of and scope.things.match(part, scope.things.match(whole, scope.at_hand)):
        return [f"{command.phrase} {whole}"]  # "back of the radio" may be two of the radio's names.
    # The answer to a riddle may come after "say", and may have an article or not.
    answer = shortened(noun) if command.name in (*ARTICLES, "say") else bare(command.text)
    spellings = answer, f"a {answer}", f"an {answer}", f"the {answer}"
    return [text for text in spellings if text in scope.world.phrases and not parse(text).verb]


def loose_paraphrases(scope: Scope, command: Command) -> list[str]:
    if scope.world.is_classic:
        return []
    for verb, synonyms in LOOSE_SYNONYMS.items():
        if not command.verb and command.phrase in synonyms:
            text = f"{verb} {bare(command.noun)}".strip()
            return [text, *close_paraphrases(scope, parse(text))]
    texts = speech.loose_paraphrases(scope, command)
    if texts is None:
        texts = for_this_verb(scope, command)
    return for_any_verb(scope, command) if texts is None else texts


def for_this_verb(scope: Scope, command: Command) -> list[str] | None:
    """None means that no case fits, so for_any_verb is tried. An empty list ends the search."""
    noun = bare(command.noun)
    first, link, second = halves(noun)
    first_word, _, rest = noun.partition(" ")
    match command.name:
        case "use" if command.phrase == "try" and first_word == "to":
            return [rest]
        case "use" if command.phrase == "try" and (first_word == "on" or noun.endswith(" on")):
            return [f"wear {noun.removeprefix('on ').removesuffix(' on')}"]
        case "leave" if link in ("in", "on") and scope.is_held(first):
            return [f"put {noun}"]
        case "touch" if first_word in ("under", "beneath", "behind", "in", "inside"):
            return [f"look {noun}"]
        case "look under" | "look behind" if describes_place(scope, command.name, noun):
            return [f"examine {noun}"]
        case "back" if command.phrase == "return" and scope.is_held(first):
            return giving(scope, noun)
        case "give" if first_word not in PRONOUNS:
            return giving(scope, " ".join(word for word in noun.split() if word != "over"))
        case "take":
            return taking_out(scope, noun)
        case "open" | "unlock" if link in WITH and second.replace(" ", "").isdigit():
            return [f"dial {second}", f"type {second}", f"{command.name} {first}"]
        case "examine" if shortened(noun) == "time" and not scope.is_here(noun):
            return ["what time is it"]
        case "tell" if command.phrase == "order" and not scope.things.mentioned(noun, scope.people):
            return [f"buy {noun}"]
        case "buy" if link in ("from", "at", "with"):
            return [f"buy {shortened(first)}"]
        case "read" | "search" if thing := thing_described_with(scope, noun):
            return [f"examine {thing}"]
        case _:
            return None


def for_any_verb(scope: Scope, command: Command) -> list[str]:
    noun, text = bare(command.noun), bare(command.text)
    first_word, _, rest = noun.partition(" ")
    # "buy a ticket" is about the ticket, even if a ticket machine is here and the ticket is not.
    is_a_phrase = f"{command.phrase} {rest}" in scope.world.phrases
    if first_word in ARTICLES and (is_a_phrase or (command.name == "buy" and rest)):
        return [f"{command.phrase} {rest}"]
    if scope.world.status and asks_for_status(scope, command):
        return ["score"]
    if command.verb and without_detail(scope, noun) != noun:
        return [f"{command.phrase} {without_detail(scope, noun)}"]
    greeting = re.fullmatch(GREETING_AND_NAME, text)
    if greeting and scope.is_a_name(greeting["name"]):
        return [f"talk to {greeting['name']}"]
    if re.fullmatch(WHAT_NOW, text):
        return ["goal"]
    return speech.to_whoever_is_here(scope, command)


def describes_place(scope: Scope, verb: str, noun: str) -> bool:
    """For "look under bed", whether the bed's description has the word "under"."""
    place = verb.removeprefix("look ")
    things = scope.things.match(noun, scope.at_hand)
    return any(place in stems(normal(details(scope, thing))) for thing in things)


def giving(scope: Scope, noun: str) -> list[str]:
    """A gift for nobody in particular is for the only person here."""
    people = [thing for thing in scope.at_hand if thing in scope.people]
    if len(people) == 1 and scope.is_held(noun):
        return [f"give {noun}", f"give {noun} to {scope.things.name_of(people[0])}"]
    return [f"give {noun}"] if halves(noun).link else []


def taking_out(scope: Scope, noun: str) -> list[str]:
    """The command "take cap from chest" is "take cap", if the chest is where the cap is."""
    thing, place = without_place(noun)
    for container in scope.things.match(place, scope.at_hand):
        if scope.things.match(thing, scope.glossary.contents.get(container, ())):
            return [f"remove {thing} from {place}", f"take {thing}"]
    return []


def thing_described_with(scope: Scope, noun: str) -> str:
    """The one thing whose description mentions the noun, as a parrot's may mention its ring."""
    words = words_of(noun)
    if not words or scope.is_a_name(noun) or words <= words_of(scope.room_text()):
        return ""
    things = [thing for thing in scope.at_hand if words <= words_of(normal(details(scope, thing)))]
    return scope.things.name_of(things[0]) if len(things) == 1 else ""


def asks_for_status(scope: Scope, command: Command) -> bool:
    """Examples are "what time is it", "status", "coins" and "count my coins"."""
    words = words_of(bare(command.text)) - {"count", "check", "examine", "x"}
    is_counter = words in ({"status"}, {"time"}, {"health"}, *map(words_of, scope.world.status))
    return command.name == "time" or (is_counter and not scope.is_here(bare(command.noun)))


def without_detail(scope: Scope, noun: str) -> str:
    """Shorten "lid of a bin" to "bin", and "cable out of the water" to "cable"."""
    noun = re.sub(OUT_OF_A_PLACE, "", noun)
    part, _, whole = noun.partition(" of ")
    is_a_part = len(words_of(part)) == 1 and not scope.is_a_name(part)
    return whole if is_a_part and scope.things.match(whole, scope.scenery) else noun
