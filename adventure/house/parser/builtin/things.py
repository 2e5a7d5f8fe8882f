"""The verbs for things that open, hold other things, are worn, have a switch or fight back.

These are tried before a verb's usual handler. They give None if the noun is not such a thing.
"""

from collections.abc import Collection

from adventure.core.rules import Remark, refuse, remark
from adventure.house.engine.built_in import putting
from adventure.house.facts import is_open, is_worn
from adventure.house.names import capital, cuts_at
from adventure.house.narration.places import contents
from adventure.house.parser.builtin import carrying
from adventure.house.parser.command import Answer, Command, Steps
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import WITH, halves

# A thing has moves such as "open chest". Each verb makes the first of these that the thing has.
MOVES = {verb: [verb] for verb in ("open", "close", "wear", "remove", "turn on", "turn off")}
MOVES |= {"unlock": ["open"], "lock": ["close"], "light": ["turn on"], "attack": ["attack"]}
MOVES |= {"use": ["turn on", "wear"]}


def with_a_thing(scope: Scope, command: Command) -> Answer | None:
    containers = scope.world.containers
    if command.name in ("put", "drop", "hang", "leave") and containers:
        return put(scope, command.noun)
    if command.name == "search" and (holder := one_of(scope, command.noun, containers)):
        return look_in(scope, holder)
    return operate(scope, command) if command.name in MOVES else None


def operate(scope: Scope, command: Command) -> Answer | None:
    verbs = MOVES[command.name]
    noun, link, tool = halves(command.noun)
    if scope.things.match(command.noun, scope.items):  # Its name may be "ship in a bottle".
        noun, tool = command.noun, ""
    elif command.name == "use" and link:  # An example is "use key on chest".
        verbs, noun, tool = ["open", "attack"], tool, noun
    elif link and link not in WITH:
        return None
    moves = scope.visit.machine.thing_actions
    for verb in verbs:
        if thing := one_of(scope, noun, [one for one in scope.items if f"{verb} {one}" in moves]):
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
        raise scope.missing(tool, "You have no {}.", scope.held)
    gear = [item.name for item in scope.world.gear]
    if set(tools).intersection(gear if verb == "attack" else [scope.world.items[thing].key]):
        return None
    return refuse(f"{capital(scope.called(tools[0]))} is no help with {scope.called(thing)}.")


def attempt(scope: Scope, verb: str, thing: str) -> Answer:
    """Ask for the move if it can be made or has a rule, and otherwise say why it cannot."""
    visit, move, name = scope.visit, f"{verb} {thing}", scope.called(thing)
    if visit.machine.action_for(visit.position, move):
        return Steps([move])
    match verb:
        case "attack":
            return refuse(f"As you are now, you and {name} could not hurt each other.")
        case "open" if not visit.holds((is_open(thing),)):
            return refuse(f"{capital(name)} is locked.")
        case "wear" if not visit.holds((is_worn(thing),)):
            return Steps([f"take {thing}", move])
        case "wear":
            return remark(f"You are already wearing {name}.")
        case "remove":
            return remark(f"You are not wearing {name}.")
    state = {"open": "open", "close": "shut", "turn on": "on", "turn off": "off"}[verb]
    return remark(f"{capital(name)} is already {state}.")


def put(scope: Scope, noun: str) -> Answer | None:
    visit, containers = scope.visit, scope.world.containers
    for what, where in cuts_at("in|into|inside|on|onto|on top of", noun):
        holder = one_of(scope, where, containers)
        if not holder:
            continue
        name, others = scope.called(holder), [item for item in scope.held if item != holder]
        if scope.things.match(what, scope.items) == [holder]:
            return refuse(f"You cannot put {name} {containers[holder].preposition} itself.")
        items = carrying.chosen(scope, "drop", what, others)
        moves = [putting(scope.world, item, holder) for item in items]
        has_rule = visit.machine.rule_for(visit.position, moves[0])
        if has_rule or visit.holds(containers[holder].when_open):
            return Steps(moves)
        return refuse(f"{capital(name)} is shut.")
    return None


def look_in(scope: Scope, holder: str) -> Answer:
    item, name = scope.world.items[holder], scope.called(holder)
    if not scope.visit.holds(item.when_open):
        return remark(f"{capital(name)} is shut.")
    lines = contents(scope.visit, [holder])
    return Remark(lines) if lines else remark(f"There is nothing {item.preposition} {name}.")
