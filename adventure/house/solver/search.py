"""Searching every position that matters: for the shortest win, each ending and dead ends."""

from array import array
from collections.abc import Callable

from adventure.core.rules import Outcome
from adventure.house.position import Position, outcome
from adventure.house.relevance import Relevance

BUDGET = 1_000_000  # positions of a small world, which keeps a search under 500 MB


class Search:
    """Breadth first, so the first way found to any position is a shortest one."""

    def __init__(self, relevance: Relevance, budget: int = BUDGET) -> None:
        self.relevance, self.world, self.budget = relevance, relevance.world, budget
        self.positions = [relevance.start]
        self.parents, self.last_moves = array("i", [0]), [""]
        self.sources, self.targets = array("i"), array("i")  # every move between positions
        self.ends: dict[Outcome, list[int]] = {"won": [], "lost": []}
        self.endings: dict[int, tuple[int, str]] = {}  # by rule: from which position, and how
        self.obeyed: set[int] = set()  # the rules that have changed something
        self.complete = False

    def run(self, to_first_win: bool, progress: Callable[[int], None] | None = None) -> None:
        numbers, spent, commands = {self.positions[0]: 0}, 0, dict[str, str]()
        for number, position in enumerate(self.positions):  # which grows as it is walked
            if progress:
                progress(number)
            if ending := outcome(self.world, position):
                self.ends[ending].append(number)
                if to_first_win and ending == "won":
                    return
                continue
            for move, after, rule in self.relevance.steps(position):
                if rule:
                    self.obeyed.add(rule.number)
                    if rule.end:
                        self.endings.setdefault(rule.number, (number, move))
                if after not in numbers:
                    numbers[after] = len(self.positions)
                    self.positions.append(after)
                    self.parents.append(number)
                    self.last_moves.append(commands.setdefault(move, move))  # one copy of each
                    spent += 1 if after[1:] == position[1:] else weight(after)
                self.sources.append(number)
                self.targets.append(numbers[after])
            if spent > self.budget or len(self.sources) > 12 * self.budget:
                return
        self.complete = True

    def moves_to(self, number: int) -> list[str]:
        moves = []
        while number:
            moves.append(self.last_moves[number])
            number = self.parents[number]
        return moves[::-1]

    def walkthrough(self) -> list[str] | None:
        return self.moves_to(self.ends["won"][0]) if self.ends["won"] else None

    def dead_end(self) -> list[str] | None:
        """The shortest way to a position in which the game goes on, but cannot be won."""
        if not self.complete or not self.ends["won"]:
            return None
        # Chain together the moves into each position: a list for each would double the memory.
        latest, earlier = array("i", [-1]) * len(self.positions), array("i")
        for move, target in enumerate(self.targets):
            earlier.append(latest[target])
            latest[target] = move
        hopeful, queue = bytearray(len(self.positions)), list(self.ends["won"])
        while queue:
            number = queue.pop()
            if not hopeful[number]:
                hopeful[number], move = True, latest[number]
                while move >= 0:
                    queue.append(self.sources[move])
                    move = earlier[move]
        for number in self.ends["lost"]:  # where the game is over, which is no dead end
            hopeful[number] = True
        lost = hopeful.find(0)
        return None if lost < 0 else self.moves_to(lost)


def weight(position: Position) -> int:
    """New sets of things take memory of their own."""
    bits = (
        position.carrying.bit_length() + position.moved.bit_length() + position.flags.bit_length()
    )
    piles = sum(100 + items.bit_length() // 8 for _, items in position.dropped)
    return 2 + (piles + (bits + position.opened.bit_length()) // 8) // 200
