"""Other ways to put a command that speaks to someone.

A world's rules have phrases such as "talk to Tom" and "ask Tom about the egg". A player may type
"good evening" or "ask him where the egg is". Each of the first three functions gives the commands
to try in its place, or none if the command is not of its kind.
"""

import re

from adventure.house.parser.command import Command
from adventure.house.parser.rewriting.persons import likeliest_person
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.words import SMALL_WORDS, bare, halves, stems

GREETINGS = (
    "hello", "hi", "hey", "excuse me", "good morning", "good afternoon", "good evening", "good day",
)  # fmt: skip
GREETING_AND_NAME = f"(?:{'|'.join(GREETINGS)}),? (?P<name>.+)"  # This fits "hello, Tom".
OPENINGS = ("tell me about ", "what about ", "what is ", "who is ", "where is ", "where are ")
# These fit the nouns in "ask the porter where the egg is", "ask Ann to pay the bill" and "tell the
# cook that I am hungry".
QUESTION = "(?P<who>.+?)(?: about)? (?:what|where|when|who|why|how|which|whether|if) (?P<rest>.+)"
ORDER = r"(?P<who_and_verb>.+? to \w+) .+"
STATEMENT = "(?P<who>.+?) (?:that|i|i'm|we|you|it is|it's|there is) (?P<rest>.+)"
# A line that starts like this is no command. It is said to whoever is here.
SENTENCE = "(?:who|what|where|when|why|how|do|did|are|is|can|will|i|i'm|introduce) (?P<rest>.+)"


def with_listener(scope: Scope, command: Command) -> list[str]:
    """Put speech in the form that rules have, with a name for whoever is spoken to."""
    noun = command.noun
    if bare(noun if command.name == "say" else command.text) in GREETINGS:  # "hi" or "say hi"
        return ["talk", f"talk to {likeliest_person(scope)}"]
    match command.name:
        case "say":  # "say hello to Tom"
            return said_to_named(scope, noun)
        case "talk" if not bare(noun):  # "talk"
            return [f"talk to {likeliest_person(scope)}"]
        case "ask" | "tell" if noun.startswith("about "):  # "ask about eggs"
            return [f"{command.name} {likeliest_person(scope)} {noun}"]
        case "ask" if noun.startswith("for "):  # "ask for an egg"
            listener = likeliest_person(scope)
            return [f"ask {listener} {noun}", f"ask {listener} about {noun.removeprefix('for ')}"]
        case "tell" | "what" | "who" | "examine" if command.text.startswith(
            OPENINGS
        ):  # "who is Al"
            return said_to(likeliest_person(scope), command.text)
        case "tell":  # "Tom, hello"
            listener, words = scope.speech(noun)
            return said_to(listener, bare(words).removeprefix("to "))
    return []


def as_topics(scope: Scope, command: Command) -> list[str]:
    """Cut a whole sentence down to the topics in it."""
    noun = bare(command.noun)
    first, link, second = halves(noun)
    people = scope.world.people
    match command.name:
        case "ask" if question := re.fullmatch(QUESTION, noun):  # "ask Tom where the egg is"
            return questions(scope, name_for(scope, question["who"]), question["rest"])
        case "ask" | "tell" if link == "about" and scope.things.match(first, people):
            return questions(scope, first, second)  # "ask Tom about Ann's boiled egg"
        case "ask" if link == "for" and scope.things.match(first, people):  # "ask Tom for an egg"
            return [f"ask {first} about {second}"]
        case "show" if link == "to" and scope.is_held(first) and scope.things.match(second, people):
            return [f"ask {second} about {first}"]  # "show the egg to Tom"
        case "tell" if statement := re.fullmatch(STATEMENT, noun):  # "tell Tom that I have an egg"
            return remarks(scope, name_for(scope, statement["who"]), statement["rest"])
        case "ask" | "tell" if order := re.fullmatch(ORDER, noun):  # "ask Tom to boil the egg"
            return [f"{command.name} {order['who_and_verb']}"]
    return []


def to_whoever_is_here(scope: Scope, command: Command) -> list[str]:
    """A line such as "why are you here" is meant for a person, if there is one to hear it."""
    text = bare(command.text)
    greeting = re.fullmatch(GREETING_AND_NAME, text)
    if greeting and scope.is_a_name(greeting["name"]):
        return [f"talk to {greeting['name']}"]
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


def said_to_named(scope: Scope, noun: str) -> list[str]:
    words, link, name = halves(noun)
    listener = name_for(scope, name)
    if link != "to" or not scope.is_here(listener):
        return []
    return [f"say {words}", *said_to(listener, bare(words))]


def said_to(listener: str, words: str) -> list[str]:
    """The commands that amount to saying these words to someone."""
    if not listener:
        return []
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
