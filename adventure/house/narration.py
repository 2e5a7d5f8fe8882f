"""What the player is told about where they are, and about each move."""

from collections.abc import Mapping

from adventure.core.lines import Line, as_lines
from adventure.core.text import counted, listed
from adventure.house.machine import Action
from adventure.house.names import DIRECTIONS, the
from adventure.house.state import Visit
from adventure.house.world import Prose, Rule, World

NO_WAY = "You can't move in that direction."
TOO_DARK = "It is too dark to see anything here."
STAYS = "You had better leave that where it is."


def paragraphs(prose: str) -> list[Line]:
    return as_lines(prose.split("\n\n")) if prose else []


def told(visit: Visit, prose: Prose) -> str:
    """The parts of a description whose conditions hold."""
    hold = visit.machine.variables.hold
    return " ".join([text for text, when in prose if hold(visit.position, when)])


# Rooms


def here_line(room: str) -> Line:
    return Line(f"You are currently in {the(room)}.", "room")


def arrival_line(room: str) -> Line:
    return Line(f"You are now in {the(room)}.", "room")


def block(name: str, neighbours: Mapping[str, str | None]) -> list[Line]:
    """A room and its exits, as the course exercise prints them."""
    lines = (f"{label}: {to}" for way, label in DIRECTIONS.items() if (to := neighbours.get(way)))
    return [Line(f"Room name: {name}", "heading"), *as_lines(lines), Line("")]


def description(visit: Visit) -> str:
    text = told(visit, visit.room.description)
    for direction, exit in visit.room.exits.items():
        if exit.before or exit.after:
            text = f"{text} {exit.after if visit.has_passed(direction) else exit.before}".strip()
    return text


def surroundings(visit: Visit) -> list[Line]:
    if visit.is_dark():
        return [Line(TOO_DARK, "dark")]
    say = paragraphs(description(visit))
    if items := visit.in_sight():
        say.append(Line(f"You see {listed(map(visit.world.called, items))}.", "items"))
    return say


def look(visit: Visit) -> list[Line]:
    return [here_line(visit.position.room), *surroundings(visit)]


def arrival(visit: Visit) -> list[Line]:
    if visit.outcome and visit.world.ending:  # The last room makes way for the ending.
        return [arrival_line(visit.position.room)]
    return [arrival_line(visit.position.room), *surroundings(visit)]


# Moves


def move_lines(before: Visit, action: Action, after: Visit) -> list[Line]:
    """All that is said about one move."""
    if action.rule:
        say = obeyed(before, action.rule, after)
    elif action.move in DIRECTIONS:
        say = crossing(before, action.move, after) + arrival(after)
    else:
        say = [handled(before.world, [action.move])]
    return say + ending(after) if after.outcome else say


def crossing(before: Visit, direction: str, after: Visit) -> list[Line]:
    """What it takes to pass an exit is told only the first time."""
    if after.crossed is before.crossed:
        return []
    exit = before.room.exits[direction]
    if exit.opens or not exit.keys:
        return paragraphs(exit.opens)
    keys = listed(map(before.world.called, exit.keys))
    return [Line(f"You use up {keys}." if exit.spends else f"You use {keys}.")]


def handled(world: World, moves: list[str]) -> Line:
    """One line for several moves, which are all takes or all drops."""
    verb = moves[0].partition(" ")[0]
    items = listed(world.called(move.partition(" ")[2]) for move in moves)
    return Line(f"You {verb} {items}.", "gain" if verb == "take" else "text")


def obeyed(before: Visit, rule: Rule, after: Visit) -> list[Line]:
    has_left = after.position.room != before.position.room
    say = paragraphs(rule.say or ("" if has_left else "Done."))
    if after.points > before.points:
        gain = f"+{counted(rule.points, 'point')} ({after.points:,} of {after.world.points:,})"
        say.append(Line(gain, "gain"))
    if has_left:
        return say if rule.end else say + arrival(after)
    if not after.outcome and before.is_dark() != after.is_dark():
        return say + surroundings(after)
    return say


def why_barred(visit: Visit, move: str) -> str:
    """Why a direction or a take cannot be made."""
    if move not in DIRECTIONS:
        return TOO_DARK if visit.is_dark() else STAYS
    exit = visit.room.exits.get(move)
    return (exit.message or "The way is locked.") if exit else NO_WAY


# The beginning and the end


def purpose(world: World) -> list[Line]:
    goal = world.goal
    if world.intro or not goal or goal.needs:  # The names of flags are not for players.
        return paragraphs(world.intro)
    items = goal.carrying and listed(map(world.called, goal.carrying))
    if items and goal.room:
        return [Line(f"Your goal: bring {items} to {the(goal.room)}.")]
    return [Line(f"Your goal: find {items}." if items else f"Your goal: reach {the(goal.room)}.")]


def ending(visit: Visit) -> list[Line]:
    world = visit.world
    tally = Line(f"You have {visit.points:,} of {counted(world.points, 'point')}.", "tally")
    score = [tally] if world.points else []
    if visit.outcome == "won":
        return [*paragraphs(world.ending), *score, Line("You win!", "gain")]
    return [*score, Line("You have lost.", "danger")] if visit.outcome else []
