"""Searching a world's positions for the shortest win, and for ways of making it unwinnable."""

from array import array
from collections.abc import Callable, Iterator

from adventure.house.position import Position, go, in_sight, is_won, take
from adventure.house.world import World

BUDGET = 1_000_000  # positions, which keeps a search under 500 MB
REPORT_EVERY = 5_000


class Search:
    """Breadth first, so the first way found to any position is a shortest one."""

    def __init__(self, world: World, start: Position, budget: int = BUDGET) -> None:
        self.world, self.budget = world, budget
        self.positions = [start]
        self.parents, self.last_moves = array("i", [0]), [""]
        self.sources, self.targets = array("i"), array("i")  # every move between positions
        self.wins: list[int] = []
        self.complete = False

        locks = [exit for _, _, exit in world.exits() if exit.needs]
        self.needed = {exit.needs for exit in locks} | set(
            world.goal.carrying if world.goal else ()
        )
        self.lasting_lights = world.lights - {exit.needs for exit in locks if exit.spends}
        homes = {world.items[item].room for item in self.needed}
        homes |= {room for room, item in start.things.dropped if item in self.needed}
        self.needs_light = any(world.rooms[room].dark for room in homes)

    def steps(self, position: Position) -> Iterator[tuple[str, Position]]:
        """The moves that can matter. Dropping never helps, and one good lamp is enough."""
        world = self.world
        for direction in world.rooms[position.room].exits:
            if after := go(world, position, direction):
                yield direction, after
        for item in in_sight(world, position):
            if item in self.needed or (item in world.lights and self.wants_light(position)):
                yield f"take {item}", take(position, item)

    def wants_light(self, position: Position) -> bool:
        return self.needs_light and self.lasting_lights.isdisjoint(position.things.carrying)

    def run(self, to_first_win: bool, progress: Callable[[int], None] | None = None) -> None:
        numbers, spent = {self.positions[0]: 0}, 0
        for number, position in enumerate(self.positions):  # which grows as it is walked
            if progress and number % REPORT_EVERY == 0:
                progress(number)
            if is_won(self.world, position):
                self.wins.append(number)
                if to_first_win:
                    return
                continue
            for move, after in self.steps(position):
                if after not in numbers:
                    numbers[after] = len(self.positions)
                    self.positions.append(after)
                    self.parents.append(number)
                    self.last_moves.append(move)
                    # New sets of things take memory of their own.
                    spent += (
                        1 if after.things is position.things else 3 + len(after.things.taken) // 2
                    )
                    if spent > self.budget:
                        return
                self.sources.append(number)
                self.targets.append(numbers[after])
        self.complete = True

    def moves_to(self, number: int) -> list[str]:
        moves = []
        while number:
            moves.append(self.last_moves[number])
            number = self.parents[number]
        return moves[::-1]

    def walkthrough(self) -> list[str] | None:
        return self.moves_to(self.wins[0]) if self.wins else None

    def dead_end(self) -> list[str] | None:
        """The shortest way to a position from which no win can be reached."""
        if not self.complete or not self.wins:
            return None
        # Chain together the moves into each position: a list for each would double the memory.
        latest, earlier = array("i", [-1]) * len(self.positions), array("i")
        for move, target in enumerate(self.targets):
            earlier.append(latest[target])
            latest[target] = move
        hopeful, queue = bytearray(len(self.positions)), list(self.wins)
        while queue:
            number = queue.pop()
            if not hopeful[number]:
                hopeful[number], move = True, latest[number]
                while move >= 0:
                    queue.append(self.sources[move])
                    move = earlier[move]
        lost = hopeful.find(0)
        return None if lost < 0 else self.moves_to(lost)
