"""The game in a world. A move is a built-in one, such as "take lamp", or a rule's phrase.

The `book` knows which words set off the author's rules, and the `machine` what each move does.

An author's text can have blanks, which `worded` fills. One kind is a *cycle*, such as "Tick." and
"Tock.", whose texts are told in turn. So `worded` also gives a state that knows which comes next.
"""

from collections.abc import Sequence
from dataclasses import replace

from adventure.core.lines import Line
from adventure.core.rules import Common, Json, Meaning, Moves, Rules
from adventure.core.text import counted
from adventure.dice.stream import first_bookmark, redrawn_bookmark
from adventure.house.engine.machine import Machine
from adventure.house.load.snapshot import as_json
from adventure.house.moves import is_a_move, make_move
from adventure.house.narration import places, progress
from adventure.house.narration.texts import worded
from adventure.house.parser.dialogue import interpret_line
from adventure.house.parser.phrases.phrasebook import Phrasebook
from adventure.house.parser.verbs import help_lines
from adventure.house.spellings import COMMON, HEADINGS
from adventure.house.state import Said, Visit, first_visit
from adventure.house.world import World

MAX_LISTED = 12  # An undo of more moves than this only counts them.


class House(Rules[Visit]):
    game = "house"

    def __init__(self, world: World, bundled_as: str = "") -> None:
        """`bundled_as` is the name under which a built-in world is logged, such as "hotel"."""
        self.bundled_as = bundled_as
        self.name = bundled_as or world.title
        self.is_exercise = bundled_as == "house"
        # The parser sees only the world, so that must know too if it is the course's own house.
        self.world = replace(world, is_classic=True) if self.is_exercise else world
        self.book = Phrasebook(self.world)
        self.machine = Machine(self.world, self.book)
        self.first = first_visit(self.machine)
        self.uses_seed = any(action.has_dice for action in self.machine.actions_anywhere)

    def start(self, seed: str, player: str) -> Visit:
        visit = self.first._replace(dice=first_bookmark(seed) if self.uses_seed else None)
        if self.world.cycles:  # The opening uses up the first text of each cycle in it.
            visit, _ = worded(visit, self.first_lines(visit))
        return visit._replace(player=player)

    def redraw(self, state: Visit, seed: str) -> Visit:
        return state._replace(dice=redrawn_bookmark(seed)) if state.dice else state

    def moves(self, state: Visit) -> list[str]:
        built_in_moves = self.machine.built_in_moves(state.position, state.in_sight())
        successors = self.machine.successors(state.position, built_in_moves)
        return [move for move, action in successors.items() if is_a_move(state, action)]

    def is_legal(self, state: Visit, move: str) -> bool:
        action = self.machine.recorded_action(state.position, move)
        return action is not None and is_a_move(state, action)

    def interpret(self, state: Visit, command: str) -> Meaning:
        if command in COMMON:
            return Common(COMMON[command])
        # Most commands spell a built-in move out, such as "n" or "take lamp". They need no parser.
        move = state.exact_move(HEADINGS.get(command, command))
        may_be_an_answer = bool(state.said.options)  # The game has asked "Which do you mean?"
        if move and not may_be_an_answer and not self.machine.rules.for_move(state.position, move):
            return Moves((move,))
        return interpret_line(self.book, state, command)

    def execute(self, state: Visit, move: str) -> tuple[Visit, list[Line]]:
        action = self.machine.recorded_action(state.position, move)
        assert action
        after, lines = make_move(state, action)
        return worded(after, lines)

    def undo(self, earlier: Visit, now: Visit, moves: Sequence[str]) -> tuple[Visit, list[Line]]:
        is_long = len(moves) > MAX_LISTED and not self.is_exercise
        what = f"{len(moves):,} moves" if is_long else ", ".join(moves)
        visit = earlier._replace(said=Said(now.said.command, is_undone=True))
        return visit, [Line(f"Undone: {what}."), *reminder(visit)]

    def opening(self, state: Visit, is_resumed: bool) -> list[Line]:
        if is_resumed:
            return reminder(state)
        # `start` has already counted these lines as told, so they need the cycles from before that.
        _, lines = worded(state._replace(cycles=self.first.cycles), self.first_lines(state))
        return lines

    def first_lines(self, state: Visit) -> list[Line]:
        byline = [Line(f"By {self.world.author}", "tally")] if self.world.author else []
        return [
            *byline,
            *progress.purpose(self.world),
            *places.look(state),
            *progress.ending(state),
        ]

    def help(self, state: Visit) -> list[Line]:
        return help_lines(self.world)

    def result(self, ending: str, turn: int, score: int) -> str:
        out_of = f" of {self.world.points}" if self.world.points else ""
        return f"{ending} after {counted(turn, 'move')}. Score: {score}{out_of}."

    def facts(self, state: Visit) -> Json:
        return {
            "room": str(state.position.room),  # `str` drops the hidden id of a room in a maze.
            "exits": list(state.room.exits),
            "items": state.in_sight(),
            "carrying": state.carrying(),
        }

    def visible(self, state: Visit) -> Json:
        seen = self.facts(state)
        if self.world.points:
            seen["max_score"] = self.world.points
        if self.world.status:
            seen["counters"] = {name: state.counter(name) for name in self.world.status}
        return seen

    def describe(self) -> Json:
        return {"bundled_as": self.bundled_as, "world": as_json(self.world)}


def reminder(visit: Visit) -> list[Line]:
    """Describe the room. The player has not asked for that, so no cycle moves on."""
    _, lines = worded(visit, places.look(visit))
    return lines
