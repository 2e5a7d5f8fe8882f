"""A position: where the player is, and the value of every other variable of a world.

The checker keeps up to a million positions, so they have to be small. Each variable is given a few
bits of one integer, and each of its values a number, its *code*. For example:

    variable     lamp (3 bits)   bell rung (1 bit)   ending (2 bits)
    bits             1 0 1               1                 0 0

The bits hold the present code XOR the code that the variable started with. So they are all 0 until
it changes, and a large world in which little has happened is still a small number.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from adventure.house import facts
from adventure.house.facts import COUNTER, FALLS, HERE, IN_HAND, NOTHING, PLAYER, SET, Fact, Facts
from adventure.house.world import World

ALL_BITS = -1  # In Python, this number has every bit set.


class Position(NamedTuple):
    room: str
    things: int = 0  # The bits of all the variables. A walk leaves them as they are.


class Field(NamedTuple):
    """Where one variable's bits are, and what they mean."""

    shift: int  # This many bits lie to the right of them.
    mask: int  # As many 1s as the variable has bits.
    first_code: int
    values: Sequence[str]  # A value's code is its place in this list. A counter is its own code.
    codes: dict[str, int]

    def code_in(self, things: int) -> int:
        return ((things >> self.shift) & self.mask) ^ self.first_code

    def recoded(self, things: int, old: int, new: int) -> int:
        """Change the variable's code from `old` to `new`, by flipping the bits that differ."""
        return things ^ ((old ^ new) << self.shift)


class Variables:
    """Reads and changes the positions of one world."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.fields: dict[str, Field] = {}
        self.owners: list[str] = []  # For each bit, the variable that it belongs to.
        self.limits: dict[str, int] = {}  # The most that each counter can be.
        self.first_facts: list[Fact] = []  # The flags and the stops that hold at the start.

        used = facts_in(world)
        self.add({facts.ENDING: NOTHING}, [NOTHING, "won", "lost", "died"])
        self.add_counters()
        self.add_flags(used)
        self.add_routes()
        self.add_items(used)
        self.counter_bits = self.bits_of(self.limits)
        self.item_bits = self.bits_of(world.items)

    # Reading and changing a position

    def value(self, position: Position, variable: str) -> str:
        if variable == PLAYER:
            return position.room
        field = self.fields[variable]
        return field.values[field.code_in(position.things)]

    def count(self, position: Position, counter: str) -> int:
        return self.fields[COUNTER + counter].code_in(position.things)

    def hold(self, position: Position, conditions: Facts) -> bool:
        """Whether all of the conditions are true."""
        for fact in conditions:
            if fact.variable in self.limits:
                compare = facts.COMPARISONS[fact.sign]
                is_true = compare(self.count(position, fact.counter), fact.amount.min)
            else:
                wanted = position.room if fact.value == HERE else fact.value
                is_true = self.value(position, fact.variable) == wanted
            if is_true == fact.negated:
                return False
        return True

    def after(self, position: Position, effects: Facts) -> Position:
        """The effects happen from left to right. Any dice in them have been rolled already."""
        room, things = position
        for effect in effects:
            if effect.variable == PLAYER:
                room = effect.value
                continue
            field = self.fields[effect.variable]
            old = field.code_in(things)
            if effect.variable in self.limits:
                new = count_after(old, effect, self.limits[effect.variable])
            elif effect.negated:
                new = field.codes[NOTHING]
            elif effect.value == FALLS:  # The item falls only if its first owner still has it.
                new = field.codes[room] if old == field.first_code else old
            else:
                new = field.codes[room if effect.value == HERE else effect.value]
            things = field.recoded(things, old, new)
        return Position(room, things)

    def changed(self, position: Position, among: int = ALL_BITS) -> Iterator[tuple[str, str]]:
        """Each variable that no longer has its first value, with its value. Counters are left out.

        `among` comes from `bits_of`, and says which variables to look at.
        """
        things = position.things & among & ~self.counter_bits  # The other bits are cleared.
        while things:
            variable = self.owners[things.bit_length() - 1]  # It owns the highest bit that is set.
            field = self.fields[variable]
            code = field.code_in(things)
            yield variable, field.values[code]
            things = field.recoded(things, code, field.first_code)  # This clears its bits.

    def bits_of(self, variables: Iterable[str]) -> int:
        """A number in which only the bits of these variables are set."""
        fields = (self.fields[variable] for variable in set(variables) - {PLAYER})
        return sum(field.mask << field.shift for field in fields)

    # Giving each variable its bits

    def add_counters(self) -> None:
        for name, counter in self.world.counters.items():
            self.limits[COUNTER + name] = counter.max
            self.add_field(COUNTER + name, counter.max, counter.start, values=[], codes={})

    def add_flags(self, used: list[Fact]) -> None:
        items = self.world.items.values()
        self.first_facts += [facts.is_open(item.name) for item in items if item.open]
        self.first_facts += [facts.is_worn(item.name) for item in items if item.worn]
        unset = {fact.flag: NOTHING for fact in used if fact.flag}
        already_set = {fact.flag: SET for fact in self.first_facts}
        self.add(unset | already_set, [NOTHING, SET])

    def add_routes(self) -> None:
        """Someone with a route has a variable for the number of the stop that they are at."""
        for name, person in self.world.people.items():
            if route := person.route:
                room = self.world.items[name].room
                # Someone who starts off the route counts as at its end, so the first stop is next.
                number = route.index(room) if room in route else len(route) - 1
                stop = facts.stop_of(name, number)
                self.add({stop.variable: stop.value}, [str(n) for n in range(len(route))])
                self.first_facts.append(stop)

    def add_items(self, used: list[Fact]) -> None:
        world = self.world
        holders = [item.name for item in world.items.values() if item.contains is not None]
        places = [NOTHING, IN_HAND, *world.rooms, *map(facts.inside, holders)]
        # A search moves only the items that matter. They get the low bits, to keep numbers small.
        mentioned = [fact.item for fact in used if fact.item]
        items = [*mentioned, *world.lights, *world.items]
        self.add({item: world.items[item].start for item in items}, places)

    def add(self, first_values: dict[str, str], values: list[str]) -> None:
        """Add some variables that all have the same possible values."""
        codes = {value: code for code, value in enumerate(values)}
        for name, value in first_values.items():
            self.add_field(name, len(values) - 1, codes[value], values, codes)

    def add_field(
        self, name: str, last_code: int, first_code: int, values: list[str], codes: dict[str, int]
    ) -> None:
        width = last_code.bit_length()
        self.fields[name] = Field(len(self.owners), 2**width - 1, first_code, values, codes)
        self.owners += [name] * width


def facts_in(world: World) -> list[Fact]:
    """Every fact that the world can test or make so."""
    used = [fact for conditions in world.conditions() for fact in conditions]
    for rule in world.rules_and_events:
        used += rule.possible_effects
    used += [facts.opened(room, way) for room, way, exit in world.exits() if exit.spends]
    used += world.flag_owners
    used += [facts.happened(event.number) for event in world.events if event.once]
    return used


def count_after(count: int, effect: Fact, most: int) -> int:
    """What an effect such as "coins + 2" makes of a counter. It stops at 0 and at its most."""
    amount = effect.amount.min
    results = {"+": count + amount, "-": count - amount, "=": amount}
    return max(0, min(results[effect.sign], most))
