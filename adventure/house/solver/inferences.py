"""A world as a list of *inferences*, such as "if the key is here, then the key can be held".

They make an *easier world*, from which relaxed.py finds out all that could ever come about. So each
errs on the hopeful side: a "not" is taken to hold, and the dice fall as the player would wish.
"""

from collections.abc import Iterator
from typing import NamedTuple

from adventure.house import facts
from adventure.house.engine.action import Action
from adventure.house.engine.built_in import putting
from adventure.house.engine.machine import Machine
from adventure.house.facts import ANYWHERE, ENDING, HERE, HP, IN_HAND, SET, Fact, Facts
from adventure.house.world import Item, World

WON = Fact(ENDING, "won")
LIGHT = Fact("\0light", SET)  # The player has a light. No author's name can hold the character \0.


class Inference(NamedTuple):
    """Once all the facts that it needs have been reached, so are those that it gives."""

    needs: Facts
    gives: Facts
    action: int | str = ""  # This is the name of the action that it takes, if it takes one.


def from_action(action: Action) -> Inference:
    near = (Fact(action.thing, HERE),) if action.thing else ()
    wounds = (facts.counter_fact(HP, "-", 1),) if action.is_fight else ()
    gives = tuple(map(roughly, positive(action.possible_effects + wounds)))
    return Inference(positive(action.needs + near), gives, action.name)


def about_item(machine: Machine, item: Item) -> Iterator[Inference]:
    """How an item comes to be here, to be held, and to give light."""
    world = machine.world
    held = facts.carried(item.name)
    here = Fact(item.name, HERE)
    loose = Fact(item.name, ANYWHERE)  # It has left its first place, and may be in any room.
    visited = Fact(item.name, item.room), facts.player_in(item.room)  # The player has come to it.
    take = f"take {item.name}"

    yield Inference((held,), (here,), f"drop {item.name}")
    yield Inference((loose,), (here,))
    if item.room:
        yield Inference(visited, (here,))
    if item.light:  # It gives light wherever it is, once it is switched on.
        yield Inference((here, *item.when_lit), (LIGHT,))
    if item.holder in world.containers:  # It can be got out of its container.
        inside = Fact(item.name, facts.inside(item.holder))
        yield Inference((inside, *to_reach_into(world.items[item.holder])), (loose,))
    if not item.fixed:
        yield Inference((loose,), (held,), take)
    if item.room and not item.fixed:  # To take it from its own room may need a light.
        is_always_dark = world.rooms[item.room].dark == ()  # Its darkness has no conditions.
        light = (LIGHT,) if is_always_dark else ()
        yield Inference(visited + light + to_get_past_rules(machine, item), (held,), take)


def towards_test(world: World, test: Fact) -> Iterator[Inference]:
    """How a test of a counter, or of where an item lies, comes to hold."""
    if test.counter:  # A counter that can go up at all can go up as far as is wanted.
        for sign in signs_towards(test, world.counters[test.counter].max):
            yield Inference((has_moved(test, sign),), (test,))
    if test.is_item_in_room:  # "key in Hall" comes about if the key is held in the Hall.
        to_drop = facts.carried(test.item), facts.player_in(test.value)
        yield Inference(to_drop, (test,), f"drop {test.item}")
    if test.holder in world.containers:  # "key in chest" needs the chest to be open.
        needs = facts.carried(test.item), *to_reach_into(world.items[test.holder])
        yield Inference(needs, (test,), putting(world, test.item, test.holder))
    if test.is_item_in_room or test.holder:  # A rule that moves the key may have put it there.
        yield Inference((roughly(test),), (test,))


def to_reach_into(holder: Item) -> Facts:
    """What it takes to get something out of a container, or away from an enemy."""
    if holder.person:
        return (facts.is_dead(holder.name),)
    return Fact(holder.name, HERE), *holder.when_open


def to_get_past_rules(machine: Machine, item: Item) -> Facts:
    """If a rule blocks "take gem" while "not guard asleep", the guard has to be asleep.

    Any rule for a take is obeyed in its place. With only one condition, it leaves no other way.
    """
    given = {facts.player_in(item.room), Fact(item.name, HERE), Fact(item.name, item.room)}
    needs = []
    for number in sorted(machine.rules.parser.rules_for(f"take {item.name}")):
        others = list(set(machine.world.rules[number].when) - given)
        if len(others) == 1 and others[0].negated and others[0].flag:
            needs.append(others[0].opposite())
    return positive(tuple(needs))


def signs_towards(test: Fact, most: int) -> list[str]:
    """The signs of the effects that might make a test hold. For "coins >= 3" they are + and =."""
    number = test.amount.min
    holds = facts.COMPARISONS[test.sign]
    if not any(holds(value, number) for value in (0, min(number, most), most)):
        return []  # No value from 0 to `most` passes the test.
    if test.sign in (">", ">="):
        return ["+", "="]
    if test.sign in ("<", "<="):
        return ["-", "="]
    return ["+", "-", "="]


def positive(conditions: Facts) -> Facts:
    """Each of the facts once, but for those with "not", which are simply taken to hold."""
    return tuple(dict.fromkeys(fact for fact in conditions if not fact.negated))


def has_moved(about_counter: Fact, sign: str) -> Fact:
    """A fact of the easier world alone: some effect with this sign has changed the counter."""
    return Fact(about_counter.variable, sign)


def roughly(fact: Fact) -> Fact:
    """The easier world ignores where an item has been put, and how far a counter moves."""
    if fact.counter:
        return has_moved(fact, fact.sign)
    return Fact(fact.item, ANYWHERE) if fact.item and fact.value != IN_HAND else fact
