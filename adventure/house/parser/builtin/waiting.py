"""The verb "wait". It is a move only in a world that has time."""

import re

from adventure.core.lines import texts
from adventure.core.rules import refuse, remark
from adventure.house.engine.built_in import WAIT
from adventure.house.moves import take_turn
from adventure.house.names import capital, normal
from adventure.house.narration.texts import worded
from adventure.house.parser.builtin.senses import always
from adventure.house.parser.command import Answer, Command, Steps
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import bare, words_of

MAX_WAIT = 100
MAX_WAIT_FOR = 20  # To wait for something takes at most this many moves.
# This finds the 5 in "wait 5 minutes" and "wait for 5", but not the 4 in "wait for the 4.12".
NUMBER = r"(?:for )?(?P<digits>-?[0-9]+)(?: .*)?"
TOO_LONG = "You might wait a long time for that, here. To let one move pass, just type wait."


def wait(scope: Scope, command: Command) -> Answer:
    """Examples are "wait", "wait 5" and "wait for the bus"."""
    if not scope.world.has_time:
        return always(scope, command)
    if number := re.fullmatch(NUMBER, bare(command.noun)):
        count = float(number["digits"])  # int() would raise an error for thousands of digits.
        if not 0 < count <= MAX_WAIT:
            return refuse(f"You can wait for 1 to {MAX_WAIT} moves at a time.")
        return Steps([WAIT.move] * int(count))
    link, _, noun = bare(command.noun).partition(" ")
    if link not in ("for", "until", "till"):
        return Steps([WAIT.move])
    for thing in scope.things.match(noun, scope.in_sight):
        if thing in scope.world.people:
            return remark(f"{capital(scope.called(thing))} is here already.")
    if moves := moves_until(scope, noun):
        return Steps([WAIT.move] * moves)
    return refuse(TOO_LONG)


def moves_until(scope: Scope, noun: str) -> int:
    """Play ahead, to see when the person comes or the thing is mentioned. 0 means not soon."""
    visit = scope.visit
    people = scope.things.mentioned(noun, scope.world.people)
    words = words_of(noun) - {"next", "comes", "arrives", "pass", "passes", "come"}
    for moves in range(1, MAX_WAIT_FOR + 1):
        turn = take_turn(visit, WAIT)
        visit = turn.end
        _, lines = worded(visit, turn.news)
        told = words_of(normal(" ".join(texts(lines))))
        has_come = any(visit.place_of(person) == visit.position.room for person in people)
        if has_come or (not people and words & told):
            return moves
        if visit.outcome:
            break
    return 0
