"""Guesses that use another verb: "leave the cup on the table" is probably "put cup on table".

Each function gives the commands to try, or none if the command is not of its kind.
"""

from adventure.house.names import normal
from adventure.house.parser.builtin.requests import without_place
from adventure.house.parser.builtin.senses import details
from adventure.house.parser.command import Command
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import PRONOUNS, WITH, bare, halves, shortened, stems, words_of


def as_a_put(scope: Scope, command: Command) -> list[str]:
    thing, link, _ = halves(bare(command.noun))
    is_a_put = command.name == "leave" and link in ("in", "on") and scope.is_held(thing)
    return [f"put {bare(command.noun)}"] if is_a_put else []


def as_a_code(scope: Scope, command: Command) -> list[str]:
    """In "open the safe with 123", the number is no tool."""
    thing, link, code = halves(bare(command.noun))
    if command.name in ("open", "unlock") and link in WITH and code.replace(" ", "").isdigit():
        return [f"dial {code}", f"type {code}", f"{command.name} {thing}"]
    return []


def as_a_purchase(scope: Scope, command: Command) -> list[str]:
    """One can order a drink, as well as order someone about."""
    if command.phrase == "order" and not scope.things.mentioned(command.noun, scope.people):
        return [f"buy {bare(command.noun)}"]
    return []


def as_the_time(scope: Scope, command: Command) -> list[str]:
    """An example is "check the time"."""
    is_the_time = shortened(command.noun) == "time" and not scope.is_here(command.noun)
    return ["what time is it"] if command.name == "examine" and is_the_time else []


def as_gift(scope: Scope, command: Command) -> list[str]:
    """The commands "hand over the egg" and "return the egg" give it to the only person here."""
    words = bare(command.noun).split()
    noun = " ".join(word for word in words if word != "over")
    is_a_return = command.phrase == "return" and scope.is_held(halves(noun).first)
    # A pronoun that is still here has had no meaning found for it.
    is_a_gift = command.name == "give" and noun.partition(" ")[0] not in PRONOUNS
    if not (is_a_return or is_a_gift):
        return []
    people = [thing for thing in scope.at_hand if thing in scope.people]
    if len(people) == 1 and scope.is_held(noun):
        return [f"give {noun}", f"give {noun} to {scope.things.name_of(people[0])}"]
    return [f"give {noun}"] if halves(noun).link else []  # "hand the egg over to Tom"


def taking_out(scope: Scope, command: Command) -> list[str]:
    """The command "take cap from chest" is "take cap", if the chest is where the cap is."""
    if command.name != "take":
        return []
    thing, place = without_place(bare(command.noun))
    for container in scope.things.match(place, scope.at_hand):
        if scope.things.match(thing, scope.glossary.contents.get(container, ())):
            return [f"remove {thing} from {place}", f"take {thing}"]
    return []


def as_a_look(scope: Scope, command: Command) -> list[str]:
    """What the player is looking for may be told of in the description of a thing."""
    noun = bare(command.noun)
    if command.name in ("look under", "look behind"):  # The bed's text may say what is under it.
        place = command.name.removeprefix("look ")
        things = scope.things.match(noun, scope.at_hand)
        if any(place in stems(normal(details(scope, thing))) for thing in things):
            return [f"examine {noun}"]
    if command.name in ("read", "search") and (thing := thing_described_with(scope, noun)):
        return [f"examine {thing}"]
    return []


def thing_described_with(scope: Scope, noun: str) -> str:
    """The one thing whose description mentions the noun, as a parrot's may mention its ring."""
    words = words_of(noun)
    if not words or scope.is_a_name(noun) or words <= words_of(scope.room_text()):
        return ""
    things = [thing for thing in scope.at_hand if words <= words_of(normal(details(scope, thing)))]
    return scope.things.name_of(things[0]) if len(things) == 1 else ""


def as_status(scope: Scope, command: Command) -> list[str]:
    """Examples are "what time is it", "status", "coins" and "count my coins"."""
    if not scope.world.status:
        return []
    asked = words_of(bare(command.text)) - {"count", "check", "examine", "x"}
    names = ["status", "time", "health", *scope.world.status]
    is_a_counter = any(asked == words_of(name) for name in names)
    if command.name == "time" or (is_a_counter and not scope.is_here(bare(command.noun))):
        return ["score"]
    return []
