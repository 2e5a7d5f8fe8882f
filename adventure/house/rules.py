"""The game played in a world. Its moves are a direction, "take ITEM" and "drop ITEM"."""

from adventure.core.lines import Line
from adventure.core.rules import Json, Meaning, Moves, Refusal, Remark, Rules, carry_out
from adventure.house import asking, handling, narration, parser, walking
from adventure.house.position import go
from adventure.house.visit import Visit, first_visit
from adventure.house.world import DIRECTIONS, World

ACTIONS = {
    "go": walking.walk,
    "back": walking.back,
    "travel": walking.travel,
    "take": handling.take,
    "drop": handling.drop,
    "examine": handling.examine,
    "use": handling.use,
    "fiddle": handling.fiddle,
}
REMARKS = {
    "look": Visit.look,
    "inventory": asking.inventory,
    "exits": asking.exits,
    "rooms": asking.rooms,
    "map": asking.plan,
    "goal": asking.goal,
}
SYNONYMS = {"q": "quit", "?": "help", "h": "help", "hints": "hint"}
SYNONYMS |= {f"{word}.": word for word in ("help", "hint", "undo", "quit")}


class House(Rules[Visit]):
    game = "house"
    uses_seed = False
    synonyms = SYNONYMS

    def __init__(self, world: World, bundled_as: str = "") -> None:
        """`bundled_as` is "house" or "manor", the names under which those two are logged."""
        self.world, self.bundled_as = world, bundled_as
        self.name = bundled_as or world.title

    def start(self, seed: str, player: str) -> Visit:
        return first_visit(self.world)

    def moves(self, state: Visit) -> list[str]:
        moves = [way for way in state.room.exits if go(self.world, state.position, way)]
        moves += [f"take {item}" for item in state.in_sight()]
        return moves + [f"drop {item}" for item in state.carrying()]

    def interpret(self, state: Visit, command: str) -> Meaning:
        if command in DIRECTIONS:
            return walking.step(state, command)
        clauses = parser.clauses(command)
        if len(clauses) == 1 or only_names_things(state, command):
            return understand(state, command)
        return self.one_after_another(state, clauses)

    def one_after_another(self, visit: Visit, clauses: list[str]) -> Meaning:
        """Several commands on a line are obeyed until one is refused, and give one reply."""
        say: list[Line] = []
        moves: tuple[str, ...] = ()
        for clause in clauses:
            meaning = understand(visit, clause)
            if isinstance(meaning, Moves):  # the next clause is read where these would lead
                visit, lines = carry_out(self, visit, meaning)
                moves += meaning.moves
            else:
                lines = meaning.lines
            say += lines
            if isinstance(meaning, Refusal) or visit.outcome:
                break
        if moves:
            return Moves(moves, say)
        return Refusal(say) if isinstance(meaning, Refusal) else Remark(say)

    def execute(self, state: Visit, move: str) -> tuple[Visit, list[Line]]:
        if move in DIRECTIONS:
            visit, say = state.cross(move)
            say += visit.arrival()
        else:
            verb, _, item = move.partition(" ")
            visit, say = state.handle(verb, item), [narration.handled_line(verb, [item])]
        return visit, say + visit.ending() if visit.outcome else say

    def look(self, state: Visit) -> list[Line]:
        return state.look()

    def opening(self, state: Visit) -> list[Line]:
        return [*narration.purpose(self.world), *state.look(), *state.ending()]

    def help(self, state: Visit) -> list[Line]:
        return parser.help_lines()

    def facts(self, state: Visit) -> Json:
        return {
            "room": state.position.room,
            "exits": list(state.room.exits),
            "items": state.in_sight(),
            "carrying": state.carrying(),
        }

    def describe(self) -> Json:
        return {"bundled_as": self.bundled_as, "world": self.world.describe()}


def understand(visit: Visit, clause: str) -> Meaning:
    parsed = parser.parse(clause)
    if parsed.verb in ACTIONS:
        return ACTIONS[parsed.verb](visit, parsed)
    if parsed.verb and not parser.bare(parsed.noun):
        return Remark(REMARKS[parsed.verb](visit))
    return asking.puzzled(visit, clause)


def only_names_things(visit: Visit, command: str) -> bool:
    """As in "take bone and oil can", or "go to Dr. Finch's Study"."""
    noun = parser.parse(command).noun
    meanings = handling.meanings(visit, noun, visit.in_sight() + visit.carrying())
    return noun in visit.world.room_named or (bool(meanings) and all(meanings))
