"""Other ways to put a command that speaks to someone.

A world's rules have phrases such as "talk to Tom" and "ask Tom about the egg". A player may type
"good evening" or "ask him where the egg is". Each of the first three functions gives the commands
to try in its place, or none if the command is not of its kind.
"""

import re

from adventure.house.parser.command import Command
from adventure.house.parser.rewriting.persons import is_person, likeliest_person
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.words import SMALL_WORDS, bare, halves, stems

GREETINGS = (
    "hello", "hi", "hey", "excuse me", "good morning", "good afternoon", "good evening", "good day",
)  # fmt: skip
GREETING_AND_NAME = f"(?:{'|'.join(GREETINGS)}),? (?P<name>.+)"  # This fits "hello, Tom".
OPENINGS = ("tell me about ", "what about ", "what is ", "who is ", "where is ", "where are ")
# Words that start like these are no command. They are a question or a remark, for someone to hear.
QUESTION = (
    "(?:who|what|where|when|why|how|which|whether|if|do|does|did|are|is|was|were|has|have"
    "|can|could|may|shall|should|will|would|and) (?P<rest>.+)"
)
REMARK = (
    "(?:that|i|i'm|i've|my|we|you|your|she|she's|he|he's|it|it's|there|sorry|introduce),?"
    " (?P<rest>.+)"
)
REQUEST = "(?:(?:can|could|may) i (?:have|get|borrow)|i want|i need|i'd like) (?P<thing>.+)"
ORDER = r"(?P<to_and_verb>to \w+) .+"  # This fits "to pay the bill".
ABOUT_THE_LISTENER = "(?:who are you|(?:what is )?your (?:name|job)|what do you do.*|.*yourself)"


def with_listener(scope: Scope, command: Command) -> list[str]:
    """Put speech in the form that rules have, with a name for whoever is spoken to."""
    noun = command.noun
    if bare(noun if command.name == "say" else command.text) in GREETINGS:  # "hi" or "say hi"
        return ["talk", f"talk to {likeliest_person(scope)}"]
    match command.name:
        case "say":  # "say hello to Tom"
            return said_to_named(scope, noun)
        case "talk" if not bare(noun) or noun.startswith("for "):  # "apologise for the delay"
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
    """Cut what is said to someone down to the topics in it."""
    noun = bare(command.noun)
    gift, link, receiver = halves(noun)
    if command.name == "show" and link == "to" and scope.is_held(gift):  # "show the egg to Tom"
        return [f"ask {receiver} about {gift}"] if is_person(scope, receiver) else []
    if command.name not in ("ask", "tell"):
        return []
    listener, words = listener_and_words(scope, noun)
    if not is_person(scope, listener) or not scope.is_at_hand(listener):
        return []
    if order := re.fullmatch(ORDER, words):  # "ask Tom to boil the egg"
        return [f"{command.name} {listener} {order['to_and_verb']}"]
    if words.startswith("for "):  # "ask Tom for an egg"
        return questions(scope, listener, words)
    if words.startswith("about "):  # "ask Tom about Ann's boiled egg"
        return questions(scope, listener, words.removeprefix("about "))
    return sentence_to(scope, listener, words)  # "ask Tom where the egg is"


def to_whoever_is_here(scope: Scope, command: Command) -> list[str]:
    """A line such as "why are you here" is meant for a person, if there is one to hear it."""
    text = bare(command.text)
    greeting = re.fullmatch(GREETING_AND_NAME, text)
    if greeting and scope.is_a_name(greeting["name"]):
        return [f"talk to {greeting['name']}"]
    words, comma, name = text.rpartition(", ")
    if comma and is_person(scope, name):  # "follow me, Tom"
        return [f"tell {name} {words}", *sentence_to(scope, name, words)]
    if command.verb and not text.startswith("where "):  # "where" alone is a verb too.
        return []
    if any(thing in scope.people for thing in scope.at_hand):
        listener = likeliest_person(scope)
        otherwise = [f"talk to {listener}"] if command.text.endswith("?") else []
        return sentence_to(scope, listener, text) or otherwise
    if wish := re.fullmatch("(?:can|could|may|shall) i (?P<command>.+)", text):
        return [wish["command"]]
    if text.startswith(("where ", "why ", "how ")):
        return ["think"]
    if text.startswith(("what is ", "who is ")):
        return [f"examine {text.partition(' is ')[2]}"]
    return ["say"] if re.fullmatch(QUESTION, text) and command.text.endswith("?") else []


def listener_and_words(scope: Scope, noun: str) -> tuple[str, str]:
    first_word, _, rest = noun.partition(" ")
    if first_word in ("him", "her"):
        return likeliest_person(scope, first_word), rest
    listener, words = scope.speech(noun)
    return listener, words


def sentence_to(scope: Scope, listener: str, sentence: str) -> list[str]:
    """The listener takes up something that a sentence mentions, or else gives a stock reply."""
    talk = f"talk to {listener}"
    if re.fullmatch(ABOUT_THE_LISTENER, sentence):  # "who are you"
        return [*questions(scope, listener, "yourself"), talk]
    if request := re.fullmatch(REQUEST, sentence):  # "may I have an egg"
        thing = request["thing"]
        return [f"ask {listener} for {thing}", *questions(scope, listener, thing), talk]
    if question := re.fullmatch(QUESTION, sentence):  # "where is the egg"
        return [*questions(scope, listener, question["rest"]), f"ask {listener}", talk]
    if remark := re.fullmatch(REMARK, sentence):  # "I have an egg"
        return [*questions(scope, listener, remark["rest"]), f"tell {listener}", talk]
    return []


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
    if sentence in ("yourself", "himself", "herself", "you"):
        topics = [listener, "yourself", "himself", "herself"]
    else:
        nouns = reversed(scope.things.nouns(stems(sentence)))
        topics = [" ".join(noun.words) for noun in nouns if not SMALL_WORDS.issuperset(noun.words)]
    return [f"ask {listener} about {topic}" for topic in topics[:MAX_OPTIONS]] if listener else []
