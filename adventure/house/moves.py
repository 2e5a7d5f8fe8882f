"""One whole move: the player's action, then whatever happens by itself, and what is told of it.

A *deed* is an action with the states before and after it. *News* tells of the events that follow.
"""

from adventure.core.lines import Line
from adventure.house.engine.action import Action
from adventure.house.engine.luck import RolledLuck, branches
from adventure.house.facts import Fact
from adventure.house.names import DIRECTIONS, is_take_or_drop, normal
from adventure.house.narration.deeds import Deed, deed_lines
from adventure.house.narration.places import ending
from adventure.house.state import Said, Visit
from adventure.house.world import Failure, Rule

WALKED = {way: Said(way) for way in DIRECTIONS}  # The many states of a long game share these.


def make_move(visit: Visit, action: Action) -> tuple[Visit, list[Line]]:
    deed, after, news = move_and_news(visit, action)
    return after, [*deed_lines(deed), *news, *ending(after)]


def move_and_news(visit: Visit, action: Action) -> tuple[Deed, Visit, list[Line]]:
    """The player's own deed, the state once the events have happened, and the news of those."""
    deed = act(visit, action)
    if not visit.machine.events:
        return deed, deed.after, []
    after, news = pass_time(deed.after)
    if deed.after.position.room != visit.position.room:
        deed = deed._replace(after=without_leavers(deed.after, after))
    return deed, after, news


def pass_time(visit: Visit) -> tuple[Visit, list[Line]]:
    """Give each event its turn, and only then test the goal."""
    machine = visit.machine
    news: list[Line] = []
    for event in machine.events:
        if visit.outcome:
            break
        if action := machine.due(visit.position, event):
            deed = act(visit, action)
            news += deed_lines(deed)
            visit = deed.after
    return visit._replace(outcome=machine.outcome(visit.position)), news


def without_leavers(arrival: Visit, later: Visit) -> Visit:
    """Someone who leaves as the player comes in should not be described as being there."""
    people = [name for name in arrival.in_sight() if name in arrival.world.people]
    still_in_play = [name for name in people if later.place_of(name)]
    places = tuple(Fact(name, later.place_of(name)) for name in still_in_play)
    return arrival._replace(position=arrival.machine.variables.after(arrival.position, places))


def act(visit: Visit, action: Action) -> Deed:
    """Take one action, and roll its dice if it has any."""
    if not (visit.dice and action.has_dice):
        return Deed(visit, action, after_action(visit, action))
    dice = visit.dice.open()
    luck = RolledLuck(dice)  # These dice are really rolled, so the action has only one branch.
    [branch] = branches(visit.machine.variables, visit.position, action, luck)
    action = action._replace(effects=branch.effects)
    if action.rule and branch.has_failed:
        action = action._replace(rule=as_failed(action.rule))
    after = after_action(visit, action)._replace(dice=dice.bookmark())
    return Deed(visit, action, after, luck.rounds)


def as_failed(rule: Rule) -> Rule:
    """A rule whose chance has failed says its "else", and gives no points."""
    failure = rule.failure or Failure()
    by_default = "Nothing comes of it, this time." if rule.on else ""  # An event fails in silence.
    return rule._replace(say=failure.say or by_default, end=failure.end, points=0)


def after_action(visit: Visit, action: Action) -> Visit:
    """The state after one action, whose dice have been rolled."""
    machine = visit.machine
    old_room = visit.position.room
    position, moved = visit.rearranged_by(action)
    is_a_walk = action.move in DIRECTIONS
    has_left = is_a_walk or position.room != old_room
    after = visit._replace(
        position=position,
        moved=moved,
        visited=visit.visited.plus(position.room),
        crossed=visit.crossed.plus((old_room, action.move)),
        previous=old_room if has_left else visit.previous,
        said=WALKED[action.move] if is_a_walk else visit.said,
        # Where there are events, `pass_time` tests the goal.
        outcome=machine.ending(position) if machine.events else machine.outcome(position),
    )
    if action.rule and visit.points_for(action):
        scored = visit.scored.plus(action.rule.number)
        return after._replace(scored=scored, points=visit.points + action.rule.points)
    if is_take_or_drop(action.move):  # From now on, "it" means this item.
        item = normal(action.effects[0].item)
        named = visit.named.plus((item,))._replace(handled=item)
        return after._replace(said=Said(normal(action.move)), named=named)
    return after
