"""The positions that a search walks through: the game's own, without what does not matter."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from adventure.house.facts import ANYWHERE, HERE, IN_HAND, PLAYER, opened, room_in
from adventure.house.machine import Action
from adventure.house.solver.relevance import Drop, Relevance
from adventure.house.variables import Position

MAX_KNOWN = 50_000  # The steps of this many views are kept at a time, to bound the memory.


class Step:
    """An action in one room, reduced to the bits that it writes."""

    def __init__(self, action: Action, written: int, result: Position) -> None:
        self.action, self.written = action, written
        self.room, self.bits = result.room, result.things & written

    def after(self, position: Position) -> Position:
        if not self.written:
            return Position(self.room, position.things)
        return Position(self.room, position.things & ~self.written | self.bits)


class Space:
    def __init__(self, relevance: Relevance, start: Position, drops: Iterable[Drop] = ()) -> None:
        """It has the drops that can help the player, and any further `drops`."""
        self.relevance, self.machine, self.world = relevance, relevance.machine, relevance.world
        self.start, self.drops = start, relevance.drops.union(drops)
        self.droppable = {item for item, _ in self.drops}
        self.locks = Counter(key for _, _, exit in self.world.exits() for key in exit.keys)
        self.spent = {exit.keys[0] for _, _, exit in self.world.exits() if exit.spends}
        self.lasting_lights = [light for light in self.world.lights if self.is_kept(light)]
        self.spare_lights = set(self.world.lights) - {fact.item for fact in relevance.wanted}

        local = self.variables_by_room()
        self.shared_bits = self.machine.variables.bits_of(local.pop(ANYWHERE, ()))
        self.local_bits = {room: self.machine.variables.bits_of(local[room]) for room in local}
        self.known: dict[tuple[str, int], list[Step]] = {}
        self.made: dict[tuple[str, int], Step] = {}
        self.questions = 0  # The machine has been asked for successors this many times.

    def is_kept(self, item: str) -> bool:
        """Whether it stays in hand for good, once it is there."""
        return not (item in self.spent or item in self.droppable or self.relevance.writers[item])

    def can_stray(self, name: str) -> bool:
        """Whether the player might drop it somewhere that this space leaves out."""
        item = self.world.items[name]
        can_be_held = not item.fixed or item.carried or self.relevance.writers[name]
        return bool(can_be_held) and (name, ANYWHERE) not in self.drops

    def variables_by_room(self) -> dict[str, set[str]]:
        """The variables that decide what can be done in each room, and in all rooms (ANYWHERE)."""
        world, relevance, found = self.world, self.relevance, defaultdict[str, set[str]](set)
        for rule in (world.rules[number] for number in relevance.rules | relevance.avoided):
            found[room_in(rule.when)].update(fact.variable for fact in rule.when)
            rooms = [
                room_in(rule.when),
                *(fact.value for fact in rule.then if fact.variable == PLAYER),
            ]
            for fact in rule.then:
                for room in rooms if fact.value == HERE else [fact.value]:
                    found[room].add(fact.item)
        for room, direction, exit in world.exits():
            if exit.needs:
                found[room].update(fact.variable for fact in (*exit.needs, opened(room, direction)))
        for place in world.rooms.values():
            if place.dark is not None:
                found[place.name].update(world.lights, (fact.variable for fact in place.dark))
        for item, room in self.drops:
            found[room].add(item)
        for item in relevance.items:
            room = self.machine.variables.value(self.start, item)
            found[room].update([item], self.lasting_lights if item in self.spare_lights else ())
        return {room: variables & relevance.variables for room, variables in found.items()}

    def view(self, position: Position) -> tuple[str, int]:
        """The part of a position that decides its steps."""
        room, things = position
        return room, things & (self.shared_bits | self.local_bits.get(room, 0))

    def steps(self, position: Position) -> list[Step]:
        """Most positions differ only in other rooms, so a search is ten times as quick for this."""
        view = self.view(position)
        if view not in self.known:
            if len(self.known) > MAX_KNOWN:
                self.known.clear()
            self.questions += 1
            # Two commands may set off the same action, which is then only one step.
            actions = {id(action): action for action in self.successors(position).values()}
            useful = [action for action in actions.values() if self.matters(action, position)]
            self.known[view] = [self.step(position.room, action) for action in useful]
        return self.known[view]

    def successors(self, position: Position) -> dict[str, Action]:
        return self.machine.successors(position, self.machine.in_sight(position))

    def matters(self, action: Action, position: Position) -> bool:
        if action.rule:
            return action.rule.number in self.relevance.rules
        verb, _, item = action.move.partition(" ")
        if verb == "drop":
            return (item, ANYWHERE) in self.drops or (item, position.room) in self.drops
        if verb == "take" and item in self.spare_lights:  # One lasting light is as good as two.
            places = (self.machine.variables.value(position, one) for one in self.lasting_lights)
            return item in self.relevance.variables and IN_HAND not in places
        return verb != "take" or item in self.relevance.variables

    def step(self, room: str, action: Action) -> Step:
        if (room, id(action)) not in self.made:
            variables = self.machine.variables
            changed = {fact.variable for fact in action.effects}
            written = variables.bits_of(changed & self.relevance.variables)
            result = variables.after(Position(room), action.effects)
            self.made[room, id(action)] = Step(action, written, result)
        return self.made[room, id(action)]

    def commands(self, steps: Iterable[Step]) -> list[str]:
        """What a player types to take these steps. That can depend on what the search left out."""
        position, commands = self.start, []
        for step in steps:
            moves = self.successors(position)
            commands.append(next(move for move in moves if moves[move] == step.action))
            position = self.machine.variables.after(position, step.action.effects)
        return commands
