"""Other ways to put a command that speaks to someone.

A world's rules have phrases such as "talk to Tom" and "ask Tom about the egg". A player may type
"good evening" or "ask about the egg", and then those are the commands to try in its place.
"""

from adventure.house.parser.command import Command
from adventure.house.parser.rewriting.persons import likeliest_person
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import bare, halves

GREETINGS = (
    "hello", "hi", "hey", "excuse me", "good morning", "good afternoon", "good evening", "good day",
)  # fmt: skip
OPENINGS = ("tell me about ", "what about ", "what is ", "who is ", "where is ", "where are ")


def with_listener(scope: Scope, command: Command) -> list[str]:
    """Put speech in the form that rules have, with a name for whoever is spoken to."""
    noun = command.noun
    if bare(noun if command.name == "say" else command.text) in GREETINGS:  # "hi" or "say hi"
        return ["talk", f"talk to {likeliest_person(scope)}"]
    is_a_question = command.text.startswith(OPENINGS)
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
        case "tell" | "what" | "who" | "examine" if is_a_question:  # "who is Ann"
            return said_to(likeliest_person(scope), command.text)
        case "tell":  # "Tom, hello"
            listener, words = scope.speech(noun)
            return said_to(listener, bare(words).removeprefix("to "))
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
