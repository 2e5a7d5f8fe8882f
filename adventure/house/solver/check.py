"""What an author needs to know about a world."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from adventure.core.rules import Json
from adventure.core.text import quoted
from adventure.house.facts import HERE, IN_HAND, PLAYER, Fact, opposites, player_in
from adventure.house.machine import Machine
from adventure.house.parser.phrasebook import Phrasebook
from adventure.house.solver.drops import risky_drops
from adventure.house.solver.planner import OutOfBudget, Planner
from adventure.house.solver.reasons import lacking, why_never_met, why_not
from adventure.house.solver.relaxed import LIGHT, WON, Relaxed
from adventure.house.solver.relevance import Relevance
from adventure.house.solver.search import BUDGET, Progress, Search
from adventure.house.solver.space import Space
from adventure.house.solver.warnings import rule_warnings, why_never
from adventure.house.variables import Position
from adventure.house.world import World

# These side questions get only a share of the budget: why there is no win, and whether one
# suspected dead end is real.
SHARE_FOR_A_REASON, SHARE_FOR_A_SUSPECT = 0.05, 0.25


class Report:
    """Its fields are the keys of the JSON. None means that there is none, or it is not known."""

    def __init__(self, errors: Sequence[str] = ()) -> None:
        self.rooms = self.exits = self.reachable = self.one_way = 0
        self.errors, self.warnings = list(errors), list[str]()
        self.winnable: bool | None = None
        self.walkthrough: list[str] | None = None
        self.shortest = False
        self.dead_end: list[str] | None = None
        self.endings: list[Json] = []


def check_world(
    world: World,
    mistakes: list[str],
    progress: Progress = None,
    budget: int = BUDGET,
    quick: bool = False,
) -> Report:
    report = Report(mistakes)
    survey(report, world)
    if mistakes:
        return report
    book = Phrasebook(world)
    machine = Machine(world, book)
    report.warnings += rule_warnings(machine, book)
    if world.can_be_won or world.rules:
        Checker(machine, report, progress, budget).run(quick)
    return report


def survey(report: Report, world: World) -> None:
    """A mistake may have cost the world an exit, so these warnings wait until there is none."""
    exits, near = list(world.exits()), reachable(world)
    links = {(room, exit.to) for room, _, exit in exits}
    one_way = [(room, way, exit.to) for room, way, exit in exits if (exit.to, room) not in links]
    report.rooms, report.exits = len(world.rooms), len(exits)
    report.reachable, report.one_way = len(near), len(one_way)
    if report.errors:
        return
    far = (room for room in world.rooms if room not in near)
    report.warnings += (f"Room {quoted(room)} cannot be reached from the start." for room in far)
    report.warnings += (
        f"Room {quoted(room)}, {direction}: the exit to {quoted(to)} is one-way."
        for room, direction, to in one_way
    )


def reachable(world: World) -> set[str]:
    """Following exits from the start and from where rules lead, and ignoring locks."""
    queue = [world.start] if world.rooms else []
    queue += (fact.value for rule in world.rules for fact in rule.then if fact.variable == PLAYER)
    seen = set(queue)
    for room in queue:
        for exit in world.rooms[room].exits.values():
            if exit.to not in seen:
                seen.add(exit.to)
                queue.append(exit.to)
    return seen


class Checker:
    def __init__(self, machine: Machine, report: Report, progress: Progress, budget: int) -> None:
        self.report, self.progress, self.budget = report, progress, budget
        self.world, self.machine = machine.world, machine
        self.relevance = Relevance(self.machine)
        self.space = Space(self.relevance, self.machine.start)
        self.ways: dict[int, list[str]] = {}  # Each rule that has ended a game has the way to it.
        self.obeyed: set[int] = set()
        self.settled: set[int] = set()  # If one of these rules has not been obeyed, it cannot be.

    def run(self, quick: bool) -> None:
        world, report = self.world, self.report
        reached = self.decide()
        if report.winnable is None or (report.winnable and not quick):
            self.search_for_wins()
        if report.winnable is False:
            # A short search may show more that is out of reach than the easier world does.
            search = Search(self.space, int(self.budget * SHARE_FOR_A_REASON))
            if WON in reached and search.run().is_complete:
                reached = facts_met(search)
            report.errors.append(f"The goal cannot be met: {why_not(world, reached)}.")
            return
        if not (quick and report.winnable):
            self.search_for_other_rules(reached)
        self.judge_rules(reached)
        if report.walkthrough == []:
            report.shortest = True
            report.warnings.append("The goal is met before the first move.")

    def decide(self) -> Collection[Fact]:
        """Find out quickly whether it can be won. The result is all that might come about."""
        report, relaxed = self.report, Relaxed(self.machine)
        reached = set(relaxed.reach(self.machine.start))
        if WON in reached:
            with suppress(OutOfBudget):
                report.walkthrough = Planner(self.space, relaxed, self.budget, self.progress).plan()
                report.winnable = report.walkthrough is not None
        elif self.world.can_be_won:
            report.winnable = False
        return reached

    def search_for_wins(self) -> None:
        report, search = self.report, Search(self.space, self.budget, self.progress).run()
        self.note_rules(search)
        if search.wins:
            report.winnable, report.walkthrough, report.shortest = True, search.walkthrough(), True
        elif search.is_complete and self.world.can_be_won:
            report.winnable = False
        is_settled = search.is_complete and (not search.wins or self.find_dead_end(search))
        if self.world.can_be_won and not is_settled:
            question = "it has a dead end" if report.winnable else "the goal can be met"
            why = f"The search outgrew its budget: it is not known whether {question}."
            report.warnings.append(why)

    def find_dead_end(self, search: Search) -> bool:
        """Report one if there is one. The result is False if the budget runs out first."""
        number = search.first_dead_end()
        while number is None:
            risks = risky_drops(search)
            if not risks or not risks.drops:
                return risks is not None
            # The next search also tries the drops that this one could not show to be safe.
            budget, drops = search.budget - search.spent, search.space.drops | risks.drops
            search = Search(Space(self.relevance, self.machine.start, drops), budget, self.progress)
            if risks.suspect and self.is_hopeless(risks.suspect):
                number = search.to_position(risks.suspect)
            if number is None:
                if not search.run().is_complete:
                    return False
                number = search.first_dead_end()
        self.report.dead_end = way = search.way_along(search.found_by[number])
        self.report.warnings.append(f"The goal can no longer be met after: {', '.join(way)}.")
        return True

    def is_hopeless(self, position: Position) -> bool:
        search = Search(Space(self.relevance, position), int(self.budget * SHARE_FOR_A_SUSPECT))
        search.to_first_win()
        return search.is_complete and not search.wins

    def search_for_other_rules(self, reached: Collection[Fact]) -> None:
        """Look for the other endings, and for the rules that matter but were never obeyed."""
        # To get to such a rule, the player may have to put off winning.
        for also in (), opposites(self.world.goal_facts):
            rules = [
                rule
                for rule in self.world.rules
                if (rule.end or rule.number in self.settled) and rule.number not in self.obeyed
                if not lacking(rule.when, reached)
            ]
            if not rules:
                return
            self.settled.clear()
            space = Space(Relevance(self.machine, rules, also), self.machine.start)
            search = Search(space, self.budget, self.progress)
            self.note_rules(search.to_rules({rule.number for rule in rules}))
            if not search.is_complete:
                return

    def note_rules(self, search: Search) -> None:
        for number, edge in search.obeyed.items():
            if self.world.rules[number].end and number not in self.obeyed:
                self.ways[number] = search.way_along(edge)
        self.obeyed.update(search.obeyed)
        if search.is_complete:
            self.settled |= search.space.relevance.rules

    def judge_rules(self, reached: Collection[Fact]) -> None:
        for rule in self.world.rules:
            is_never = rule.number in self.settled and rule.number not in self.obeyed
            is_never |= lacking(rule.when, reached) is not None
            if is_never and not why_never(self.machine, rule):  # Otherwise it has been said.
                what = "it can never apply"
                if rule.end:
                    what = f'its ending "{rule.end}" cannot be reached'
                    if why := why_never_met(self.world, rule.when, reached):
                        what += f", since {why}"
                self.report.warnings.append(f"{rule.label}: {what}.")
            if rule.end:
                way = self.ways.get(rule.number)
                is_reached = bool(way) if way or is_never else None
                ending = {"rule": rule.number + 1, "on": rule.on[0], "end": rule.end}
                self.report.endings.append(ending | {"reachable": is_reached, "walkthrough": way})


def facts_met(search: Search) -> set[Fact]:
    """All that is so in at least one position."""
    world, variables = search.space.world, search.space.machine.variables
    met = {player_in(position.room) for position in search.positions}
    met.update(Fact(item.name, item.start) for item in world.items.values())
    for position in {position.things: position for position in search.positions}.values():
        met.update(Fact(*pair) for pair in variables.changed(position))
    met |= {Fact(fact.item, HERE) for fact in met if fact.item and player_in(fact.value) in met}
    return met | {LIGHT for light in world.lights if Fact(light, IN_HAND) in met}
