"""Finding a way to each rule that ends the game, and the rules that can never be obeyed.

The search for a win has met some of these rules already, and `note` takes those from it. But it
ignored all that only the other rules need, so `search_for_the_rest` then searches for them.
"""

from collections.abc import Container, Iterator
from contextlib import suppress

from adventure.core.rules import Json
from adventure.house.checker.reasons import lacking, why_never_met
from adventure.house.checker.warnings import why_never
from adventure.house.engine.machine import Machine
from adventure.house.facts import Fact, Facts, opposites
from adventure.house.solver.budget import Budget, OutOfBudget
from adventure.house.solver.clocks import sure_clocks
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.space import Space
from adventure.house.solver.planner import Planner
from adventure.house.solver.relaxed import Relaxed
from adventure.house.solver.search import Search
from adventure.house.solver.solver import NEARBY_SHARE, TRY_SHARE
from adventure.house.world import Rule


class Endings:
    def __init__(self, machine: Machine, reached: Container[Fact]) -> None:
        """No fact but those that are `reached` can ever hold."""
        self.machine = machine
        self.world = machine.world
        self.reached = reached
        # Rules are known here by their numbers.
        self.obeyed: set[int] = set()
        self.ways: dict[int, list[str]] = {}  # Each ending that was obeyed has the commands for it.
        self.tried: set[int] = set()  # A complete search has tried these rules in every position.

    def note(self, search: Search) -> None:
        for number, edge in search.obeyed.items():
            if self.world.rules[number].end and number not in self.obeyed:
                self.ways[number] = search.space.commands(search.way_along(edge))
        self.obeyed.update(search.obeyed)
        if search.is_complete:
            self.tried |= search.space.relevance.rules

    def is_unused(self, rule: Rule) -> bool:
        """Whether a complete search has tried the rule, and never obeyed it."""
        if self.world.has_time and not rule.end:
            return False  # Such a search is slow, so it is made only for the endings.
        return rule.number in self.tried and rule.number not in self.obeyed

    def is_impossible(self, rule: Rule) -> bool:
        return self.is_unused(rule) or lacking(rule.when, self.reached) is not None

    def search_for_the_rest(self, budget: Budget) -> None:
        with suppress(OutOfBudget):
            self.search_wanting((), budget)
            # To get to a rule, the player may have to put off winning.
            self.search_wanting(opposites(self.world.goal_facts), budget)

    def search_wanting(self, facts: Facts, budget: Budget) -> None:
        rules = [rule for rule in self.world.rules if self.is_worth_a_search(rule)]
        if not rules:
            return
        self.tried.clear()  # This search has more moves, so it may obey what the others could not.
        space = self.space_for(rules, facts)
        if space.relevance.events:
            self.plan(space, [rule for rule in rules if rule.end], budget)
        self.search_until_obeyed(space, rules, budget.renewed())

    def is_worth_a_search(self, rule: Rule) -> bool:
        if lacking(rule.when, self.reached):  # One of its conditions can never hold.
            return False
        if rule.end:
            return rule.number not in self.obeyed
        return self.is_unused(rule)

    def space_for(self, rules: list[Rule], facts: Facts) -> Space:
        """The graph of all the moves that can matter to a win, to these rules or to these facts."""
        relevance = Relevance(self.machine, self.machine.start)
        for rule in rules:
            relevance.add_rule(rule)
        relevance.want(facts)
        relevance.settle()
        return Space(relevance)

    def search_until_obeyed(self, space: Space, rules: list[Rule], budget: Budget) -> None:
        numbers = {rule.number for rule in rules} - self.obeyed
        search = Search(space, budget, sure_clocks(space.relevance))
        try:
            search.run(until=lambda: numbers <= search.obeyed.keys())
        finally:  # Even a search that runs out of budget may have found some.
            self.note(search)

    def plan(self, space: Space, rules: list[Rule], budget: Budget) -> None:
        """Time makes a search large. So a small one comes first, and then the greedy planner."""
        with suppress(OutOfBudget):
            self.search_until_obeyed(space, rules, budget.renewed(NEARBY_SHARE))
        relaxed = Relaxed(self.machine)  # The planner steers by this easier world.
        for rule in [rule for rule in rules if rule.number not in self.obeyed]:
            planner = Planner(space, relaxed, budget.renewed(TRY_SHARE / len(rules)), rule)
            with suppress(OutOfBudget):
                if way := planner.plan():
                    self.ways[rule.number] = space.commands(way)
                    self.obeyed.add(rule.number)

    def warnings(self) -> Iterator[str]:
        for rule in filter(self.is_impossible, self.world.rules_and_events):
            if why_never(self.machine, rule):  # There is a warning about it already.
                continue
            if not rule.end:
                yield f"{rule.label}: it can never apply."
                continue
            why = why_never_met(self.world, rule.when, self.reached)
            since = f", since {why}" if why else ""
            yield f'{rule.label}: its ending "{rule.end}" cannot be reached{since}.'

    def as_json(self) -> list[Json]:
        return [self.entry(rule) for rule in self.world.rules if rule.end and rule.on]

    def entry(self, rule: Rule) -> Json:
        way = self.ways.get(rule.number)
        is_known = way or self.is_impossible(rule)
        return {
            "rule": rule.number + 1,
            "on": rule.on[0],
            "end": rule.end,
            "reachable": bool(way) if is_known else None,
            "walkthrough": way,
        }
