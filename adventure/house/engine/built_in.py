"""The actions of the built-in moves: walk, take, drop, put, open, wear, turn on, attack, wait.

An action has the facts that it needs, then its effects. Of a move's actions, the first to fit wins.
"""

from functools import lru_cache

from adventure.house import facts
from adventure.house.engine.action import Action, ending, with_implied
from adventure.house.facts import HERE, Fact, carried
from adventure.house.spellings import cuts_at
from adventure.house.world import Item, World

WAIT = Action(needs=(), effects=(), move="wait")


@lru_cache(maxsize=20_000)  # A large world has too many to make them all in advance.
def built_in_actions(world: World, room: str, move: str) -> list[Action]:
    """The actions that a direction, a take, a drop, a put or a wait can be in a room."""
    verb, _, words = move.partition(" ")
    if move in world.rooms[room].exits:
        actions = walks(world, room, move)
    elif verb == "take" and words in world.items:
        actions = takes(world, world.items[words])
    elif verb == "drop" and words in world.items:
        actions = [Action((carried(words),), (Fact(words, HERE),), move)]
    elif verb == "put":
        actions = puts(world, move, words)
    else:
        actions = [WAIT] if move == WAIT.move and world.has_time else []
    return [action._replace(effects=with_implied(world, action.effects)) for action in actions]


def walks(world: World, room: str, direction: str) -> list[Action]:
    exit = world.rooms[room].exits[direction]
    here = facts.player_in(room)
    there = facts.player_in(exit.to)
    if not exit.spends:
        return [Action((here, *exit.needs), (there,), direction)]
    # The first walk uses up the key, and leaves the way open for the later ones.
    is_unlocked = facts.opened(room, direction)
    key_is_gone = carried(exit.keys[0]).opposite()
    later = Action((here, is_unlocked), (there,), direction)
    first = Action((here, *exit.needs), (key_is_gone, is_unlocked, there), direction)
    return [later, first]


def takes(world: World, item: Item) -> list[Action]:
    if item.fixed:
        return []
    move = f"take {item.name}"
    in_hand = carried(item.name)
    from_the_floor = Action((Fact(item.name, HERE),), (in_hand,), move, needs_light=True)
    from_a_container = Action((in_hand.opposite(),), (in_hand,), move, thing=item.name)
    return [from_the_floor, from_a_container] if world.containers else [from_the_floor]


def puts(world: World, move: str, words: str) -> list[Action]:
    """A name can have "in" in it too, so "ship in a bottle in box" is cut in each possible way."""
    actions = []
    for item, holder in cuts_at(["in", "on"], words):
        are_known = item in world.items and holder in world.containers
        if are_known and move == putting(world, item, holder):
            needs = (carried(item), *world.items[holder].when_open)
            actions.append(Action(needs, (Fact(item, facts.inside(holder)),), move, thing=holder))
    return actions


def putting(world: World, item: str, holder: str) -> str:
    """The move that puts an item in a container, or on a surface."""
    return f"put {item} {world.items[holder].preposition} {holder}"


def thing_actions(world: World) -> dict[str, Action]:
    """Each move that opens, closes, wears, removes, switches or attacks something."""
    actions = []
    for name, item in world.items.items():
        if item.open is not None:
            keys = [carried(item.key)] if item.key else []
            actions += toggles(name, facts.is_open(name), "open", "close", needs=keys)
        if item.wearable:
            actions += toggles(name, facts.is_worn(name), "wear", "remove", needs=[carried(name)])
        if item.switch:
            actions += toggles(name, facts.is_on(name), "turn on", "turn off", needs=[])
        if name in world.enemies:
            won = with_implied(world, (facts.is_dead(name),))
            lost = ending("died")
            move = f"attack {name}"
            actions.append(Action((), won, move, thing=name, is_fight=True, instead=(lost,)))
    return {action.move: action for action in actions}


def toggles(item: str, flag: Fact, do: str, undo: str, needs: list[Fact]) -> list[Action]:
    """One action that sets an item's flag, if its needs hold, and one that clears it again."""
    return [
        Action((flag.opposite(), *needs), (flag,), f"{do} {item}", thing=item),
        Action((flag,), (flag.opposite(),), f"{undo} {item}", thing=item),
    ]
