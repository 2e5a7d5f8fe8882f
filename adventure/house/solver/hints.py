"""Hints in a world. The first nudges, the second names the thing, the third gives the command."""

from contextlib import suppress
from typing import NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.text import listed
from adventure.house.facts import Fact
from adventure.house.planner import OutOfBudget, Planner
from adventure.house.position import Position, go
from adventure.house.relaxed import Relaxed
from adventure.house.relevance import Relevance
from adventure.house.rules import House
from adventure.house.search import Search
from adventure.house.visit import Visit
from adventure.house.world import DIRECTIONS, the

# Less than the checker's, since a player is waiting.
SHORTEST_BUDGET, HINT_BUDGET = 3_000, 300_000
SHORTEST_WITH_RULES = 300  # where each position costs more to look at


class Leg(NamedTuple):
    """One move of a plan, and the state before it."""

    visit: Visit
    command: str


class Advice(NamedTuple):
    """What the next hint builds on. Planning afresh each time could lead the player in circles."""

    plan: tuple[Leg, ...]
    deed: tuple[str, str]  # the room and the command that the hint is about
    asked: int


class HouseAdviser(Adviser[Visit]):
    def __init__(self, house: House) -> None:
        self.house, self.world, self.book = house, house.world, house.book

    def next_hint(self, state: Visit, last: Hint | None) -> Hint:
        if not self.world.can_be_won:
            return Hint(None, "This world has no goal, so there is nothing to hint. Explore!")
        advice: Advice | None = last and last.focus
        places = [leg.visit.position for leg in advice.plan] if advice else []
        try:
            if advice and state.position in places:
                plan = advice.plan[places.index(state.position) :]
            else:
                plan = self.played(state, self.commands(state.position))
        except OutOfBudget:
            return Hint(None, "This world is too large to search, so I do not know.")
        if not plan:
            return Hint(None, "The goal can no longer be met from here. You can undo.")

        place = next((n for n, leg in enumerate(plan) if self.is_deed(leg)), len(plan) - 1)
        deed = plan[place].visit.position.room, plan[place].command
        asked = advice.asked + 1 if advice and advice.deed == deed else 1
        if asked == 1:
            why = f"{self.nudge(plan[place:], state)} Ask again for more."
        elif asked == 2:
            why = f"{self.pointer(plan[place], state)} Ask again for the command."
        else:
            then = f" Then, in {the(deed[0])}: {deed[1]}." if place else ""
            why = f"Try: {plan[0].command}.{then}"
        return Hint(plan[0].command, why, focus=Advice(plan, deed, asked))

    def commands(self, position: Position) -> list[str]:
        """A shortest way if that is soon found, and otherwise any."""
        relevance = Relevance(self.book, position, ends=("won",))
        search = Search(
            relevance, SHORTEST_WITH_RULES if self.book.by_condition else SHORTEST_BUDGET
        )
        search.run(to_first_win=True)
        if not (search.ends["won"] or search.complete):
            with suppress(OutOfBudget):
                return Planner(relevance, Relaxed(self.world), HINT_BUDGET).plan() or []
            search = Search(relevance, HINT_BUDGET)
            search.run(to_first_win=True)
        if not (search.ends["won"] or search.complete):
            raise OutOfBudget
        return search.walkthrough() or []

    def played(self, visit: Visit, commands: list[str]) -> tuple[Leg, ...]:
        legs = []
        for command in commands:
            legs.append(Leg(visit, command))
            rule = self.book.rule_for(visit.position, command)
            visit, _ = visit.obey(rule) if rule else self.house.execute(visit, command)
        return tuple(legs)

    def is_deed(self, leg: Leg) -> bool:
        """Anything but walking a way that the player knows to be open."""
        visit, command = leg
        if rule := self.book.rule_for(visit.position, command):
            return bool(rule.hint) or any(fact.kind != "in" for fact in rule.then) or bool(rule.end)
        if command not in DIRECTIONS:
            return True
        exit = visit.room.exits[command]
        return bool(exit.keys or exit.hint) and command not in visit.passed

    def puzzle(self, leg: Leg) -> tuple[str, tuple[Fact, ...]]:
        """The author's hint for a move, and what the move needs."""
        visit, command = leg
        if rule := self.book.rule_for(visit.position, command):
            return rule.hint, rule.when
        exit = visit.room.exits.get(command)
        return (exit.hint, exit.needs) if exit and command not in visit.passed else ("", ())

    def nudge(self, plan: tuple[Leg, ...], now: Visit) -> str:
        """To take or drop an item is no puzzle, so that gets the hint of what it is for."""
        visit, command = plan[0]
        if hint := self.puzzle(plan[0])[0]:
            return hint
        if command.startswith(("take ", "drop ")):
            for leg in plan[1:]:
                hint, needs = self.puzzle(leg)
                is_known = leg.visit.position.room in now.visited
                if hint and is_known and any(fact.name == command[5:] for fact in needs):
                    return hint
        if not self.is_deed(plan[0]) and (after := go(self.world, visit.position, command)):
            return f"Think about {the(after.room)}."
        room = visit.position.room
        if room == now.position.room:
            return f"There is something to do here, in {the(room)}."
        return f"Think about {the(room)}." if room in now.visited else f"Look for {the(room)}."

    def pointer(self, leg: Leg, now: Visit) -> str:
        visit, command = leg
        room = visit.position.room
        where = "here" if room == now.position.room else f"in {the(room)}"
        if self.book.rule_for(visit.position, command):
            needs = self.puzzle(leg)[1]
            at_hand = visit.things()
            nouns = self.book.lexicon.action(self.book.parsed(command), at_hand).nouns
            things = [at_hand[t][0] for noun in nouns for t in sorted(noun.things) if t in at_hand]
            things += (fact.name.casefold() for fact in needs if fact.is_about_item and fact.is_so)
            names = {name.casefold(): name for name in self.world.items}
            if things:
                shown = (the(names.get(thing, thing)) for thing in dict.fromkeys(things))
                return f"Think about {listed(shown)}, {where}."
            return f"It is something to do or say {where}."
        if command not in DIRECTIONS:
            verb = "You need" if command.startswith("take") else "You should not be carrying"
            return f"{verb} {the(command[5:])}{f', which is {where}' * command.startswith('take')}."
        keys = visit.room.exits[command].keys
        if keys:
            return f"There is a use for {listed(map(the, keys))} {where}."
        return f"There is a way on from {the(room)}."
