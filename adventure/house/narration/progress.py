"""What the player is told about the game as a whole: its purpose, their status and its ending."""

from adventure.core.lines import Line
from adventure.core.text import counted, listed
from adventure.house.names import the
from adventure.house.prose import paragraphs
from adventure.house.state import Visit
from adventure.house.world import World


def purpose(world: World) -> list[Line]:
    """The author's introduction, or else the goal in our own words."""
    goal = world.goal
    # A goal may need facts such as "bell rung". Those names are the author's, and not for players.
    if world.intro or not goal or goal.needs:
        return paragraphs(world.intro)
    if not goal.carrying:
        return [Line(f"Your goal: reach {the(goal.room)}.")]
    items = listed(map(world.called, goal.carrying))
    if not goal.room:
        return [Line(f"Your goal: find {items}.")]
    return [Line(f"Your goal: bring {items} to {the(goal.room)}.")]


def status(visit: Visit) -> str:
    """The counters that the player is shown, such as "coins 3, battery 15"."""
    return ", ".join(f"{name} {visit.counter(name)}" for name in visit.world.status)


def ending(visit: Visit) -> list[Line]:
    if not visit.outcome:
        return []
    world = visit.world
    tally = Line(f"You have {visit.points:,} of {counted(world.points, 'point')}.", "tally")
    score = [tally] if world.points else []
    if visit.outcome == "won":
        return [*paragraphs(world.ending), *score, Line("You win!", "gain")]
    return [*score, Line(f"You have {visit.outcome}.", "danger")]
