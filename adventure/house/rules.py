"""The game in a world. A move is a direction, "take ITEM", "drop ITEM" or a rule's phrase.

The parser is imported when it is first needed, so that the first screen need not wait for it.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from adventure.core.lines import Line
from adventure.core.rules import Common, Json, Meaning, Moves, Rules
from adventure.house import narration
from adventure.house.position import go
from adventure.house.rulefile import SYNONYMS
from adventure.house.visit import Said, Visit, first_visit
from adventure.house.words import HEADINGS
from adventure.house.world import DIRECTIONS, World
from adventure.house.writing import as_json

if TYPE_CHECKING:
    from adventure.house.rulebook import Rulebook

ONE_MOVE = {direction: Moves((direction,)) for direction in DIRECTIONS}


class House(Rules[Visit]):
    game = "house"
    uses_seed = False

    def __init__(self, world: World, bundled_as: str = "") -> None:
        """`bundled_as` is "house", "manor" or "hotel", the names under which those are logged."""
        self.world, self.bundled_as = world, bundled_as
        self.name, self.max_score = bundled_as or world.title, world.points
        self.is_exercise = world.is_classic = bundled_as == "house"

    @cached_property
    def book(self) -> "Rulebook":
        from adventure.house.rulebook import Rulebook

        return Rulebook(self.world)

    def start(self, seed: str, player: str) -> Visit:
        return first_visit(self.world)

    def moves(self, state: Visit) -> list[str]:
        world, position, exits = self.world, state.position, state.room.exits
        possible = {way: not exits[way].needs or bool(go(world, position, way)) for way in exits}
        for item in state.in_sight():
            possible[f"take {item}"] = not world.items[item].fixed
        for item in state.carrying():
            possible[f"drop {item}"] = True
        if world.rules:
            self.let_rules_decide(state, possible)
        return [move for move, is_possible in possible.items() if is_possible]

    def let_rules_decide(self, state: Visit, possible: dict[str, bool]) -> None:
        """Where a rule takes a move's place, it is a move if the rule changes something."""
        book, set_off = self.book, set()
        for move in possible:
            if rule := book.rule_for(state.position, move):
                possible[move] = state.is_changed_by(rule)
                set_off.add(rule.number)
        for rule in book.active(state.position):
            command = book.command_for(state.position, rule) if state.is_changed_by(rule) else None
            if command and not (rule.number in set_off and book.is_single_move(command)):
                possible[command] = True

    def is_legal(self, state: Visit, move: str) -> bool:
        rule = self.world.rules and self.book.recorded(state.position, move)
        return state.is_changed_by(rule) if rule else not state.obstacle(move)

    def interpret(self, state: Visit, command: str) -> Meaning:
        if command in SYNONYMS:
            return Common(SYNONYMS[command])
        # Most commands spell a move out, and those skip the parser.
        world, position = self.world, state.position
        way = HEADINGS.get(command, command)
        exit = world.rooms[position.room].exits.get(way)
        move = way if exit and not exit.needs else state.exact_move(way)
        if move and not (world.rules and self.book.rule_for(position, move)):
            return ONE_MOVE.get(move) or Moves((move,))
        from adventure.house.dialogue import interpret_line

        return interpret_line(self.book, state, command)

    def execute(self, state: Visit, move: str) -> tuple[Visit, list[Line]]:
        if rule := self.world.rules and self.book.recorded(state.position, move):
            visit, say = state.obey(rule)
        elif move in DIRECTIONS:
            visit, say = state.cross(move)
            say += visit.arrival()
        else:
            verb, _, item = move.partition(" ")
            visit, say = state.handle(verb, item), [narration.handled_line(verb, [item])]
        return visit, say + visit.ending() if visit.outcome else say

    def undo(self, earlier: Visit, now: Visit, moves: Sequence[str]) -> tuple[Visit, list[Line]]:
        is_long = len(moves) > 12 and not self.world.is_classic
        what = f"{len(moves):,} moves" if is_long else ", ".join(moves)
        visit = earlier._replace(said=Said(now.said.command))
        return visit, [Line(f"Undone: {what}."), *visit.look()]

    def opening(self, state: Visit, is_resumed: bool) -> list[Line]:
        if is_resumed:
            return state.look()
        byline = [Line(f"By {self.world.author}", "tally")] if self.world.author else []
        return [*byline, *narration.purpose(self.world), *state.look(), *state.ending()]

    def help(self, state: Visit) -> list[Line]:
        from adventure.house.verbs import help_lines

        return help_lines(self.world.is_classic)

    def facts(self, state: Visit) -> Json:
        return {
            "room": state.position.room,
            "exits": list(state.room.exits),
            "items": state.in_sight(),
            "carrying": state.carrying(),
        }

    def visible(self, state: Visit) -> Json:
        facts = self.facts(state)
        return facts | {"max_score": self.max_score} if self.max_score else facts

    def describe(self) -> Json:
        return {"bundled_as": self.bundled_as, "world": as_json(self.world)}
