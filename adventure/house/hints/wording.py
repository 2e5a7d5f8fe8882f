"""The words of the first two hints about a *task*, which is a move in a plan that wins.

The first is a nudge, such as "Think about the Cellar." The second points to the things to use.
"""

from adventure.core.text import listed
from adventure.house.facts import Facts
from adventure.house.hints.plan import PlannedMove, is_task
from adventure.house.names import the
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.scope import Scope
from adventure.house.spellings import DIRECTIONS
from adventure.house.state import Visit
from adventure.house.world import Rule


def authors_hints(move: PlannedMove) -> list[tuple[str, Facts]]:
    """The hints for a move and for what it brings about, each with the facts that it is about."""
    visit, command, action, events = move
    found = []
    if action.rule:
        found.append((action.rule.hint, action.needs))
    elif action.is_fight:
        gear = tuple(item.in_use for item in visit.world.gear)
        found.append((visit.world.people[action.thing].hint, gear))
    elif command in visit.room.exits and not visit.has_passed(command):
        found.append((visit.room.exits[command].hint, visit.room.exits[command].needs))
    found += ((event.hint, event.when) for event in events)
    return [(hint, needs) for hint, needs in found if hint]


def nudge(task: PlannedMove, later: tuple[PlannedMove, ...], now: Visit) -> str:
    """The first hint is the author's, if there is one. Otherwise it only names a room."""
    if hints := authors_hints(task):
        hint, _ = hints[0]
        return hint
    is_about_a_thing = not task.action.rule and task.command not in DIRECTIONS
    if is_about_a_thing and (hint := hint_for_purpose(task, later, now)):
        return hint
    if not is_task(task) and task.command in task.visit.room.exits:
        return f"Think about {the(task.visit.room.exits[task.command].to)}."
    room = task.visit.position.room
    if room == now.position.room:
        return f"There is something to do here, in {the(room)}."
    return f"Think about {the(room)}." if room in now.visited else f"Look for {the(room)}."


def hint_for_purpose(task: PlannedMove, later: tuple[PlannedMove, ...], now: Visit) -> str:
    """To take a key is no puzzle, so that gets the hint of its door, if the player has seen it."""
    changed = {fact.variable for fact in task.action.effects}
    in_known_rooms = [move for move in later if move.visit.position.room in now.visited]
    for move in in_known_rooms:
        for hint, needs in authors_hints(move):
            if any(fact.variable in changed for fact in needs):
                return hint
    return ""


def pointer(task: PlannedMove, now: Visit, book: Phrasebook) -> str:
    """The second hint names the things that the task is done with."""
    room = task.visit.position.room
    scope = Scope(task.visit, book.glossary)  # It knows what is at hand, and what it is called.
    where = "here" if room == now.position.room else f"in {the(room)}"
    if rule := task.action.rule:
        names = things_for_rule(rule, task.command, scope, book)
        if not names:
            return f"It is something to do or say {where}."
        return f"Think about {listed(names)}, {where}."
    if task.command in DIRECTIONS:
        return pointer_to_exit(task, scope, where)
    return pointer_to_thing(task, scope, where)


def things_for_rule(rule: Rule, command: str, scope: Scope, book: Phrasebook) -> list[str]:
    """The names of the things in a rule's command, and of the items in its conditions."""
    things: list[str] = []
    for noun in book.gist(book.parsed(command), scope.at_hand).nouns:
        things += (thing for thing in sorted(noun.things) if thing in scope.at_hand)
    things += (fact.item for fact in rule.when if fact.item and not fact.negated)
    return [scope.called(thing, scope.things.name_of(thing)) for thing in dict.fromkeys(things)]


def pointer_to_exit(task: PlannedMove, scope: Scope, where: str) -> str:
    room = task.visit.room
    exit = room.exits[task.command]
    if task.events and exit.is_plain:
        return f"It matters where you go from {the(room.name)}."
    if exit.keys:
        return f"There is a use for {listed(map(scope.called, exit.keys))} {where}."
    return f"There is a way on from {the(room.name)}."


def pointer_to_thing(task: PlannedMove, scope: Scope, where: str) -> str:
    verb, _, item = task.command.partition(" ")
    if verb == "take":
        return f"You need {scope.called(item)}, which is {where}."
    if verb == "drop":
        return f"You should not be carrying {scope.called(item)}."
    if not task.action.thing:  # The only such move is "wait".
        return "Nothing more is needed but time."
    put_away = [fact.item for fact in task.action.effects if fact.holder]
    return f"Think about {listed(map(scope.called, [*put_away, task.action.thing]))}, {where}."
