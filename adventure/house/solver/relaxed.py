"""A world in which nothing is ever lost: no key is spent, and the player is everywhere at once.

What cannot be reached even so cannot be reached at all, and that takes only linear time to find.
The length of a plan in this easier world also shows which real positions are nearer to a win.
Books on planning call this the delete relaxation.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from adventure.house.facts import (
    ANYWHERE,
    ENDING,
    HERE,
    IN_HAND,
    NOTHING,
    SET,
    Fact,
    Facts,
    carried,
    player_in,
)
from adventure.house.machine import Machine
from adventure.house.variables import Position

WON, LIGHT = Fact(ENDING, "won"), Fact("\0light", SET)


class Way(NamedTuple):
    needs: Facts
    gives: Facts
    deed: int | str | None = None  # This is an action's name. A step of reasoning has none.


def positive(facts: Facts) -> Facts:
    """Whatever follows "not" is taken to be so."""
    return tuple(dict.fromkeys(fact for fact in facts if not fact.negated))


class Relaxed:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.world = machine, machine.world
        world = self.world
        actions = [one for room, way, _ in world.exits() for one in machine.actions(room, way)]
        self.ways = [
            Way(positive(action.needs), tuple(map(roughly, positive(action.effects))), action.name)
            for action in actions + machine.rule_actions
        ]
        if world.goal:
            self.ways.append(Way(positive(world.goal_facts), (WON,)))
        tested = dict.fromkeys(fact for way in self.ways for fact in way.needs if fact.item)
        self.items = list(dict.fromkeys([*(fact.item for fact in tested), *world.lights]))
        for item in self.items:
            self.ways += self.ways_with(item)
        for fact in tested:
            if fact.is_item_in_room:
                needs = carried(fact.item), player_in(fact.value)
                self.ways.append(Way(needs, (fact,), f"drop {fact.item}"))
                self.ways.append(Way((roughly(fact),), (fact,)))

        self.needed_by: dict[Fact, list[int]] = defaultdict(list)
        for number, way in enumerate(self.ways):
            for fact in way.needs:
                self.needed_by[fact].append(number)

    def ways_with(self, name: str) -> Iterator[Way]:
        item, take = self.world.items[name], f"take {name}"
        here, loose = Fact(name, HERE), Fact(name, ANYWHERE)
        at_home = Fact(name, item.room), player_in(item.room)
        yield Way((carried(name),), (here,), f"drop {name}")
        yield Way((loose,), (here,))
        if item.room:
            yield Way(at_home, (here,))
        if item.light:
            yield Way((here,), (LIGHT,))
        if not item.fixed:
            yield Way((loose,), (carried(name),), take)
        if item.room and not item.fixed:
            light = (LIGHT,) if self.world.rooms[item.room].dark == () else ()
            yield Way(at_home + light, (carried(name),), take)

    def facts_in(self, position: Position) -> Iterator[Fact]:
        variables = self.machine.variables
        yield player_in(position.room)
        for item in self.items:
            fact = Fact(item, variables.value(position, item))
            yield fact if fact.value in (NOTHING, self.world.items[item].room) else roughly(fact)
        yield from (Fact(*pair) for pair in variables.changed(position, ~self.machine.item_bits))

    def reach(self, position: Position) -> dict[Fact, Way | None]:
        """All that can come about, each with the way in which it first does.

        Each way counts the facts that it still lacks, and is taken when the count reaches 0.
        """
        reached: dict[Fact, Way | None] = dict.fromkeys(self.facts_in(position))
        lacking, queue = [len(way.needs) for way in self.ways], list(reached)

        def take(way: Way) -> None:
            for fact in way.gives:
                if fact not in reached:
                    reached[fact] = way
                    queue.append(fact)

        for way in self.ways:
            if not way.needs:
                take(way)
        for fact in queue:  # The queue grows as it is walked.
            for number in self.needed_by.get(fact, ()):
                lacking[number] -= 1
                if not lacking[number]:
                    take(self.ways[number])
        return reached

    def plan(self, position: Position) -> list[int | str] | None:
        """The deeds that win in this easier world, or None if even here nothing does."""
        reached = self.reach(position)
        if WON not in reached:
            return None
        ways, queue = {}, [WON]
        for fact in queue:
            if (way := reached[fact]) and id(way) not in ways:
                ways[id(way)] = way
                queue += way.needs
        return [way.deed for way in ways.values() if way.deed is not None]


def roughly(fact: Fact) -> Fact:
    """This world does not trouble about the room in which an item has been put."""
    return Fact(fact.item, ANYWHERE) if fact.item and fact.value != IN_HAND else fact
