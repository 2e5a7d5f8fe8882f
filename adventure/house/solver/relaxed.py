"""A world in which nothing is ever lost: no key is spent, and the player is everywhere at once.

What cannot be reached even so cannot be reached at all, and that takes only linear time to find.
The length of a plan in this easier world also shows which real positions are nearer to a win.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from adventure.house.facts import Fact, Facts
from adventure.house.position import Position
from adventure.house.subset import has, members
from adventure.house.world import World

Aim = tuple[str, str, str]  # a fact's kind, name and room, or one of the other kinds below
WON: Aim = ("won", "", "")
LIGHT: Aim = ("light", "", "")


class Way(NamedTuple):
    needs: tuple[Aim, ...]
    gives: tuple[Aim, ...]
    deed: int | str | None = None  # a rule's number, or a move, if that is what this stands for


def aims(facts: Facts) -> tuple[Aim, ...]:
    """Whatever follows "not" is taken to be so."""
    return tuple(dict.fromkeys(fact[:3] for fact in facts if fact.is_so))


def there(room: str) -> Aim:
    return "in", "", room


class Relaxed:
    def __init__(self, world: World) -> None:
        self.world = world
        self.ways: list[Way] = []
        conditions = [world.goal_facts, *(rule.when for rule in world.rules)]
        for room, direction, exit in world.exits():
            conditions.append(exit.needs)
            gives: tuple[Aim, ...] = (there(exit.to),)
            self.ways.append(Way(aims((Fact("in", room=room), *exit.needs)), gives, direction))
            if exit.spends:
                self.ways.append(Way((there(room), ("opened", direction, room)), gives, direction))
        for rule in world.rules:
            gives = tuple(self.made_so(fact) for fact in rule.then if fact.is_so)
            self.ways.append(
                Way(aims(rule.when), gives + (WON,) * (rule.end == "won"), rule.number)
            )
        if world.goal:
            self.ways.append(Way(aims(world.goal_facts), (WON,)))
        tested = {fact.name for facts in conditions for fact in facts if fact.is_about_item}
        self.items = [name for name, item in world.items.items() if name in tested or item.light]
        for item in self.items:
            self.add_item(item)
        for _, item, room in {a: 0 for facts in conditions for a in aims(facts) if a[0] == "lies"}:
            lies, loose = ("lies", item, room), ("loose", item, "")
            self.ways.append(Way((("carried", item, ""), there(room)), (lies,), f"drop {item}"))
            self.ways.append(Way((loose,), (lies,)))
            if world.items[item].room == room:
                self.ways.append(Way((("home", item, ""),), (lies,)))

        self.needed_by: dict[Aim, list[int]] = defaultdict(list)
        for number, way in enumerate(self.ways):
            for aim in way.needs:
                self.needed_by[aim].append(number)

    def made_so(self, effect: Fact) -> Aim:
        """An item that has been put somewhere is "loose": where, this world does not trouble."""
        return ("loose", effect.name, "") if effect.kind in ("here", "lies") else effect[:3]

    def add_item(self, name: str) -> None:
        item = self.world.items[name]
        carried, here, home, loose = (
            (kind, name, "") for kind in ("carried", "here", "home", "loose")
        )
        self.ways += [Way((carried,), (here,), f"drop {name}"), Way((loose,), (here,))]
        if item.room:
            self.ways.append(Way((home, there(item.room)), (here,)))
        if item.light:
            self.ways.append(Way((here,), (LIGHT,)))
        if not item.fixed:
            self.ways.append(Way((loose,), (carried,), f"take {name}"))
        if item.room and not item.fixed:
            light = (LIGHT,) * (self.world.rooms[item.room].dark == ())
            self.ways.append(Way((home, there(item.room), *light), (carried,), f"take {name}"))

    def aims_met(self, position: Position) -> Iterable[Aim]:
        world = self.world
        yield there(position.room)
        yield from (("carried", item, "") for item in world.items_of(position.carrying))
        yield from (("flag", world.flag_names[n], "") for n in members(position.flags))
        for _, bits in position.dropped:
            yield from (("loose", item, "") for item in world.items_of(bits))
        for item in self.items:
            if not has(position.moved, world.item_numbers[item]):
                yield "home", item, ""
        for (room, direction), number in world.exit_numbers.items() if position.opened else ():
            if has(position.opened, number):
                yield "opened", direction, room

    def reach(self, position: Position) -> dict[Aim, Way | None]:
        """All that can come about, each with the way in which it first does."""
        reached: dict[Aim, Way | None] = dict.fromkeys(self.aims_met(position))
        lacking, queue = [len(way.needs) for way in self.ways], list(reached)

        def take(way: Way) -> None:
            for aim in way.gives:
                if aim not in reached:
                    reached[aim] = way
                    queue.append(aim)

        for way in self.ways:
            if not way.needs:
                take(way)
        for aim in queue:  # which grows as it is walked
            for number in self.needed_by.get(aim, ()):
                lacking[number] -= 1
                if not lacking[number]:
                    take(self.ways[number])
        return reached

    def plan(self, position: Position) -> set[Way] | None:
        """The deeds that win in this easier world, or None if even here nothing does."""
        reached = self.reach(position)
        if WON not in reached:
            return None
        ways, queue = set(), [WON]
        for aim in queue:
            if (way := reached[aim]) and way not in ways:
                ways.add(way)
                queue += way.needs
        return {way for way in ways if way.deed is not None}
