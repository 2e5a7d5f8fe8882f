"""Other ways to put a command that speaks to someone.

A world's rules have phrases such as "talk to Tom" and "ask Tom about the egg". A player may type
"good evening" or "ask him where the egg is". paraphrases.py tells when these are tried.
"""

import re

from adventure.house.parser.command import Command
from adventure.house.parser.rewriting.pronouns import likeliest_person
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.words import SMALL_WORDS, bare, halves, stems

GREETINGS = (
    "hello", "hi", "hey", "excuse me", "good morning", "good afternoon", "good evening", "good day",
)  # fmt: skip
OPENINGS = ("tell me about ", "what about ", "what is ", "who is ", "where is ", "where are ")
# These fit the nouns in "ask the porter where the egg is", "ask Ann to pay the bill" and "tell the
# cook that I am hungry".
QUESTION = "(?P<who>.+?)(?: about)? (?:what|where|when|who|why|how|which|whether|if) (?P<rest>.+)"
ORDER = r"(?P<who_and_verb>.+? to \w+) .+"
STATEMENT = "(?P<who>.+?) (?:that|i|i'm|we|you|it is|it's|there is) (?P<rest>.+)"
# A line that starts like this is no command. It is said to whoever is here.
SENTENCE = "(?:who|what|where|when|why|how|do|did|are|is|can|will|i|i'm|introduce) (?P<rest>.+)"


def close_paraphrases(scope: Scope, command: Command) -> list[str] | None:
    """Greetings, and speech that does not name its listener. None means that it is neither."""
    noun = command.noun
    if bare(noun if command.name == "say" else command.text) in GREETINGS:
        return ["talk", f"talk to {likeliest_person(scope)}"]
    words, link, listener = halves(noun)  # An example is "hello", "to" and "Tom".
    match command.name:
        case "say" if link == "to":
            listener = name_for(scope, listener)
            is_heard = scope.is_here(listener)
            return [f"say {words}", *said_to(listener, bare(words))] if is_heard else []
        case "talk" if not bare(noun):
            return [f"talk to {likeliest_person(scope)}"]
        case "ask" | "tell" if noun.startswith("about "):
            return [f"{command.name} {likeliest_person(scope)} {noun}"]
        case "ask" if noun.startswith("for "):
            listener = likeliest_person(scope)
            return [f"ask {listener} {noun}", f"ask {listener} about {noun.removeprefix('for ')}"]
        case "tell" | "what" | "who" | "examine" if command.text.startswith(OPENINGS):
            listener = likeliest_person(scope)
            return said_to(listener, command.text) if listener else []
        case "tell":
            listener, words = scope.speech(noun)
            return said_to(listener, bare(words).removeprefix("to ")) if listener else []
        case _:
            return None


def loose_paraphrases(scope: Scope, command: Command) -> list[str] | None:
    """Whole sentences, which are cut down to a topic. None means that the command is not one."""
    noun = bare(command.noun)
    first, link, second = halves(noun)
    match command.name:
        case "ask" if question := re.fullmatch(QUESTION, noun):
            return questions(scope, name_for(scope, question["who"]), question["rest"])
        case "ask" | "tell" if link == "about" and scope.things.match(first, scope.world.people):
            return questions(scope, first, second)
        case "ask" if link == "for" and scope.things.match(first, scope.world.people):
            return [f"ask {first} about {second}"]
        case "show" if link == "to" and scope.things.match(second, scope.world.people):
            return [f"ask {second} about {first}"] if scope.is_held(first) else []
        case "tell" if statement := re.fullmatch(STATEMENT, noun):
            return remarks(scope, name_for(scope, statement["who"]), statement["rest"])
        case "ask" | "tell" if order := re.fullmatch(ORDER, noun):
            return [f"{command.name} {order['who_and_verb']}"]
        case _:
            return None


def to_whoever_is_here(scope: Scope, command: Command) -> list[str]:
    """A line such as "why are you here" is meant for a person, if there is one to hear it."""
    text = bare(command.text)
    sentence = re.fullmatch(SENTENCE, text)
    if not sentence or (command.verb and not text.startswith("where ")):  # "where" is a verb too.
        return []
    if any(thing in scope.people for thing in scope.at_hand):
        return remarks(scope, likeliest_person(scope), sentence["rest"])
    return ["think"] if text.startswith(("where ", "why ", "how ")) else []


def remarks(scope: Scope, listener: str, sentence: str) -> list[str]:
    """The listener takes up something that the sentence mentions, or else just talks."""
    return [*questions(scope, listener, sentence), f"talk to {listener}"]


def name_for(scope: Scope, listener: str) -> str:
    return likeliest_person(scope, listener) if listener in ("him", "her") else listener


def said_to(listener: str, words: str) -> list[str]:
    """The commands that amount to saying these words to someone."""
    if words in GREETINGS:
        return [f"talk to {listener}"]
    for opening in OPENINGS:
        if words.startswith(opening):
            topic = words.removeprefix(opening)
            return [f"ask about {topic}", f"ask {listener} about {topic}"]
    return [f"tell {listener} {words}"]


def questions(scope: Scope, listener: str, sentence: str) -> list[str]:
    """Ask about each noun, starting with the last, since "is Ann's egg ready" is about the egg."""
    nouns = reversed(scope.things.nouns(stems(sentence)))
    topics = [" ".join(noun.words) for noun in nouns if not SMALL_WORDS.issuperset(noun.words)]
    return [f"ask {listener} about {topic}" for topic in topics[:MAX_OPTIONS]] if listener else []
