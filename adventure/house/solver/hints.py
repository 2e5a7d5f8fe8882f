"""Hints in a world. The first nudges, the second names the thing, the third gives the command."""

from contextlib import suppress
from typing import NamedTuple

from adventure.core.adviser import Adviser, Hint
from adventure.core.text import listed
from adventure.house.facts import PLAYER, Facts
from adventure.house.names import the
from adventure.house.parser.scope import Scope
from adventure.house.rules import House
from adventure.house.solver.planner import OutOfBudget, Planner
from adventure.house.solver.relaxed import Relaxed
from adventure.house.solver.relevance import Relevance
from adventure.house.solver.search import Search
from adventure.house.solver.space import Space
from adventure.house.state import Visit
from adventure.house.variables import Position
from adventure.house.world import Rule

# These are less than the checker's budget, since a player is waiting.
SHORTEST_BUDGET, HINT_BUDGET = 3_000, 300_000


class Leg(NamedTuple):
    """One move of a plan, and the state before it."""

    visit: Visit
    command: str
    rule: Rule | None


class Advice(NamedTuple):
    """What the next hint builds on. Planning afresh each time could lead the player in circles."""

    plan: tuple[Leg, ...]
    deed: tuple[str, str]  # The hint is about this room and this command.
    asked: int


class HouseAdviser(Adviser[Visit]):
    def __init__(self, house: House) -> None:
        self.world, self.book, self.machine = house.world, house.book, house.machine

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

        deeds = (place for place, leg in enumerate(plan) if self.is_deed(leg))
        place = next(deeds, len(plan) - 1)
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
        space = Space(Relevance(self.machine), position)
        search = Search(space, SHORTEST_BUDGET).to_first_win()
        if not (search.wins or search.is_complete):
            with suppress(OutOfBudget):
                return Planner(space, Relaxed(self.machine), HINT_BUDGET).plan() or []
            search = Search(space, HINT_BUDGET).to_first_win()
        if not (search.wins or search.is_complete):
            raise OutOfBudget
        return search.walkthrough() or []

    def played(self, visit: Visit, commands: list[str]) -> tuple[Leg, ...]:
        legs = []
        for command in commands:
            action = self.machine.successors(visit.position, visit.in_sight())[command]
            legs.append(Leg(visit, command, action.rule))
            visit = visit.after(action)
        return tuple(legs)

    def is_deed(self, leg: Leg) -> bool:
        """Anything but walking a way that the player knows to be open."""
        visit, command, rule = leg
        if rule:
            return bool(rule.hint or rule.end) or any(fact.variable != PLAYER for fact in rule.then)
        exit = visit.room.exits.get(command)
        return not exit or (bool(exit.keys or exit.hint) and not visit.has_passed(command))

    def puzzle(self, leg: Leg) -> tuple[str, Facts]:
        """The author's hint for a move, and what the move needs."""
        visit, command, rule = leg
        if rule:
            return rule.hint, rule.when
        exit = visit.room.exits.get(command)
        return (exit.hint, exit.needs) if exit and not visit.has_passed(command) else ("", ())

    def nudge(self, plan: tuple[Leg, ...], now: Visit) -> str:
        """To take or drop an item is no puzzle, so that gets the hint of what it is for."""
        visit, command, _ = plan[0]
        if hint := self.puzzle(plan[0])[0]:
            return hint
        verb, _, item = command.partition(" ")
        if verb in ("take", "drop"):
            for leg in plan[1:]:
                hint, needs = self.puzzle(leg)
                is_known = leg.visit.position.room in now.visited
                if hint and is_known and any(fact.item == item for fact in needs):
                    return hint
        if not self.is_deed(plan[0]) and (exit := visit.room.exits.get(command)):
            return f"Think about {the(exit.to)}."
        room = visit.position.room
        if room == now.position.room:
            return f"There is something to do here, in {the(room)}."
        return f"Think about {the(room)}." if room in now.visited else f"Look for {the(room)}."

    def pointer(self, leg: Leg, now: Visit) -> str:
        visit, command, rule = leg
        room, scope = visit.position.room, Scope(visit, self.book.glossary)
        where = "here" if room == now.position.room else f"in {the(room)}"
        if rule:
            nouns = self.book.gist(self.book.parsed(command), scope.at_hand).nouns
            things = [one for noun in nouns for one in sorted(noun.things) if one in scope.at_hand]
            things += (fact.item for fact in rule.when if fact.item and not fact.negated)
            names = [scope.called(one, scope.things.names[one][0]) for one in dict.fromkeys(things)]
            if names:
                return f"Think about {listed(names)}, {where}."
            return f"It is something to do or say {where}."
        verb, _, item = command.partition(" ")
        if verb == "take":
            return f"You need {scope.called(item)}, which is {where}."
        if verb == "drop":
            return f"You should not be carrying {scope.called(item)}."
        if keys := visit.room.exits[command].keys:
            return f"There is a use for {listed(map(scope.called, keys))} {where}."
        return f"There is a way on from {the(room)}."
