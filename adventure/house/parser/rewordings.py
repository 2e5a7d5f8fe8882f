"""Other ways to put a command, for when a world has no rule for it as it was typed."""

from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.pronouns import person
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import ARTICLES, bare, halves, shortened

GREETINGS = ("hello", "hi", "hey", "good morning", "good afternoon", "good evening", "good day")
QUESTIONS = ("tell me about ", "what about ", "what is ", "who is ", "where is ", "where are ")
AFTERTHOUGHTS = (" back", " again", " now", " instead", " carefully", " closely")


def rewordings(scope: Scope, command: Command) -> list[str]:
    noun = command.noun
    first, link, second = halves(noun)
    if bare(noun if command.name == "say" else command.text) in GREETINGS:
        return ["talk", f"talk to {person(scope)}"]
    match command.name:
        case "say" if link == "to":
            someone = person(scope, second) if second in ("him", "her") else second
            return [f"say {first}", *speech(someone, bare(first))] if scope.is_here(someone) else []
        case "talk" if not bare(noun):
            return [f"talk to {person(scope)}"]
        case "ask" | "tell" if noun.startswith("about "):
            return [f"{command.name} {person(scope)} {noun}"]
        case "ask" if noun.startswith("for "):
            return [f"ask {person(scope)} {text}" for text in (noun, f"about {noun[4:]}")]
        case "tell" | "what" | "who" | "examine" if command.text.startswith(QUESTIONS):
            return speech(person(scope), command.text) if person(scope) else []
        case "tell":
            someone, words = scope.addressed(noun)
            return speech(someone, bare(words).removeprefix("to ")) if someone else []
        case "remove" if command.phrase == "remove" and scope.things.mentioned(noun, scope.loose):
            return [f"take {noun}"]
        case "hang" if link:
            return [f"put {noun}"]
        case "give" if " a " in noun and parse(noun.rpartition(" a ")[2]).verb:
            thing, _, verb = noun.rpartition(" a ")
            return [f"{verb} {thing}"]  # An example is "give the pump a kick".
    if noun.endswith(AFTERTHOUGHTS) and not scope.is_a_name(noun):
        return [command.text.rpartition(" ")[0]]
    part, of, whole = noun.partition(" of ")
    if of and scope.things.match(part, scope.things.match(whole, scope.at_hand)):
        return [f"{command.phrase} {whole}"]  # "back of the radio" is the radio, if it has one.
    # The answer to a riddle may come after "say", and may have an article or not.
    answer = shortened(noun) if command.name in (*ARTICLES, "say") else bare(command.text)
    spellings = answer, f"a {answer}", f"an {answer}", f"the {answer}"
    return [text for text in spellings if text in scope.world.phrases and not parse(text).verb]


def speech(someone: str, words: str) -> list[str]:
    """What it comes to, to say these words to someone."""
    if words in GREETINGS:
        return [f"talk to {someone}"]
    for opening in QUESTIONS:
        if words.startswith(opening):
            topic = f"about {words.removeprefix(opening)}"
            return [f"ask {topic}", f"ask {someone} {topic}"]
    return [f"tell {someone} {words}"]
