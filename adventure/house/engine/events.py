"""What happens by itself after every move: first the people move, and then the author's events."""

from adventure.house.engine.action import Action, rule_action
from adventure.house.facts import HERE, NOTHING, Fact, stop_of
from adventure.house.world import Person, World

Event = list[Action]  # The first of these whose needs hold is the one that happens.


def events_of(world: World) -> list[Event]:
    movements = [movement(name, person) for name, person in world.people.items() if person.moves]
    return movements + [[rule_action(world, event)] for event in world.events]


def movement(name: str, person: Person) -> Event:
    """Someone follows the player if they can. If not, they keep to their route, or wander."""
    in_play = Fact(name, NOTHING).opposite()
    actions = []
    if person.follows:
        actions.append(Action((in_play, *person.follows), (Fact(name, HERE),)))
    for stop in range(len(person.route)):
        next_stop = (stop + 1) % len(person.route)
        effects = (Fact(name, person.route[next_stop]), stop_of(name, next_stop))
        actions.append(Action((stop_of(name, stop), in_play), effects))
    if person.wanders:  # Luck chooses between the usual effects and those in `instead`.
        first, *others = [(Fact(name, room),) for room in person.wanders]
        actions.append(Action((in_play,), first, instead=tuple(others)))
    return actions
