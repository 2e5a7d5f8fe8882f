"""What an author needs to know about a world."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from adventure.core.rules import Json, Moves, carry_out
from adventure.core.text import fold, quoted
from adventure.house.doubts import doubts, why_never
from adventure.house.explaining import why_never_met, why_not
from adventure.house.facts import Facts
from adventure.house.planner import OutOfBudget, Planner
from adventure.house.position import first_position
from adventure.house.relaxed import LIGHT, WON, Aim, Relaxed, aims, there
from adventure.house.relevance import Relevance
from adventure.house.rulefile import rule_place
from adventure.house.rules import House
from adventure.house.search import BUDGET, Search
from adventure.house.subset import members
from adventure.house.world import World

Progress = Callable[[int], None] | None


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
    report, house = Report(mistakes), House(world)
    survey(report, world)
    if mistakes:
        return report
    report.warnings += doubts(house.book)
    if world.can_be_won or world.rules:
        Checker(house, report, progress, budget).run(quick)
    return report


def survey(report: Report, world: World) -> None:
    """A mistake may have cost the world an exit, so these warnings wait until there is none."""
    exits, near = list(world.exits()), reachable(world)
    links = {(room, exit.to) for room, _, exit in exits}
    one_way = [(room, d, exit.to) for room, d, exit in exits if (exit.to, room) not in links]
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
    queue += (fact.room for rule in world.rules for fact in rule.then if fact.kind == "in")
    seen = set(queue)
    for room in queue:
        for exit in world.rooms[room].exits.values():
            if exit.to not in seen:
                seen.add(exit.to)
                queue.append(exit.to)
    return seen


class Checker:
    def __init__(self, house: House, report: Report, progress: Progress, budget: int) -> None:
        self.house, self.report, self.progress, self.budget = house, report, progress, budget
        self.world, self.start = house.world, first_position(house.world)

    def run(self, quick: bool) -> None:
        world, report = self.world, self.report
        relaxed = Relaxed(world)
        reached: Collection[Aim] = relaxed.reach(self.start)
        if world.can_be_won:
            self.decide(relaxed if WON in reached else None)
        del relaxed  # which can be large, and the search needs the memory
        search = None
        if report.winnable is not False and not (quick and report.winnable):
            search = self.search_everything()
        elif report.winnable is False and WON in reached:  # to see what is really out of reach
            search = self.search_everything(share=20)

        if report.winnable is False:
            if search and search.complete:
                reached = aims_met(search)
            report.errors.append(f"The goal cannot be met: {why_not(world, reached)}.")
            return
        if search:
            self.judge(search)
        if search and search.complete and search.relevance.rules.keys() - search.obeyed:
            # To get to such a rule, the player may have to put off winning.
            search = self.search_everything(also=tuple(f.opposite() for f in world.goal_facts))
        self.judge_rules(search, reached)
        if report.walkthrough is not None:
            self.play(report.walkthrough, "won")
        if report.walkthrough == []:
            report.shortest = True
            report.warnings.append("The goal is met before the first move.")

    def decide(self, relaxed: Relaxed | None) -> None:
        report = self.report
        if not relaxed:
            report.winnable = False
            return
        relevance = Relevance(self.house.book, self.start, ends=("won",))
        with suppress(OutOfBudget):
            report.walkthrough = Planner(relevance, relaxed, self.budget, self.progress).plan()
            report.winnable = report.walkthrough is not None

    def search_everything(self, share: int = 1, also: Facts = ()) -> Search:
        relevance = Relevance(self.house.book, self.start, ("won", "lost"), also)
        search = Search(relevance, self.budget // share)
        search.run(to_first_win=False, progress=self.progress)
        is_decided = self.world.can_be_won and (search.complete or search.ends["won"])
        if self.report.winnable is None and is_decided:
            self.report.winnable = bool(search.ends["won"])
        return search

    def judge(self, search: Search) -> None:
        report = self.report
        if search.ends["won"]:
            report.walkthrough, report.shortest = search.walkthrough(), True
        report.dead_end = search.dead_end()
        if not search.complete and self.world.can_be_won:
            question = "it has a dead end" if report.winnable else "the goal can be met"
            report.warnings.append(
                f"The search outgrew its budget: it is not known whether {question}."
            )
        if report.dead_end:
            way = ", ".join(report.dead_end)
            report.warnings.append(f"The goal can no longer be met after: {way}.")

    def judge_rules(self, search: Search | None, reached: Collection[Aim]) -> None:
        report = self.report
        for rule in self.world.rules:
            is_never = not all(aim in reached for aim in aims(rule.when))
            if search and search.complete and rule.number in search.relevance.rules:
                is_never |= rule.number not in search.obeyed
            if is_never and not why_never(self.house.book, rule):  # which has been said
                what = (
                    f'its ending "{rule.end}" cannot be reached'
                    if rule.end
                    else "it can never apply"
                )
                why = why_never_met(self.world, rule.when, reached) if rule.end else ""
                report.warnings.append(f"{rule_place(rule)}: {what}{why and f', since {why}'}.")
            if rule.end:
                way = None
                if search and (found := search.endings.get(rule.number)):
                    self.play(way := [*search.moves_to(found[0]), found[1]], rule.end)
                is_reached = True if way else False if is_never else None
                ending = {"rule": rule.number + 1, "on": rule.on[0], "end": rule.end}
                report.endings.append(ending | {"reachable": is_reached, "walkthrough": way})

    def play(self, commands: list[str], ending: str) -> None:
        """As a player would type them, so that no author is shown a way that does not work."""
        visit = self.house.start("", "")
        for command in commands:
            meaning = self.house.interpret(visit, fold(command))
            if not visit.outcome and isinstance(meaning, Moves):
                visit, _ = carry_out(self.house, visit, meaning)
        if visit.outcome != ending:
            way = ", ".join(commands)
            self.report.errors.append(f"The checker has a fault: this is not {ending}: {way}.")


def aims_met(search: Search) -> set[Aim]:
    """All that is so in at least one position."""
    world, positions = search.world, search.positions
    met = {there(position.room) for position in positions}
    for carrying, flags in {(position.carrying, position.flags) for position in positions}:
        met.update(("carried", item, "") for item in world.items_of(carrying))
        met.update(("flag", world.flag_names[number], "") for number in members(flags))
        met.update([LIGHT] if carrying & world.lights else [])
    places = {(item.room, item.name) for item in world.items.values()}
    piles = {pile for position in positions for pile in position.dropped}
    places.update((room, item) for room, bits in piles for item in world.items_of(bits))
    for room, item in places:
        met.update([("lies", item, room), *[("here", item, "")] * (there(room) in met)])
    return met
