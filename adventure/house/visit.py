"""The state of a game in a world: where the player is, and what they have seen and said."""

from collections.abc import Iterable
from typing import NamedTuple

from adventure.core.lines import Line
from adventure.core.rules import Outcome
from adventure.core.text import counted, listed
from adventure.house import narration
from adventure.house.facts import Prose, Rule
from adventure.house.position import (
    IN_HAND,
    Position,
    can_take,
    first_position,
    go,
    in_sight,
    is_dark,
    obey,
    outcome,
    put,
)
from adventure.house.subset import Subset, has
from adventure.house.words import Names, normal
from adventure.house.world import DIRECTIONS, Room, World, paragraphs, the


class Named(NamedTuple):
    """What the pronouns mean."""

    it: str = ""
    them: tuple[str, ...] = ()
    handled: str = ""  # the item last taken or dropped, for when "it" has been left behind


class Said(NamedTuple):
    """The last command, for "again", and what was unclear about it."""

    command: str = ""
    slip: str = ""
    about: str | None = None
    options: tuple[str, ...] = ()


WALKED = {direction: Said(direction) for direction in DIRECTIONS}


class Visit(NamedTuple):
    world: World
    position: Position  # all that decides how the game can go on
    visited: Subset[str]
    crossed: Subset[tuple[str, str]]  # the exits passed, as room and direction, except plain ones
    previous: str = ""  # the room that "back" leads to
    outcome: Outcome | None = None
    said: Said = Said()
    named: Named = Named()
    scored: int = 0  # the rules that have given their points, as bits
    points: int = 0

    @property
    def score(self) -> int:
        return self.points if self.world.points else len(self.visited)

    @property
    def room(self) -> Room:
        return self.world.rooms[self.position.room]

    @property
    def passed(self) -> narration.Passed:
        """The ways out that have been taken, and are still open."""
        if not self.crossed.bits:
            return ()
        taken = (way for way in self.room.exits if (self.position.room, way) in self.crossed)
        return [way for way in taken if go(self.world, self.position, way)]

    # The moves

    def obstacle(self, move: str) -> str:
        """Why a direction, a "take" or a "drop" cannot be made, if it cannot."""
        world, position = self.world, self.position
        if move in DIRECTIONS:
            if (exit := self.room.exits.get(move)) is None:
                return narration.NO_WAY
            is_open = not exit.needs or go(world, position, move)
            return "" if is_open else exit.message or "The way is locked."
        verb, _, item = move.partition(" ")
        if verb == "take" and item in world.items:
            if can_take(world, position, item):
                return ""
            return narration.TOO_DARK if self.is_dark() else narration.STAYS
        if (
            verb == "drop"
            and item in world.items
            and has(position.carrying, world.item_numbers[item])
        ):
            return ""
        return "You cannot do that."

    def exact_move(self, command: str) -> str:
        """The move, if the command spells out a possible one. An item's name may hold any words."""
        verb, _, name = command.partition(" ")
        item = self.world.item_named.get(name) if verb in ("take", "drop") else None
        move = f"{verb} {item}" if item else command
        return move if (item or move in DIRECTIONS) and not self.obstacle(move) else ""

    def cross(self, direction: str) -> tuple["Visit", list[Line]]:
        """Pass through an open exit, and say what that took."""
        world, before, visited, crossed, _, _, _, named, scored, points = self
        after, way, say = go(world, before, direction), (before.room, direction), []
        assert after is not None
        if way in world.exit_numbers and way not in crossed:
            exit, crossed = self.room.exits[direction], crossed.plus(way)
            used = "use" if after.opened == before.opened else "use up"
            keys = f"You {used} {listed(map(the, exit.keys))}." if exit.keys else ""
            say = paragraphs(exit.opens or keys)
        visited, said = visited.plus(after.room), WALKED[direction]
        ended = outcome(world, after) if world.goal else None
        left = before.room
        return Visit(world, after, visited, crossed, left, ended, said, named, scored, points), say

    def handle(self, verb: str, item: str) -> "Visit":
        """Take or drop an item."""
        place = IN_HAND if verb == "take" else self.position.room
        after, name = put(self.world, self.position, item, place), normal(item)
        them = self.named.them if len(self.named.them) > 1 else (name,)
        said, named = Said(f"{verb} {name}"), Named(name, them, name)
        return self._replace(
            position=after, outcome=outcome(self.world, after), said=said, named=named
        )

    def is_changed_by(self, rule: Rule) -> bool:
        """Whether the rule is a move here, or would only speak."""
        if rule.points and not has(self.scored, rule.number):
            return True
        return obey(self.world, self.position, rule) != self.position

    def obey(self, rule: Rule) -> tuple["Visit", list[Line]]:
        world, before, say = self.world, self.position, paragraphs(rule.say or "Done.")
        after = obey(world, before, rule)
        visit = self._replace(position=after, outcome=outcome(world, after))
        if rule.points and not has(self.scored, rule.number):
            scored = self.scored | 1 << rule.number
            visit = visit._replace(scored=scored, points=self.points + rule.points)
            gain = f"+{counted(rule.points, 'point')} ({visit.points:,} of {world.points:,})"
            say.append(Line(gain, "gain"))
        if after.room != before.room:
            visit = visit._replace(visited=self.visited.plus(after.room), previous=before.room)
            say = (say if rule.say else say[1:]) + ([] if rule.end else visit.arrival())
        elif not visit.outcome and is_dark(world, before) != is_dark(world, after):
            say += visit.surroundings()
        return visit, say

    # What the player is told

    def surroundings(self) -> list[Line]:
        return narration.surroundings(self.world, self.position, self.passed)

    def look(self) -> list[Line]:
        return [narration.here_line(self.position.room), *self.surroundings()]

    def arrival(self) -> list[Line]:
        say = [narration.arrival_line(self.position.room)]
        if self.position.room in self.world.bare_rooms and not self.position.dropped:
            return say
        if self.outcome and self.world.ending:
            return say  # the last room makes way for the ending
        return say + self.surroundings()

    def ending(self) -> list[Line]:
        total = self.world.points
        score = [Line(f"You have {self.points:,} of {counted(total, 'point')}.", "tally")] * (
            total > 0
        )
        if self.outcome == "won":
            return [*paragraphs(self.world.ending), *score, Line("You win!", "gain")]
        return [*score, Line("You have lost.", "danger")] if self.outcome else []

    def told(self, prose: Prose) -> str:
        return narration.told(self.world, self.position, prose)

    # What the player's words can refer to

    def carrying(self) -> list[str]:
        return sorted(self.world.items_of(self.position.carrying))

    def in_sight(self) -> list[str]:
        return in_sight(self.world, self.position)

    def is_dark(self) -> bool:
        return is_dark(self.world, self.position)

    def names(self, items: Iterable[str]) -> Names:
        return {item: [*map(normal, [item, *self.world.items[item].aliases])] for item in items}

    def room_names(self, rooms: Iterable[str]) -> Names:
        return {room: [*map(normal, [room, *self.world.rooms[room].aliases])] for room in rooms}

    def scenery(self) -> Names:
        """Each piece of scenery in view, by its key, and the names that it answers to."""
        return {key: scenery_names(key) for key in (() if self.is_dark() else self.room.scenery)}

    def things(self) -> Names:
        """All that is at hand."""
        return {**self.scenery(), **self.names(self.carrying() + self.in_sight())}


def scenery_names(key: str) -> list[str]:
    return [name.strip() for name in normal(key).split(",")]


def first_visit(world: World) -> Visit:
    start, visited = first_position(world), Subset(world.room_numbers).plus(world.start)
    return Visit(world, start, visited, Subset(world.exit_numbers), outcome=outcome(world, start))
