"""Guessing which topic a whole sentence is about, such as "where did you last see the egg?"

A world's rules have phrases such as "ask Tom about egg". So each noun of the sentence is tried as a
topic. Each function here gives the commands to try, or none if the words are not of its kind.
"""

import re

from adventure.house.parser.command import Command
from adventure.house.parser.rewriting.persons import is_person, likeliest_person
from adventure.house.parser.rewriting.speech import GREETINGS
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.words import REMARK_WORDS, SMALL_WORDS, bare, halves, stems

# A question is told from a command by its first word.
QUESTION_WORDS = (
    "who", "what", "where", "when", "why", "how", "which", "whether", "if", "do", "does", "did",
    "are", "is", "was", "were", "has", "have", "can", "could", "may", "shall", "should", "will",
    "would", "and",
)  # fmt: skip
REQUEST = "((can|could|may) i (have|get|borrow)|i want|i need|i'd like) (?P<thing>.+)"
WISH = "(can|could|may|shall) i (?P<command>.+)"
ABOUT_THE_LISTENER = "who are you|(what is )?your (name|job)|what do you do.*|.*yourself"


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
    if words.startswith("to "):  # "ask Tom to boil the egg" may have a rule for "to boil".
        return [f"{command.name} {listener} to {words.split()[1]}"]
    if words.startswith("for "):  # "ask Tom for an egg"
        return questions(scope, listener, words)
    if words.startswith("about "):  # "ask Tom about Ann's boiled egg"
        return questions(scope, listener, words.removeprefix("about "))
    return sentence_to(scope, listener, words)  # "ask Tom where the egg is"


def with_name_last(scope: Scope, command: Command) -> list[str]:
    """Examples are "hello Tom" and "follow me, Tom"."""
    text = bare(command.text)
    for greeting in GREETINGS:
        name = bare(text.removeprefix(greeting))
        if text.startswith((f"{greeting} ", f"{greeting},")) and scope.is_a_name(name):
            return [f"talk to {name}"]
    words, comma, name = text.rpartition(", ")
    if comma and is_person(scope, name):
        return [f"tell {name} {words}", *sentence_to(scope, name, words)]
    return []


def to_whoever_is_here(scope: Scope, command: Command) -> list[str]:
    """A line such as "why are you here" is meant for a person, if there is one to hear it."""
    text = bare(command.text)
    is_a_question = command.text.endswith("?")
    if command.verb and not text.startswith("where "):  # "where" alone is a verb too.
        return []
    if not any(thing in scope.people for thing in scope.at_hand):
        return with_nobody_here(text, is_a_question)
    listener = likeliest_person(scope)
    otherwise = [f"talk to {listener}"] if is_a_question else []
    return sentence_to(scope, listener, text) or otherwise


def with_nobody_here(text: str, is_a_question: bool) -> list[str]:
    if wish := re.fullmatch(WISH, text):  # "can I open the box?"
        return [wish["command"]]
    if text.startswith(("where ", "why ", "how ")):  # The reply to "think" suggests a hint.
        return ["think"]
    if text.startswith(("what is ", "who is ")):  # "what is the box?"
        return [f"examine {text.partition(' is ')[2]}"]
    if is_a_question and text.partition(" ")[0] in QUESTION_WORDS:  # Then "Nobody answers."
        return ["say"]
    return []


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
    first_word, _, rest = sentence.partition(" ")
    if rest and first_word in QUESTION_WORDS:  # "where is the egg"
        return [*questions(scope, listener, rest), f"ask {listener}", talk]
    if rest and bare(first_word) in REMARK_WORDS:  # "I have an egg"
        return [*questions(scope, listener, rest), f"tell {listener}", talk]
    return []


def questions(scope: Scope, listener: str, sentence: str) -> list[str]:
    """Ask about each noun, starting with the last, since "is Ann's egg ready" is about the egg."""
    if sentence in ("yourself", "himself", "herself", "you"):
        topics = [listener, "yourself", "himself", "herself"]
    else:
        nouns = reversed(scope.things.nouns(stems(sentence)))
        topics = [" ".join(noun.words) for noun in nouns if not SMALL_WORDS.issuperset(noun.words)]
        rooms = [noun for noun in scope.rooms.nouns(stems(sentence)) if len(noun.words) > 1]
        topics += [" ".join(room.words) for room in rooms]  # An example is "the boiler room".
    return [f"ask {listener} about {topic}" for topic in topics[:MAX_OPTIONS]] if listener else []
