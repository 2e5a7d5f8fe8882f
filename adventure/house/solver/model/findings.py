"""The parts of a world that matter to how it ends. relevance.py works out which they are.

Say that the goal is to hold the gem. Rule 1, "open safe", gives it if the code is known. Rule 0 has
the same phrase, but if the guard is here it only says "Hands off!". Then these are the findings:

    wanted       gem, code known, not guard here     the facts that the player may need to hold
    variables    gem, code known, guard              what those facts are about
    rules        1                                   the rules that the player may need to obey
    avoided      0                                   the rules that could be obeyed in their place
"""

from collections import defaultdict

from adventure.house.engine.action import Action
from adventure.house.engine.built_in import WAIT
from adventure.house.engine.machine import Machine
from adventure.house.engine.rulebook import lets_time_pass
from adventure.house.engine.variables import Position
from adventure.house.facts import COUNTER, ENDING, HP, IN_HAND, PLAYER, Fact, carried
from adventure.house.solver.model.rivals import Rivals

Drop = tuple[str, str]  # This is an item, and a room, the inside of a container, or ANYWHERE.


class Findings:
    def __init__(self, machine: Machine, start: Position) -> None:
        self.machine = machine
        self.world = machine.world
        self.start = start
        self.rivals = Rivals(machine)  # It knows which rules fit the same command.
        self.writers = writers_of_variables(machine)

        # The subclass in relevance.py fills in the rest, before any question below is asked.
        self.wanted: dict[Fact, set[int]] = {}  # Each fact has the rules that want it.
        self.variables = {PLAYER, ENDING}
        self.rules: set[int] = set()
        self.avoided: set[int] = set()
        self.blockers: set[int] = set()  # These avoided rules may replace a move like "north".
        self.sure_phrases: dict[int, str] = {}  # Each of these commands always sets its rule off.
        self.events: set[Action] = set()
        self.thing_actions: dict[str, Action] = {}  # These are moves such as "open box".
        self.drops: set[Drop] = set()

    def items(self) -> list[str]:
        return [item for item in self.world.items if item in self.variables]

    def has_dice(self) -> bool:
        by_rules = [self.machine.rule_actions[number] for number in self.rules]
        actions = [*by_rules, *self.events, *self.thing_actions.values()]
        return any(action.has_dice for action in actions)

    def is_simple(self) -> bool:
        """Whether all that matters is rooms, flags, loose items and rules without dice."""
        if self.events or self.thing_actions or self.has_dice():
            return False
        has_counters = any(variable.startswith(COUNTER) for variable in self.variables)
        return not has_counters and self.variables.isdisjoint(self.world.containers)

    def can_always_wait(self) -> bool:
        """Whether "wait" always lets one move go by, and has no other effect."""
        if not self.events:  # Time does not matter, so the player never needs to wait.
            return True
        rules = self.rivals.rules_for(WAIT.move)
        return all(rule.only_speaks and lets_time_pass(self.world, rule.on) for rule in rules)

    def can_be_held(self, item: str) -> bool:
        if not self.world.items[item].fixed:
            return True
        is_held = self.machine.variables.value(self.start, item) == IN_HAND
        return is_held or carried(item) in self.effects_on(item)

    def holders_of(self, item: str) -> set[str]:
        """The containers and people that have it now, or that an effect can give it to."""
        now = Fact(item, self.machine.variables.value(self.start, item))
        return {fact.holder for fact in [now, *self.effects_on(item)] if fact.holder}

    def effects_on(self, variable: str) -> set[Fact]:
        effects = (fact for action in self.writers[variable] for fact in action.possible_effects)
        return {fact for fact in effects if fact.variable == variable}


def writers_of_variables(machine: Machine) -> dict[str, list[Action]]:
    """For each variable, the actions that can change it, besides walks, takes, drops and puts."""
    writers = defaultdict(list)
    for action in machine.actions_anywhere:
        for variable in {fact.variable for fact in action.possible_effects}:
            writers[variable].append(action)
        if action.is_fight:
            writers[COUNTER + HP].append(action)
    return writers


def is_event(action: Action) -> bool:
    """Whether it is one of the world's own events, and not a command or a person's walk."""
    return action.rule is not None and not action.rule.on
