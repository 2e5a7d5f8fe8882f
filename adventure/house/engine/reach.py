"""Which items the player has, and which they can see, in a position.

Each move asks these questions several times, and a bot comes back to one position again and again.
So the latest answers are kept, which saves a fifth of a bot's time.
"""

from collections.abc import Sequence
from functools import lru_cache

from adventure.house.engine.variables import Position, Variables
from adventure.house.facts import IN_HAND, inside


@lru_cache(maxsize=256)
def items_in(variables: Variables, position: Position, place: str) -> tuple[str, ...]:
    """The items in a room, a holder or IN_HAND: those that started there, and then the rest."""
    moved = moved_items(variables, position.things)
    stayed = [item for item in variables.world.starting_in.get(place, ()) if item not in moved]
    arrived = [item for item in moved if moved[item] == place]
    return (*stayed, *sorted(arrived))


@lru_cache(maxsize=8)
def moved_items(variables: Variables, things: int) -> dict[str, str]:
    """The place of each item that has moved. `things` is all of a position but its room."""
    in_any_room = Position("", things)  # The room is left out, so that a walk keeps the answer.
    return dict(variables.changed(in_any_room, variables.item_bits))


def with_contents(variables: Variables, position: Position, items: Sequence[str]) -> list[str]:
    """These items, and all that can be seen in them and on them."""
    containers = variables.world.containers
    found = list(items)
    for item in found:  # The list grows as we go, so a box in a box is looked into too.
        if item in containers and variables.hold(position, containers[item].when_open):
            found += items_in(variables, position, inside(item))
    return found


def is_dark(variables: Variables, position: Position) -> bool:
    world = variables.world
    dark_when = world.rooms[position.room].dark
    if dark_when is None or not variables.hold(position, dark_when):  # None means never dark.
        return False
    return not any(shines_here(variables, position, light) for light in world.lights)


def shines_here(variables: Variables, position: Position, light: str) -> bool:
    """A light shines in the player's hand, on the floor, or in an open container that is there."""
    world = variables.world
    if not variables.hold(position, world.items[light].when_lit):
        return False
    if variables.value(position, light) in (IN_HAND, position.room):
        return True
    if not world.containers:
        return False
    near = items_in(variables, position, IN_HAND) + items_in(variables, position, position.room)
    return light in with_contents(variables, position, near)


@lru_cache(maxsize=256)
def in_sight(variables: Variables, position: Position) -> tuple[str, ...]:
    """All that is within reach but not in hand. Even in the dark, you can feel in your bag."""
    lying = () if is_dark(variables, position) else items_in(variables, position, position.room)
    if not variables.world.containers:
        return lying
    held = items_in(variables, position, IN_HAND)
    within_reach = with_contents(variables, position, held + lying)
    return tuple(within_reach[len(held) :])  # The held items come first, and are left out.
