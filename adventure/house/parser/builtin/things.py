"""The verbs for things that open, hold other things, are worn, have a switch or fight back.

These are tried before a verb's usual handler. They give None if the noun is not such a thing.
"""

from collections.abc import Collection

from adventure.core.rules import Remark, refuse, remark
from adventure.house.engine.built_in import putting
from adventure.house.facts import is_open, is_worn
from adventure.house.names import capital
from adventure.house.narration.places import contents
from adventure.house.parser.absent import missing
from adventure.house.parser.builtin import carrying
from adventure.house.parser.command import Answer, Command, Steps
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import WITH, halves
from adventure.house.spellings import cuts_at

# A thing has moves such as "open chest". Each of these verbs makes the move of its own name.
PLAIN_VERBS = ("open", "close", "wear", "remove", "turn on", "turn off", "attack")
# Each of these makes the first of its moves that the thing has.
MOVES = {"unlock": ["open"], "lock": ["close"], "light": ["turn on"], "use": ["turn on", "wear"]}
STATE_AFTER = {"open": "open", "close": "shut", "turn on": "on", "turn off": "off"}


def answer(scope: Scope, command: Command) -> Answer | None:
    """What comes of the command if it is about such a thing, or else None."""
    containers = scope.world.containers
    if command.name in ("put", "drop", "hang", "leave") and containers:
        return put(scope, command.noun)
    if command.name == "search" and (holder := one_of(scope, command.noun, containers)):
        return look_in(scope, holder)
    return operate(scope, command) if command.name in (*PLAIN_VERBS, *MOVES) else None


def operate(scope: Scope, command: Command) -> Answer | None:
    """Tell the thing from the tool, as in "open chest with key" and "use key on chest"."""
    verbs = MOVES.get(command.name, [command.name])
    first, link, second = halves(command.noun)
    if scope.things.match(command.noun, scope.items):  # Its name may be "ship in a bottle".
        return first_move(scope, verbs, command.noun, tool="")
    if command.name == "use" and link:
        return first_move(scope, ["open", "attack"], second, tool=first)
    if link and link not in WITH:
        return None
    return first_move(scope, verbs, first, tool=second)


def first_move(scope: Scope, verbs: list[str], noun: str, tool: str) -> Answer | None:
    """Attempt the first of these verbs for which the thing has a move."""
    moves = scope.visit.machine.thing_actions
    for verb in verbs:
        suitable = [item for item in scope.items if f"{verb} {item}" in moves]
        if thing := one_of(scope, noun, suitable):
            return wrong_tool(scope, verb, thing, tool) or attempt(scope, verb, thing)
    return None


def one_of(scope: Scope, noun: str, suitable: Collection[str]) -> str:
    """The item that a noun means, if it is a suitable one."""
    things = [thing for thing in scope.things.match(noun, scope.items) if thing in suitable]
    if len(things) > 1:
        raise scope.which(noun, things)
    return things[0] if things else ""


def wrong_tool(scope: Scope, verb: str, thing: str, tool: str) -> Answer | None:
    """A tool need not be named. If one is, it must be the thing's key, or else gear for a fight."""
    if not tool:
        return None
    tools = scope.things.mentioned(tool, scope.held)
    if not tools:
        raise missing(scope, tool, "You have no {}.", scope.held)
    gear = [item.name for item in scope.world.gear]
    right_tools = gear if verb == "attack" else [scope.world.items[thing].key]
    if any(item in right_tools for item in tools):
        return None
    return refuse(f"{capital(scope.called(tools[0]))} is no help with {scope.called(thing)}.")


def attempt(scope: Scope, verb: str, thing: str) -> Answer:
    """Ask for the move if it can be made or has a rule, and otherwise say why it cannot."""
    visit, name = scope.visit, scope.called(thing)
    move = f"{verb} {thing}"
    if visit.machine.action_for(visit.position, move):
        return Steps([move])
    match verb:
        case "attack":
            return refuse(f"As you are now, you and {name} could not hurt each other.")
        case "open" if not visit.holds((is_open(thing),)):
            return refuse(f"{capital(name)} is locked.")
        case "wear" if not visit.holds((is_worn(thing),)):
            return Steps([f"take {thing}", move])  # It could not be worn, since it is not held.
        case "wear":
            return remark(f"You are already wearing {name}.")
        case "remove":
            return remark(f"You are not wearing {name}.")
        case _:
            return remark(f"{capital(name)} is already {STATE_AFTER[verb]}.")


def put(scope: Scope, noun: str) -> Answer | None:
    containers = scope.world.containers
    noun = noun.replace(" on top of ", " on ")
    for what, where in cuts_at(["in", "into", "inside", "on", "onto"], noun):
        holder = one_of(scope, where, containers)
        if not holder:
            continue
        name = scope.called(holder)
        if scope.things.match(what, scope.items) == [holder]:
            return refuse(f"You cannot put {name} {containers[holder].preposition} itself.")
        others = [item for item in scope.held if item != holder]
        items = carrying.items_for_noun(scope, "drop", what, others)
        moves = [putting(scope.world, item, holder) for item in items]
        has_rule = scope.visit.machine.rules.for_move(scope.visit.position, moves[0])
        if has_rule or scope.visit.holds(containers[holder].when_open):
            return Steps(moves)
        return refuse(f"{capital(name)} is shut.")
    return None


def look_in(scope: Scope, holder: str) -> Answer:
    item, name = scope.world.items[holder], scope.called(holder)
    if not scope.visit.holds(item.when_open):
        return remark(f"{capital(name)} is shut.")
    lines = contents(scope.visit, [holder])
    return Remark(lines) if lines else remark(f"There is nothing {item.preposition} {name}.")
