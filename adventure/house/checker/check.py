"""Answering an author's questions about a world: can it be won, how, and can a player get stuck?"""

from contextlib import suppress

from adventure.dice.stream import first_bookmark
from adventure.house.checker.deadends import find_dead_end
from adventure.house.checker.endings import Endings
from adventure.house.checker.overrun import out_of_budget
from adventure.house.checker.report import Report, dead_end_warning
from adventure.house.checker.rooms import one_way_exits, reachable, room_warnings
from adventure.house.checker.unwinnable import why_not
from adventure.house.checker.warnings import rule_warnings
from adventure.house.engine.machine import Machine
from adventure.house.moves import is_a_move, make_move
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.solver.budget import BUDGET, Budget, OutOfBudget, Progress
from adventure.house.solver.model.changes import chance_of
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.space import Space
from adventure.house.solver.solver import Effort, Solver
from adventure.house.state import Visit, first_visit
from adventure.house.world import World

FULL_EFFORT = Effort(quick=0.3, shortest=1, whole=1)
QUICK_EFFORT = Effort(quick=0.3, shortest=0, whole=0)
MOVES_FOR_A_SEED = 20_000  # So many moves are played in all, to find a seed that wins.


def check_world(
    world: World,
    mistakes: list[str],
    progress: Progress = None,
    budget: int = BUDGET,
    quick: bool = False,
) -> Report:
    """Report on a world and the `mistakes` in its file. A `quick` check stops at the verdict."""
    report = Report(rooms=len(world.rooms), exits=len(list(world.exits())), errors=list(mistakes))
    report.reachable = len(reachable(world))
    report.one_way = len(one_way_exits(world))
    if mistakes:  # A mistake may have cost the world an exit or a rule, so warnings would mislead.
        return report
    book = Phrasebook(world)
    machine = Machine(world, book)
    report.warnings += [*room_warnings(world), *rule_warnings(machine, book)]
    if world.can_be_won or world.rules_and_events:
        search_world(report, machine, Budget(budget, progress), quick)
    return report


def search_world(report: Report, machine: Machine, budget: Budget, quick: bool) -> None:
    """Ask for a verdict, then for a dead end, and last for a way to each of the other endings."""
    space = Space(Relevance(machine, machine.start))
    solver = Solver(space, budget, QUICK_EFFORT if quick else FULL_EFFORT)
    if machine.world.can_be_won:
        report_verdict(report, solver)
    else:
        explore(solver)
    if report.winnable is False:  # It is None if there is no goal, or if the search gave up.
        return

    endings = Endings(machine, solver.reached)
    endings.note(solver.search)
    if report.winnable and not quick:
        report_dead_end(report, solver)
        endings.note(solver.search)  # The solver has now searched further.
    del solver, space  # They may hold hundreds of megabytes, which the next search will need.
    report_endings(report, endings, budget, quick)


def report_endings(report: Report, endings: Endings, budget: Budget, quick: bool) -> None:
    has_quick_verdict = quick and report.winnable
    if not has_quick_verdict:
        endings.search_for_the_rest(budget)
    report.warnings += endings.warnings()
    report.endings = endings.as_json()
    if report.walkthrough == []:
        report.shortest = True
        report.warnings.append("The goal is met before the first move.")


def explore(solver: Solver) -> None:
    """With no goal there is no win to find, but a search still shows which rules can be obeyed."""
    # The answers are not needed. What matters is the search that they leave in the solver.
    with suppress(OutOfBudget):
        solver.solve()
        solver.shortest_solution(solver.space, share=1)


def report_verdict(report: Report, solver: Solver) -> None:
    try:
        solution = solver.solve()
    except OutOfBudget:
        report.warnings.append(out_of_budget(solver, ["whether the goal can be met"]))
        return
    report.winnable = solution is not None
    if not solution:
        report.chance = 0
        report.errors.append(f"The goal cannot be met: {why_not(solver)}.")
        return
    report.walkthrough = solver.space.commands(solution.way)
    report.shortest = solution.is_shortest
    if solution.chance is not None:
        report.chance = float(f"{solution.chance:.12g}")  # Any further digits are only noise.
    report.needs_luck = chance_of(solution.way) < 1
    if report.needs_luck:
        report.seed = winning_seed(solver.space.machine, report.walkthrough)


def report_dead_end(report: Report, solver: Solver) -> None:
    unknown = ["what the chance of winning is"] if report.chance is None else []
    try:
        if way := find_dead_end(solver):
            report.dead_end = solver.space.commands(way)
            report.warnings.append(dead_end_warning(report.dead_end, chance_of(way) < 1))
    except OutOfBudget:
        unknown.append("whether it has a dead end")
    if unknown:
        report.warnings.append(out_of_budget(solver, unknown))


def winning_seed(machine: Machine, commands: list[str]) -> str | None:
    """Play the commands with the seeds 1, 2, 3 and so on, until they win."""
    first = first_visit(machine)
    tries = 1 + MOVES_FOR_A_SEED // len(commands)
    for seed in map(str, range(1, tries + 1)):
        if wins(first._replace(dice=first_bookmark(seed)), commands):
            return seed
    return None


def wins(visit: Visit, commands: list[str]) -> bool:
    for command in commands:
        action = visit.machine.action_for(visit.position, command)
        if visit.outcome or not action or not is_a_move(visit, action):
            return False
        visit, _ = make_move(visit, action)
    return visit.outcome == "won"
