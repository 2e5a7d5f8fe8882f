"""Everyday turns of speech. They are tried last, so none takes a move from another reading."""

import re

from adventure.house.parser.builtin.carrying import without_place
from adventure.house.parser.command import Command
from adventure.house.parser.pronouns import person
from adventure.house.parser.rewordings import GREETINGS
from adventure.house.parser.scope import MAX_OPTIONS, Scope
from adventure.house.parser.words import FILLERS, PRONOUNS, bare, halves, stems

AT_A_LOSS = "what (now|next|(should|shall|do|can) i do( now| next)?)"
GREETING = f"(?:{'|'.join(GREETINGS)}),? (.+)"
# An example is "the porter where the egg is".
QUESTION = "(.+?)(?: about)? (?:what|where|when|who|why|how|which|whether|if) (.+)"


def idioms(scope: Scope, command: Command) -> list[str]:
    """The plain commands that this one may stand for."""
    if scope.world.is_classic:
        return []
    noun, text = bare(command.noun), bare(command.text)
    first, link, _ = halves(noun)
    opening, _, rest = noun.partition(" ")
    match command.name:
        case "use" if command.phrase == "try" and opening == "to":
            return [rest]
        case "use" if command.phrase == "try" and (opening == "on" or noun.endswith(" on")):
            return [f"wear {noun.removeprefix('on ').removesuffix(' on')}"]
        case "leave" if link in ("in", "on") and scope.things.match(first, scope.held):
            return [f"put {noun}"]
        case "touch" if opening in ("under", "beneath", "behind", "in", "inside"):
            return [f"look {noun}"]
        case "take":
            return taking_out(scope, *without_place(noun))
        case "give" if opening not in PRONOUNS:
            return giving(scope, " ".join(word for word in noun.split() if word != "over"))
        case "ask" if question := re.fullmatch(QUESTION, noun):
            someone = person(scope, opening) if question[1] in ("him", "her") else question[1]
            about = topics(scope, question[2]) if someone else []
            return [f"ask {someone} about {topic}" for topic in about]
    if (greeting := re.fullmatch(GREETING, text)) and scope.is_a_name(greeting[1]):
        return [f"talk to {greeting[1]}"]
    return ["goal"] if re.fullmatch(AT_A_LOSS, text) else []


def taking_out(scope: Scope, thing: str, source: str) -> list[str]:
    """To say where a thing is changes nothing, if that is where it is."""
    containers = scope.things.match(source, scope.at_hand)
    inside = [item for container in containers for item in scope.contents.get(container, ())]
    is_inside = scope.things.match(thing, inside)
    return [f"remove {thing} from {source}", f"take {thing}"] if is_inside else []


def giving(scope: Scope, noun: str) -> list[str]:
    """A gift for nobody in particular is for the only person here."""
    people = [thing for thing in scope.at_hand if thing in scope.people]
    if len(people) == 1 and scope.things.match(noun, scope.held):
        return [f"give {noun}", f"give {noun} to {scope.things.names[people[0]][0]}"]
    return [f"give {noun}"] if halves(noun)[1] else []


def topics(scope: Scope, question: str) -> list[str]:
    """Its names and other words. The last come first, as "is Ann's egg ready" is about the egg."""
    words, found = stems(question), []
    while words:
        noun = scope.things.first_noun(words)
        words = words[len(noun.words) :]
        if not FILLERS.issuperset(noun.words):
            found.append(" ".join(noun.words))
    return found[::-1][:MAX_OPTIONS]
