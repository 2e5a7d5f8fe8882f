"""An easier world, in which nothing is ever lost: once a fact has held, it holds for ever.

No key is spent there, and the player is in every room that they have reached. What cannot be
reached even so cannot be reached at all, and that takes only linear time to find. The length of a
plan in the easier world also shows which real positions are nearer to a win. Books on planning
call this the delete relaxation.

An *inference* says that once some facts have been reached, so are some others.
"""

from collections import defaultdict
from collections.abc import Iterator

from adventure.house import facts
from adventure.house.engine.machine import Machine
from adventure.house.engine.variables import Position
from adventure.house.facts import NOTHING, Fact, Facts
from adventure.house.solver.inferences import (
    WON,
    Inference,
    about_item,
    from_action,
    positive,
    roughly,
    towards_test,
)
from adventure.house.world import World


class Relaxed:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        world = machine.world
        self.inferences = inferences_of_actions(machine)
        # Of the many facts about items and counters, only those that are tested need inferences.
        tested = list(dict.fromkeys(fact for one in self.inferences for fact in one.needs))
        self.counter_tests = [fact for fact in tested if fact.counter]
        self.items = items_that_count(world, tested)
        for item in self.items:
            self.inferences += about_item(machine, world.items[item])
        for fact in tested:
            self.inferences += towards_test(world, fact)

        self.needed_by: dict[Fact, list[int]] = defaultdict(list)
        for number, inference in enumerate(self.inferences):
            for fact in inference.needs:
                self.needed_by[fact].append(number)

    def facts_in(self, position: Position) -> Iterator[Fact]:
        """What is so in a real position, which is where the easier world starts from."""
        variables = self.machine.variables
        yield facts.player_in(position.room)
        for item in self.items:
            fact = Fact(item, variables.value(position, item))
            has_been_put = fact.value not in (NOTHING, self.machine.world.items[item].start)
            yield roughly(fact) if has_been_put else fact
        # Next come the flags that have changed since the game began. `~` picks all but the items.
        all_but_items = ~variables.item_bits
        for variable, value in variables.changed(position, among=all_but_items):
            yield Fact(variable, value)
        # Last come the tests of counters, and the flags that were set from the start.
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
        used: dict[Inference, int | str] = {}  # An action's name is its move, or its rule's number.
        queue = list(goal)
        for fact in queue:  # Go backwards from the goal, through what each inference needs.
            inference = reached[fact]
            if inference and inference not in used:
                used[inference] = inference.action
                queue += inference.needs
        return [action for action in used.values() if action != ""]


def inferences_of_actions(machine: Machine) -> list[Inference]:
    """One for each walk, rule, event and move such as "open box", and one for the goal."""
    world = machine.world
    actions = []
    for room, direction, _ in world.exits():
        actions += machine.possible_actions(room, direction)
    inferences = [from_action(action) for action in actions + machine.actions_anywhere]
    if world.goal:
        inferences.append(Inference(positive(world.goal_facts), (WON,)))
    return inferences


def items_that_count(world: World, tested: list[Fact]) -> list[str]:
    items = [fact.item for fact in tested if fact.item]
    items += [*world.lights, *world.containers, *(item.name for item in world.gear)]
    return list(dict.fromkeys(items))  # This drops repeats, and keeps the order.
