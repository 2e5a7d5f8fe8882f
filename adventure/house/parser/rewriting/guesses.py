"""Guesses at what a command means. They are tried last, so none can take another reading's move.

now unwrap the lid of the box     idioms.py makes this plainer, one step at a time:
unwrap the lid of the box
open the lid of the box           and then one of the KINDS below has a guess of its own:
open the box
"""

from adventure.house.parser.command import Command
from adventure.house.parser.grammar import parse
from adventure.house.parser.rewriting import destinations, sentences, substitutes, trimming
from adventure.house.parser.rewriting.idioms import (
    plain_for_idiom,
    with_known_verb,
    without_lead_in,
)
from adventure.house.parser.rewriting.paraphrases import paraphrases
from adventure.house.parser.rewriting.pronouns import likeliest_meaning
from adventure.house.parser.scope import Scope

MOST_IDIOMS = 4  # "now gently unwrap it please" has four.
# Each of these gives some commands to try, or none. The first that gives any decides.
KINDS = [
    destinations.in_or_out,
    destinations.out_of_this_room,
    destinations.to_room_of_thing,
    sentences.as_topics,
    substitutes.as_a_put,
    substitutes.as_a_code,
    substitutes.as_a_purchase,
    substitutes.as_the_time,
    substitutes.as_gift,
    substitutes.taking_out,
    substitutes.as_a_look,
    trimming.without_article,
    substitutes.as_status,
    trimming.without_detail,
    trimming.without_tail,
    sentences.with_name_last,
    sentences.to_whoever_is_here,
]


def guesses(scope: Scope, command: Command) -> list[Command]:
    """The commands to try, from the closest to the loosest."""
    if scope.world.is_classic:  # The course exercise's house keeps to its own few words.
        return []
    steps = plainer_forms(command)
    found = []
    for step in steps:
        found += [step, *paraphrases(scope, likeliest_meaning(scope, step))]
    # "tear the bill in half" has become "break ...", but the world may have a rule for "tear".
    if not steps or command.phrase in scope.glossary.verbs:
        found += by_first_kind(scope, command)
    if steps:
        found += by_first_kind(scope, steps[-1])
    return found


def plainer_forms(command: Command) -> list[Command]:
    forms = []
    for _ in range(MOST_IDIOMS):
        text = plain_for_idiom(command) or without_lead_in(command) or with_known_verb(command)
        if not text:
            break
        command = parse(text)
        forms.append(command)
    return forms


def by_first_kind(scope: Scope, command: Command) -> list[Command]:
    likeliest = likeliest_meaning(scope, command)
    for kind in KINDS:
        if texts := kind(scope, likeliest):
            return [parse(text) for text in texts]
    return []
