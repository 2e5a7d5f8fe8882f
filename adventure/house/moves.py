"""One whole move: the player's action, then whatever happens by itself, and what is told of it.

A *deed* is one action, with the states before and after it. A *turn* is the player's deed, and the
events that follow it.
"""

from adventure.core.lines import Line
from adventure.house.engine.action import Action
from adventure.house.engine.luck import RolledLuck, branches
from adventure.house.facts import Fact
from adventure.house.names import normal
from adventure.house.narration.deeds import Deed, Turn, deed_lines
from adventure.house.narration.progress import ending
from adventure.house.spellings import DIRECTIONS, is_take_or_drop
from adventure.house.state import Said, Visit
from adventure.house.world import Failure, Rule

WALKED = {way: Said(way) for way in DIRECTIONS}  # The many states of a long game share these.


def make_move(visit: Visit, action: Action) -> tuple[Visit, list[Line]]:
    turn = take_turn(visit, action)
    return turn.end, [*deed_lines(turn.deed), *turn.news, *ending(turn.end)]


def take_turn(visit: Visit, action: Action) -> Turn:
    deed = act(visit, action)
    if not visit.machine.events:
        return Turn(deed, news=[], end=deed.after)
    end, news = pass_time(deed.after)
    has_arrived = deed.after.position.room != visit.position.room
    if has_arrived:
        deed = deed._replace(after=without_leavers(deed.after, end))
    return Turn(deed, news, end)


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


def without_leavers(arrival: Visit, end: Visit) -> Visit:
    """Someone who walks out as the player comes in should not be described as being there."""
    people = [name for name in arrival.in_sight() if name in arrival.world.people]
    # Someone who has no place any more is still described, since an event will tell how they go.
    places = tuple(Fact(name, end.place_of(name)) for name in people if end.place_of(name))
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
    after = with_effects(visit, action)
    if action.move in DIRECTIONS:
        exit = visit.position.room, action.move
        crossed = visit.crossed.plus(exit)
        return after._replace(
            crossed=crossed, previous=visit.position.room, said=WALKED[action.move]
        )
    if is_take_or_drop(action.move):  # From now on, "it" means this item.
        item = normal(action.move.partition(" ")[2])
        named = visit.named.plus((item,))._replace(handled=item)
        return after._replace(said=Said(normal(action.move)), named=named)
    if action.rule and visit.points_for(action):
        scored = visit.scored.plus(action.rule.number)
        return after._replace(scored=scored, points=visit.points + action.rule.points)
    return after


def with_effects(visit: Visit, action: Action) -> Visit:
    """Bring the effects about one by one, and note which items and which room they lead to."""
    machine = visit.machine
    position = visit.position
    moved = visit.moved
    for effect in action.effects:
        before = position
        position = machine.variables.after(before, (effect,))
        if effect.item and position != before:
            moved = moved.plus(effect.item)
    has_left = position.room != visit.position.room
    return visit._replace(
        position=position,
        moved=moved,
        visited=visit.visited.plus(position.room),
        previous=visit.position.room if has_left else visit.previous,
        # Where there are events, `pass_time` tests the goal.
        outcome=machine.ending(position) if machine.events else machine.outcome(position),
    )


def is_a_move(visit: Visit, action: Action) -> bool:
    """A rule counts as a move only if it changes something. One that would only speak does not."""
    if visit.machine.is_always_a_move(action) or visit.points_for(action):
        return True
    after = with_effects(visit, action)
    if after.position != visit.position:
        return True
    # To take an item and put it back changes only the order in which a room lists its items. Old
    # records count that as a move, but where time passes it must not use up a turn.
    return after.moved != visit.moved and not visit.world.has_time
