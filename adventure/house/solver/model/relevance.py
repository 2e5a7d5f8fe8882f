"""Which parts of a world can matter to how it ends. A search ignores the rest.

They are found by working backwards from the goal. Say that the goal wants the gem in hand. Then the
gem's place is a variable that matters, and so does the rule "open safe", which hands the gem over.
That rule wants the flag "code known", so that flag matters too, and so on. A hat that nothing wants
is never reached, and so a search never takes it or drops it.

    want ──► add_fact ──► add_variable ──► add_action ──► want, for that action's conditions
"""

from collections.abc import Iterable

from adventure.house import facts
from adventure.house.engine.action import Action
from adventure.house.engine.built_in import WAIT, putting
from adventure.house.engine.machine import Machine
from adventure.house.engine.rulebook import commands_of
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, COUNTER, ENDING, HERE, HP, NOTHING, PLAYER, Fact, Facts
from adventure.house.solver.model import unstated
from adventure.house.solver.model.findings import Findings, is_event
from adventure.house.spellings import DIRECTIONS
from adventure.house.world import Rule

NO_RULE = -1  # This stands for a rule's number when an exit, the goal or the dark wants a fact.


class Relevance(Findings):
    """It fills in its findings. To add to them later, call `want` or `add_rule`, then `settle`."""

    def __init__(self, machine: Machine, start: Position) -> None:
        super().__init__(machine, start)
        self.unblocked: set[str] = set()  # The rules for these built-in moves are already avoided.
        self.crowded: set[str] = set()  # So are all of the very many rules for these commands.
        self.waiting: list[tuple[Fact, int]] = []  # Each fact comes with the rule that wants it.
        self.add_goal_and_exits()
        self.settle()

    def add_goal_and_exits(self) -> None:
        self.want(self.world.goal_facts)
        for room, direction, exit in self.world.exits():
            self.want(exit.needs)
            if exit.spends:
                self.variables.add(facts.opened(room, direction).variable)
        for action in self.writers[PLAYER]:
            self.add_action(action)
        for action in self.writers[ENDING]:
            # The player need never choose a move that only loses, but an event gives no choice.
            if is_event(action) or Fact(ENDING, "won") in action.possible_effects:
                self.add_action(action)
        for direction in DIRECTIONS:
            self.unblock(direction)

    def want(self, conditions: Iterable[Fact], number: int = NO_RULE) -> None:
        self.waiting += ((fact, number) for fact in conditions)

    def settle(self) -> None:
        """Follow up all that is wanted, until nothing new is found to matter."""
        while True:
            before = len(self.variables), len(self.wanted)  # All else follows from these two.
            for add in self.add_light, self.add_fights, self.add_time:
                add()
                self.follow_up()
            if (len(self.variables), len(self.wanted)) == before:
                return

    def follow_up(self) -> None:
        while self.waiting:
            fact, number = self.waiting.pop()
            self.add_fact(fact, number)

    def add_fact(self, fact: Fact, number: int) -> None:
        """A wanted fact makes its variable matter, and so the actions that set that variable."""
        is_new = fact not in self.wanted
        self.wanted.setdefault(fact, set()).add(number)
        if is_new:
            self.add_variable(fact.variable)
            self.add_drops(fact)

    def add_drops(self, wanted: Fact) -> None:
        """A drop can help only where a condition would look at it."""
        item = wanted.item
        if wanted in (facts.carried(item).opposite(), Fact(item, HERE)):
            self.drops.add((item, ANYWHERE))  # "not key", or "key here"
            self.add_puts(item, self.world.containers)
        elif wanted.is_item_in_room:
            self.drops.add((item, wanted.value))  # "key in Hall"
        elif wanted.holder in self.world.containers:
            self.drops.add((item, wanted.value))  # "key in chest"
            self.add_puts(item, [wanted.holder])

    def add_puts(self, item: str, containers: Iterable[str]) -> None:
        if self.can_be_held(item):
            for holder in containers:
                self.add_holder(holder)
                self.unblock(putting(self.world, item, holder), given=(facts.carried(item),))

    def add_holder(self, holder: str) -> None:
        """To reach into a container, the player needs it to be in play, and open."""
        self.want([Fact(holder, NOTHING).opposite(), *self.world.items[holder].when_open])

    def add_variable(self, variable: str) -> None:
        if variable in self.variables:
            return
        self.variables.add(variable)
        for action in self.writers[variable]:
            self.add_action(action)
        if variable in self.world.items:
            self.unblock(f"take {variable}", given=(Fact(variable, HERE),))
            self.unblock(f"drop {variable}", given=(facts.carried(variable),))
            for holder in self.holders_of(variable):
                self.add_holder(holder)
        self.want(unstated.wanted_for_undressing(self, variable))

    def add_action(self, action: Action) -> None:
        if action.rule and action.rule.on:  # It is a rule that a command sets off.
            self.add_rule(action.rule)
        elif action.move:  # It is a move such as "open box".
            self.thing_actions[action.move] = action
            self.want([*action.needs, Fact(action.thing, NOTHING).opposite()])
            self.unblock(action.move)
        elif action not in self.events:
            # The player may want to bring an event about, or to prevent it.
            self.events.add(action)
            number = action.rule.number if action.rule else NO_RULE
            self.want(action.needs + facts.opposites(action.needs), number)

    def add_rule(self, rule: Rule) -> None:
        """The player may want its conditions to hold, and no earlier rule (a *rival*) to apply."""
        if rule.number in self.rules:
            return
        self.rules.add(rule.number)
        self.want(rule.when, rule.number)
        all_rivals: list[Rule] = []
        for command in commands_of(rule):
            if self.rivals.are_too_many(rule, command):
                self.avoid_all(command)
            elif rivals := self.rivals.of(rule, command):
                all_rivals += rivals
            else:  # This command always sets the rule off, so nothing need be avoided.
                self.sure_phrases[rule.number] = command
                return
        self.avoid(all_rivals, given=rule.when)

    def avoid_all(self, command: str) -> None:
        if command not in self.crowded:
            self.crowded.add(command)
            self.avoid(self.rivals.rules_for(command))

    def unblock(self, move: str, given: Facts = ()) -> None:
        """The player may want to make a built-in move, with no rule obeyed in its place."""
        if move not in self.unblocked:
            self.unblocked.add(move)
            rules = self.rivals.of_built_in(move)
            self.blockers.update(rule.number for rule in rules)
            self.avoid(rules, given)

    def avoid(self, rules: list[Rule], given: Facts = ()) -> None:
        """The player may want these rules not to apply, while the `given` facts hold."""
        for rule in rules:
            self.avoided.add(rule.number)
            self.want((fact.opposite() for fact in rule.when if fact not in given), rule.number)

    def add_light(self) -> None:
        if unstated.does_light_matter(self):
            self.want(unstated.wanted_for_light(self))
            for light in self.world.lights:
                self.add_variable(light)

    def add_fights(self) -> None:
        if unstated.do_wounds_matter(self):
            self.add_variable(COUNTER + HP)
        self.want(unstated.wanted_for_fights(self))

    def add_time(self) -> None:
        """Where events matter, so does every way of letting a turn go by."""
        if not self.events:
            return
        self.unblock(WAIT.move)
        for rule in self.rivals.rules_for(WAIT.move):
            self.add_rule(rule)
        if not self.can_always_wait():  # Even to drop a hat may be the only way to pass the time.
            self.add_everything()

    def add_everything(self) -> None:
        """Make every move matter. An effect such as "coins + 1" is no condition to be wanted."""
        for action in self.machine.actions_anywhere:
            self.want(fact for fact in action.possible_effects if not fact.counter)
            self.add_action(action)
        for name in self.world.counters:
            self.add_variable(COUNTER + name)
        self.want(facts.carried(item).opposite() for item in self.world.items)
