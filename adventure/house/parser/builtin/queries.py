"""The verbs that only ask about the game, and the reply to words that are not understood."""

from collections.abc import Callable

from adventure.core.lines import Line
from adventure.core.rules import Remark
from adventure.core.text import counted, listed, nearest, quoted
from adventure.house.facts import is_worn
from adventure.house.map.floorplan import PAGE, draw, draw_near
from adventure.house.narration import places, progress
from adventure.house.parser.command import Answer, Command, Unclear
from adventure.house.parser.scope import Scope
from adventure.house.parser.words import bare
from adventure.house.spellings import DIRECTIONS
from adventure.house.state import Visit
from adventure.house.world import Room

MAP_HEIGHT = 21  # With a prompt and a command, this many lines fit a terminal of 24.
# A word that is not understood may be a typing slip for one of these.
SUGGESTED = (
    "back look examine read take drop open unlock give inventory exits rooms map goal upstairs"
    " downstairs help hint undo quit"
)


def query(lines: Callable[[Visit], list[Line]]) -> Callable[[Scope, Command], Answer]:
    """Make the handler for a verb that takes no noun, and answers with these lines."""

    def handler(scope: Scope, command: Command) -> Answer:
        if bare(command.noun):
            raise not_understood(scope, command.text)
        return Remark(lines(scope.visit))

    return handler


def inventory(visit: Visit) -> list[Line]:
    names = []
    for name in visit.carrying():
        item = visit.world.items[name]
        worn = " (worn)" if item.wearable and visit.holds((is_worn(name),)) else ""
        lit = " (on)" if item.switch and visit.holds(item.when_lit) else ""
        names.append(visit.world.called(name) + worn + lit)
    carrying = Line(f"You are carrying {listed(names or ['nothing'])}.")
    return [carrying, *places.contents(visit, visit.carrying())]


def exits(visit: Visit) -> list[Line]:
    return exits_of(visit.room)


def rooms(visit: Visit) -> list[Line]:
    """A world that can be won lists only the rooms that the player has seen."""
    lines = []
    for room in visit.visited if visit.world.can_be_won else visit.world.rooms:
        lines += exits_of(visit.world.rooms[room])
    return lines


def exits_of(room: Room) -> list[Line]:
    return places.name_and_exits(room.name, {way: exit.to for way, exit in room.exits.items()})


def show_map(scope: Scope, command: Command) -> Answer:
    noun = bare(command.noun)
    if noun not in ("", "all"):
        raise not_understood(scope, command.text)
    return Remark(map_lines(scope.visit, is_whole=noun == "all"))


def map_lines(
    visit: Visit, is_whole: bool, page: int = PAGE, height: int = MAP_HEIGHT
) -> list[Line]:
    """The map of the visited rooms. A screen calls this again, with its real size."""
    visited = set(visit.visited)
    if is_whole or visit.world.is_classic:
        return draw(visit.world, visited, visit.position.room, page)
    return draw_near(visit.world, visited, visit.position.room, page, height)


def goal(visit: Visit) -> list[Line]:
    return progress.purpose(visit.world) + score(visit)


def score(visit: Visit) -> list[Line]:
    seen = counted(len(visit.visited), "room")
    if visit.world.points:
        possible = counted(visit.world.points, "point")
        text = f"You have {visit.points:,} of {possible}, and have seen {seen}."
    elif visit.world.is_classic:
        text = f"You have seen {seen}."
    else:
        text = f"You have seen {seen}, so your score is {visit.score:,}."
    status = [Line(f"Status: {progress.status(visit)}.")] if visit.world.status else []
    return [Line(text), *status]


def not_understood(scope: Scope, text: str) -> Unclear:
    """The reply may suggest a command, but the game never acts on a guess."""
    first, _, rest = bare(text).partition(" ")
    items = scope.things.match(text, scope.loose)
    room = scope.world.room_named.get(bare(text))
    guess = ""
    if len(items) == 1:
        guess = f"take {items[0]}"
    elif scope.is_at_hand(text):
        guess = f"examine {text}"
    elif room in scope.visit.visited:
        guess = f"go to {room}"
    elif word := nearest(first, [*DIRECTIONS, *SUGGESTED.split()]):
        guess = word if word == first or word in DIRECTIONS else f"{word} {rest}".strip()
    advice = f"Did you mean {quoted(guess)}?" if guess else "Type help for the commands."
    return Unclear(f"I don't understand {quoted(text)}. {advice}", slip=first)
