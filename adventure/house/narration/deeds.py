"""What the player is told about each thing that is done, by them or by the world."""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.core.lines import Line
from adventure.core.text import counted, listed
from adventure.fights.fighters import Round
from adventure.house.engine.action import Action
from adventure.house.engine.built_in import WAIT
from adventure.house.facts import HERE
from adventure.house.names import capital
from adventure.house.narration import places
from adventure.house.narration.fights import fight_lines
from adventure.house.narration.texts import with_counts
from adventure.house.prose import paragraphs
from adventure.house.spellings import DIRECTIONS, is_take_or_drop
from adventure.house.state import Visit
from adventure.house.world import Rule, World

NO_WAY = "You can't move in that direction."
STAYS = "You had better leave that where it is."
PLAINER_VERBS = {"wear": "put on", "remove": "take off"}
COMES_FROM = {"up": "above", "down": "below", "in": "inside", "out": "outside"}


class Deed(NamedTuple):
    """An action that has been taken, as it turned out."""

    before: Visit
    action: Action
    after: Visit
    rounds: Sequence[Round] = ()  # Only a fight has these.


class Turn(NamedTuple):
    """The player's deed, what is told of the events that follow it, and the state after those."""

    deed: Deed
    news: list[Line]
    end: Visit

    @property
    def has_event_moved_player(self) -> bool:
        return self.end.position.room != self.deed.after.position.room


def deed_lines(deed: Deed) -> list[Line]:
    before, action, after, rounds = deed
    if action.rule:
        return rule_lines(deed, action.rule)
    if action.move in DIRECTIONS:
        return crossing(deed) + places.arrival(after)
    if is_take_or_drop(action.move):
        return [taken_or_dropped(before.world, [action.move])]
    if action.move == WAIT.move:
        return [Line("You wait.")]
    if action.is_fight:
        return fight_lines(before, action.thing, rounds, after) + new_light(deed)
    if action.thing:
        return done_to_a_thing(deed) + new_light(deed)
    return someone_moves(deed) + new_light(deed)


def summary(turns: list[Turn]) -> list[Line]:
    """Tell the moves of one command, such as "take all"."""
    if not turns:
        return []
    deeds = [turn.deed for turn in turns]
    moves = [deed.action.move for deed in deeds]
    if moves[0] in DIRECTIONS:
        return journey(turns)
    if all(is_take_or_drop(move) for move in moves):
        say = [taken_or_dropped(deeds[0].after.world, moves)]
    elif moves[0] == WAIT.move:  # Several waits are told as one.
        say = deed_lines(deeds[0])
    else:
        say = [line for deed in deeds for line in deed_lines(deed)]
    return say + [line for turn in turns for line in turn.news]


def journey(turns: list[Turn]) -> list[Line]:
    """The rooms on the way pass without a word, and so do the people who come and go there."""
    *on_the_way, last = turns
    say = []
    for turn in on_the_way:
        say += crossing(turn.deed)
        say += [line for line in turn.news if line.kind != "items"]  # See `someone_moves`.
    return say + deed_lines(last.deed) + last.news


def crossing(deed: Deed) -> list[Line]:
    """What it takes to pass an exit is told only the first time."""
    before, action, after, _ = deed
    if after.crossed == before.crossed:  # The exit is plain, or has been taken before.
        return []
    exit = before.room.exits[action.move]
    if exit.opens or not exit.keys:
        return paragraphs(exit.opens)
    keys = listed(map(before.world.called, exit.keys))
    return [Line(f"You use up {keys}." if exit.spends else f"You use {keys}.")]


def taken_or_dropped(world: World, moves: list[str]) -> Line:
    """One line for several moves, which are all takes or all drops."""
    verb, _, _ = moves[0].partition(" ")
    items = listed(world.called(move.removeprefix(f"{verb} ")) for move in moves)
    return Line(f"You {verb} {items}.", "gain" if verb == "take" else "text")


def done_to_a_thing(deed: Deed) -> list[Line]:
    _, action, after, _ = deed
    world = after.world
    thing = world.items[action.thing]
    name = world.called(action.thing)
    if action.move.startswith("put "):
        item = world.called(action.effects[0].item)
        return [Line(f"You put {item} {thing.preposition} {name}.")]
    verb = action.move.removesuffix(f" {thing.name}")
    if verb != "open":
        return [Line(f"You {PLAINER_VERBS.get(verb, verb)} {name}.")]

    text = f"You open {name} with {world.called(thing.key)}." if thing.key else f"You open {name}."
    found = places.contents(after, [thing.name])
    if thing.name in world.containers and not found:
        text += " It is empty."
    return [Line(text), *found]


def new_light(deed: Deed) -> list[Line]:
    """The room is described again if it has just grown light or dark."""
    has_changed = deed.before.is_dark() != deed.after.is_dark()
    return places.surroundings(deed.after) if has_changed and not deed.after.outcome else []


def rule_lines(deed: Deed, rule: Rule) -> list[Line]:
    before, _, after, _ = deed
    has_left = after.position.room != before.position.room
    is_quiet = has_left or not rule.on  # An event that has nothing to say goes unnoticed.
    say = paragraphs(with_counts(after, rule.say))
    if not rule.say and not is_quiet:
        say = [Line("Done.")]
    if after.points > before.points:
        gain = f"+{counted(rule.points, 'point')} ({after.points:,} of {after.world.points:,})"
        say.append(Line(gain, "gain"))
    if has_left:
        return say if rule.end else say + places.arrival(after)
    return say + new_light(deed)


def someone_moves(deed: Deed) -> list[Line]:
    """The player is told only of those who come into their room, or leave it."""
    before, action, after, _ = deed
    movement = action.effects[0]
    here = after.position.room
    source = before.place_of(movement.item)
    destination = after.place_of(movement.item)
    if source == destination or here not in (source, destination) or after.is_dark():
        return []
    if source == here:
        way = direction_to(after, destination)
        what = f"goes {way}" if way else "leaves"
    elif movement.value == HERE and source == after.previous:
        what = "follows you"
    else:
        way = direction_to(after, source)
        side = COMES_FROM.get(way, f"the {way}")
        what = f"comes from {side}" if way else "arrives"
    return [Line(f"{capital(after.world.called(movement.item))} {what}.", "items")]


def direction_to(visit: Visit, room: str) -> str:
    directions = [direction for direction, exit in visit.room.exits.items() if exit.to == room]
    return directions[0] if directions else ""


def why_barred(visit: Visit, move: str) -> str:
    """Why a built-in move cannot be made."""
    if move in visit.room.exits:
        return visit.room.exits[move].message or "The way is locked."
    if move in DIRECTIONS:
        return NO_WAY
    if visit.is_dark():
        return places.TOO_DARK
    return STAYS if is_take_or_drop(move) else "You cannot do that now."
