"""The game played in a world."""

from collections.abc import Sequence

from adventure.game import Game, Hint, Json, Kind, Outcome, Reply, refuse, tell
from adventure.house import handling, narration, parser, walking
from adventure.house.position import go, is_won
from adventure.house.visit import Visit
from adventure.house.world import DIRECTIONS, World, block, the
from adventure.text import counted, listed, nearest, quoted

HINT_BUDGET = 300_000  # positions: less than the checker's, since a player is waiting
SUGGESTED = (
    "back look examine read take drop open unlock give inventory exits rooms map goal upstairs"
    " downstairs help hint undo quit"
)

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


class House(Game[World]):
    name = "house"
    view = "adventure.house.view.HouseView"
    uses_seed = False
    synonyms = {"q": "quit", "?": "help", "h": "help", "hints": "hint"}
    synonyms |= {f"{word}.": word for word in ("help", "hint", "undo", "quit")}

    def begin(self) -> None:
        self.rules = self.setup.bundled_as or self.setup.title
        self.visit = Visit(self.setup)
        self.take_stock()

    def take_stock(self) -> None:
        self.score = len(self.visit.visited)
        if self.setup.goal and is_won(self.setup, self.visit.position):
            self.outcome = Outcome.WON

    def answer(self, command: str) -> Reply:
        """Several commands on a line are obeyed until one is refused, and give one reply."""
        clauses = parser.clauses(command)
        if len(clauses) == 1 or self.only_names_things(command):
            return self.obey(command)
        say: list[str] = []
        moves: tuple[str, ...] = ()
        for clause in clauses:
            reply = self.obey(clause)
            say, moves = [*say, *reply.say], moves + reply.moves
            if reply.kind is Kind.REFUSED or self.outcome:
                break
        return Reply(Kind.MOVE if moves else reply.kind, say, moves)

    def only_names_things(self, command: str) -> bool:
        """As in "take bone and oil can", or "go to Dr. Finch's Study"."""
        visit, noun = self.visit, parser.parse(command).noun
        meanings = handling.meanings(visit, noun, visit.in_sight() + visit.carrying())
        return noun in self.setup.room_named or (bool(meanings) and all(meanings))

    def obey(self, command: str) -> Reply:
        parsed = parser.parse(command)
        if parsed.verb not in ACTIONS:
            understood = parsed.verb and not parser.bare(parsed.noun)
            return tell(self.recite(parsed.verb)) if understood else self.puzzled(command)
        reply = ACTIONS[parsed.verb](self.visit, parsed)
        self.take_stock()
        return reply._replace(say=[*reply.say, *self.ending()]) if self.outcome else reply

    def recite(self, verb: str) -> list[str]:
        """The commands that only tell."""
        world, visit = self.setup, self.visit
        match verb:
            case "inventory":
                carried = [the(item) for item in visit.carrying()] or ["nothing"]
                return [f"You are carrying {listed(carried)}."]
            case "exits":
                return self.block(visit.position.room)
            case "rooms":
                known = (room for room in world.rooms if not world.goal or room in visit.visited)
                return [line for room in known for line in self.block(room)]
            case "map":
                from adventure.house.floorplan import draw

                return draw(world, visit.visited, visit.position.room)
            case "goal":
                return [*narration.purpose(world), f"You have seen {counted(self.score, 'room')}."]
        return self.look()

    def block(self, room: str) -> list[str]:
        return block(room, {d: exit.to for d, exit in self.setup.rooms[room].exits.items()})

    def puzzled(self, command: str) -> Reply:
        """A near miss gets a suggestion, and is never acted on."""
        visit, (first, _, rest) = self.visit, parser.bare(command).partition(" ")
        known = [*DIRECTIONS, *SUGGESTED.split()]
        if len(things := parser.matches(command, visit.names(visit.in_sight()))) == 1:
            guess = f"take {things[0]}"
        elif parser.matches(command, visit.scenery()):
            guess = f"examine {command}"
        elif (room := self.setup.room_named.get(parser.bare(command))) in visit.visited:
            guess = f"go to {room}"
        elif word := nearest(first, known):
            guess = word if word == first or word in DIRECTIONS else f"{word} {rest}".strip()
        else:
            return refuse(f"I don't understand {quoted(command)}. Type help for the commands.")
        return refuse(f"I don't understand {quoted(command)}. Did you mean {quoted(guess)}?")

    def look(self) -> list[str]:
        return self.visit.look()

    def ending(self) -> list[str]:
        return narration.ending(self.setup, self.visit.position)

    def opening(self) -> list[str]:
        return [*narration.purpose(self.setup), *self.look(), *self.ending()]

    def plain(self, reply: Reply) -> tuple[Sequence[str], Sequence[str]]:
        arrived = self.setup.goal and reply.shows_state and not self.outcome
        if arrived and (not reply.moves or reply.moves[-1] in DIRECTIONS):
            return (), [f"Exits: {', '.join(self.visit.room.exits) or 'none'}."]
        return (), ()

    def help(self) -> list[str]:
        return parser.help_lines()

    def hint(self) -> Hint:
        if not self.setup.goal:
            return Hint(None, "This world has no goal, so there is nothing to hint. Explore!")
        from adventure.house.search import Search

        search = Search(self.setup, self.visit.position, HINT_BUDGET)
        search.run(to_first_win=True)
        if moves := search.walkthrough():
            away = counted(len(moves), "move")
            return Hint(moves[0], f"Try: {moves[0]}. By the shortest way, the goal is {away} off.")
        if search.complete:
            return Hint(None, "The goal can no longer be met from here. You can undo.")
        return Hint(None, "This world is too large to search, so I do not know.")

    def moves(self) -> list[str]:
        visit = self.visit
        return [
            *(d for d in visit.room.exits if go(self.setup, visit.position, d)),
            *(f"take {item}" for item in visit.in_sight()),
            *(f"drop {item}" for item in visit.carrying()),
        ]

    def state(self) -> Json:
        visit = self.visit
        return {
            "room": visit.position.room,
            "exits": list(visit.room.exits),
            "items": visit.in_sight(),
            "carrying": visit.carrying(),
        }

    def describe(self) -> Json:
        return {"bundled_as": self.setup.bundled_as, "world": self.setup.describe()}
