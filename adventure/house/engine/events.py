"""What happens by itself after every move: first the people move, and then the author's events."""

from adventure.house.engine.action import Action, rule_action
from adventure.house.facts import HERE, NOTHING, Fact, stop_of
from adventure.house.world import Person, World

Event = list[Action]  # The first of these whose needs hold is the one that happens.


def events_of(world: World) -> list[Event]:
    events = [movement(name, person) for name, person in world.people.items() if person.moves]
    for rule in world.events:
        events.append([rule_action(world, rule)])
    return events


def movement(name: str, person: Person) -> Event:
    """Someone follows the player if they can. If not, they keep to their route, or wander."""
    in_play = Fact(name, NOTHING).opposite()  # Someone whose place is NOTHING has left the game.
    actions = []
    if person.follows:
        actions.append(Action(needs=(in_play, *person.follows), effects=(Fact(name, HERE),)))
    for stop in range(len(person.route)):
        next_stop = (stop + 1) % len(person.route)
        effects = (Fact(name, person.route[next_stop]), stop_of(name, next_stop))
        actions.append(Action(needs=(stop_of(name, stop), in_play), effects=effects))
    if person.wanders:
        # Each room has one effect. Luck chooses between the first room and those in `instead`.
        destinations = tuple((Fact(name, room),) for room in person.wanders)
        actions.append(Action(needs=(in_play,), effects=destinations[0], instead=destinations[1:]))
    return actions
