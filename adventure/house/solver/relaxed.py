"""An easier world, in which nothing is ever lost: once a fact has held, it holds for ever.

No key is spent there, and the player is in every room that they have reached. What cannot be
reached even so cannot be reached at all, and that takes only linear time to find. The length of a
plan in the easier world also shows which real positions are nearer to a win. Books on planning
call this the delete relaxation.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from adventure.house import facts
from adventure.house.engine.action import Action
from adventure.house.engine.built_in import putting
from adventure.house.engine.machine import Machine
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, ENDING, HERE, HP, IN_HAND, NOTHING, SET, Fact, Facts
from adventure.house.world import Item, World

WON = Fact(ENDING, "won")
LIGHT = Fact("\0light", SET)  # The player has a light. No author's name can hold the character \0.


class Inference(NamedTuple):
    """Once all the facts that it needs have been reached, so are those that it gives."""

    needs: Facts
    gives: Facts
    action: int | str = ""  # This is the name of the action that it takes, if it takes one.


class Relaxed:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        world = machine.world
        actions = [
            one for room, way, _ in world.exits() for one in machine.possible_actions(room, way)
        ]
        actions += machine.actions_anywhere
        self.inferences = list(map(from_action, actions))
        if world.goal:
            self.inferences.append(Inference(positive(world.goal_facts), (WON,)))

        tested = dict.fromkeys(fact for one in self.inferences for fact in one.needs)  # Once each.
        self.counter_tests = [fact for fact in tested if fact.counter]
        items = [fact.item for fact in tested if fact.item]
        items += [*world.lights, *world.containers, *(item.name for item in world.gear)]
        self.items = list(dict.fromkeys(items))
        for item in self.items:
            self.inferences += about_item(machine, world.items[item])
        for fact in tested:
            self.inferences += towards_test(world, fact)

        self.needed_by: dict[Fact, list[int]] = defaultdict(list)
        for number, inference in enumerate(self.inferences):
            for fact in inference.needs:
                self.needed_by[fact].append(number)

    def facts_in(self, position: Position) -> Iterator[Fact]:
        variables = self.machine.variables
        yield facts.player_in(position.room)
        for item in self.items:
            fact = Fact(item, variables.value(position, item))
            has_been_put = fact.value not in (NOTHING, self.machine.world.items[item].start)
            yield roughly(fact) if has_been_put else fact
        for variable, value in variables.changed(position, among=~variables.item_bits):  # No items.
            yield Fact(variable, value)
        for fact in self.counter_tests + variables.first_facts:
            if variables.hold(position, (fact,)):
                yield fact

    def reach(self, position: Position, without: str | None = None) -> dict[Fact, Inference | None]:
        """All the facts that can come about, each with the inference that first gives it.

        Each inference counts the facts that it still lacks, and is made when the count reaches 0.
        The move that is named as `without` is never made.
        """
        reached: dict[Fact, Inference | None] = dict.fromkeys(self.facts_in(position))
        lacking = [len(one.needs) for one in self.inferences]
        queue = list(reached)

        def make(inference: Inference) -> None:
            for fact in inference.gives:
                if fact not in reached and inference.action != without:
                    reached[fact] = inference
                    queue.append(fact)

        for inference in self.inferences:
            if not inference.needs:
                make(inference)
        for fact in queue:  # The queue grows as it is walked.
            for number in self.needed_by.get(fact, ()):
                lacking[number] -= 1
                if not lacking[number]:
                    make(self.inferences[number])
        return reached

    def plan(self, position: Position, goal: Facts) -> list[int | str] | None:
        """The names of the actions that meet a goal here, or None if even here nothing does."""
        reached = self.reach(position)
        if not all(fact in reached for fact in goal):
            return None
        used = {}
        queue = list(goal)
        for fact in queue:  # Go backwards from the goal, through what each inference needs.
            inference = reached[fact]
            if inference and id(inference) not in used:
                used[id(inference)] = inference.action
                queue += inference.needs
        return [action for action in used.values() if action != ""]


def from_action(action: Action) -> Inference:
    """The dice always fall as the player would wish."""
    near = (Fact(action.thing, HERE),) if action.thing else ()
    wounds = (facts.counter_fact(HP, "-", 1),) if action.is_fight else ()
    gives = tuple(map(roughly, positive(action.possible_effects + wounds)))
    return Inference(positive(action.needs + near), gives, action.name)


def about_item(machine: Machine, item: Item) -> Iterator[Inference]:
    """How an item comes to be at hand, to be carried, and to give light."""
    world, name = machine.world, item.name
    held, here, loose = facts.carried(name), Fact(name, HERE), Fact(name, ANYWHERE)
    at_home = Fact(name, item.room), facts.player_in(item.room)
    yield Inference((held,), (here,), f"drop {name}")
    yield Inference((loose,), (here,))
    if item.room:
        yield Inference(at_home, (here,))
    if item.light:
        yield Inference((here, *item.when_lit), (LIGHT,))
    if item.holder in world.containers:
        needs = Fact(name, facts.inside(item.holder)), *to_reach_into(world.items[item.holder])
        yield Inference(needs, (loose,))
    if not item.fixed:
        yield Inference((loose,), (held,), f"take {name}")
    if item.room and not item.fixed:
        is_always_dark = world.rooms[item.room].dark == ()  # Its darkness has no conditions.
        light = (LIGHT,) if is_always_dark else ()
        yield Inference(at_home + light + to_get_past_rules(machine, item), (held,), f"take {name}")


def towards_test(world: World, test: Fact) -> Iterator[Inference]:
    """How a test of a counter, or of where an item lies, comes to hold."""
    if test.counter:  # A counter that can go up at all can go up as far as is wanted.
        for sign in signs_towards(test, world.counters[test.counter].max):
            yield Inference((Fact(test.variable, sign),), (test,))
    if test.is_item_in_room:
        to_drop = facts.carried(test.item), facts.player_in(test.value)
        yield Inference(to_drop, (test,), f"drop {test.item}")
    if test.holder in world.containers:
        needs = facts.carried(test.item), *to_reach_into(world.items[test.holder])
        yield Inference(needs, (test,), putting(world, test.item, test.holder))
    if test.is_item_in_room or test.holder:
        yield Inference((roughly(test),), (test,))


def to_reach_into(holder: Item) -> Facts:
    """What it takes to get something out of a container, or away from an enemy."""
    if holder.person:
        return (facts.is_dead(holder.name),)
    return Fact(holder.name, HERE), *holder.when_open


def to_get_past_rules(machine: Machine, item: Item) -> Facts:
    """If a rule blocks "take gem" while "not guard asleep", the guard has to be asleep."""
    given = {facts.player_in(item.room), Fact(item.name, HERE), Fact(item.name, item.room)}
    needs = []
    for number in sorted(machine.rules.parser.rules_for(f"take {item.name}")):
        others = list(set(machine.world.rules[number].when) - given)
        if len(others) == 1 and others[0].negated and others[0].flag:
            needs.append(others[0].opposite())
    return positive(tuple(needs))


def signs_towards(test: Fact, most: int) -> str:
    """The signs of the effects that might make a test hold: for "coins >= 3", they are "+="."""
    number = test.amount.min
    holds = facts.COMPARISONS[test.sign]
    if not any(holds(value, number) for value in (0, min(number, most), most)):
        return ""  # No value from 0 to `most` passes the test.
    return {">": "+=", ">=": "+=", "<": "-=", "<=": "-="}.get(test.sign, "+-=")


def positive(conditions: Facts) -> Facts:
    """Each of the facts once, but for those with "not", which are simply taken to hold."""
    return tuple(dict.fromkeys(fact for fact in conditions if not fact.negated))


def roughly(fact: Fact) -> Fact:
    """The easier world ignores where an item has been put, and how far a counter moves."""
    if fact.counter:
        return Fact(fact.variable, fact.sign)
    return Fact(fact.item, ANYWHERE) if fact.item and fact.value != IN_HAND else fact
