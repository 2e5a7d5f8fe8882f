"""The graph that a search walks through: its points are positions, and its edges are moves.

It has only the moves that can matter, and those change only the variables that can matter. The
`relevance` knows which those are. A *change* is one result of an action, a *leg* is one move with
the position that it starts from, and a *way* is a list of legs.
"""

from collections.abc import Callable, Iterable
from copy import copy

from adventure.house.engine import reach
from adventure.house.engine.action import Action
from adventure.house.engine.built_in import WAIT
from adventure.house.engine.variables import Position
from adventure.house.facts import ANYWHERE, HERE, IN_HAND
from adventure.house.solver.budget import Budget
from adventure.house.solver.model.changes import Change, Leg, Way, changes_of
from adventure.house.solver.model.events import Events
from adventure.house.solver.model.findings import Drop
from adventure.house.solver.model.memo import Memo
from adventure.house.solver.model.relevance import Relevance
from adventure.house.solver.model.views import built_in_variables, rule_variables
from adventure.house.spellings import DIRECTIONS
from adventure.house.world import Rule

# An edge is a move, the position once the events have followed it, and the chance of both.
Edge = tuple[Change, Position, float]


class Space:
    def __init__(
        self, relevance: Relevance, start: Position | None = None, drops: Iterable[Drop] = ()
    ) -> None:
        """It has the drops that can help the player, and any further `drops`."""
        self.relevance = relevance
        self.machine = relevance.machine
        self.world = relevance.world
        self.start = start or relevance.start
        self.allows: Callable[[Leg], bool] | None = None  # If it is set, it bars some moves.

        self.drops = relevance.drops.union(drops)  # Each is an item, and a place to leave it.
        self.droppable = {item for item, _ in self.drops}
        spent_keys = {exit.keys[0] for _, _, exit in self.world.exits() if exit.spends}
        self.losable = self.droppable | spent_keys  # These items can leave the player's hands.
        lights = {name for name in self.world.lights if not self.world.items[name].switch}
        self.lasting_lights = [light for light in lights if self.is_kept(light)]
        self.spare_lights = lights - {fact.item for fact in relevance.wanted}  # Nothing tests them.

        # These three remember what can happen, for all the positions in which it is the same.
        for_built_in = built_in_variables(relevance, self.start, self.drops, self.spare_lights)
        for_rules = rule_variables(relevance, relevance.rules | relevance.avoided)
        self.built_in = Memo(self.built_in_changes, relevance, for_built_in)
        self.by_rules = Memo(self.rule_changes, relevance, for_rules)
        self.events = Events(relevance)

    def allowing(self, allows: Callable[[Leg], bool]) -> "Space":
        """The same space with only some of its moves."""
        space = copy(self)
        space.allows = allows
        return space

    def is_kept(self, item: str) -> bool:
        """Whether it stays in hand for good, once it is there."""
        return item not in self.losable and not self.relevance.writers[item]

    def edges(self, position: Position, budget: Budget) -> list[Edge]:
        """Each result of each move. Those of one move come one after another."""
        changes = self.built_in.at(position, budget) + self.by_rules.at(position, budget)
        if self.relevance.events:
            edges = self.with_events(position, changes, budget)
        else:
            edges = [(change, change.after(position), change.chance) for change in changes]
        if not self.allows:
            return edges
        return [
            (change, after, chance)
            for change, after, chance in edges
            if self.allows(Leg(position, change, chance))
        ]

    def with_events(self, position: Position, changes: list[Change], budget: Budget) -> list[Edge]:
        edges = []
        for change in changes:
            after = change.after(position)
            if after == position and not self.machine.is_always_a_move(change.action):
                continue  # A rule that changes nothing is no move, so no time passes.
            for room, flipped, chance in self.events.results.at(after, budget):
                end = Position(room, after.things ^ flipped)  # `^` flips the bits that change.
                edges.append((change, end, change.chance * chance))
        return edges

    def built_in_changes(self, position: Position, budget: Budget) -> list[Change]:
        moves = self.built_in_moves(position)
        # With "wait" first, a way that has time to kill waits, and does not walk to and fro.
        moves.sort(key=lambda move: move != WAIT.move)
        useful = (move for move in moves if self.can_help(position, move))
        actions = (self.machine.action_for(position, move) for move in useful)
        return self.changes(position, [one for one in actions if one and not one.rule], budget)

    def rule_changes(self, position: Position, budget: Budget) -> list[Change]:
        actions = self.machine.successors(position, built_in_moves=()).values()
        useful = [one for one in actions if one.rule and one.rule.number in self.relevance.rules]
        return self.changes(position, useful, budget)

    def changes(self, position: Position, actions: list[Action], budget: Budget) -> list[Change]:
        found = [one for action in actions for one in changes_of(self.relevance, position, action)]
        budget.spend(1 + len(found) // 2)  # Two changes take about the memory of a position.
        return found

    def built_in_moves(self, position: Position) -> list[str]:
        in_sight = reach.in_sight(self.machine.variables, position)
        return self.machine.built_in_moves(position, in_sight)

    def can_help(self, position: Position, move: str) -> bool:
        """Whether a built-in move can change anything that matters."""
        verb, _, item = move.partition(" ")
        if verb in ("drop", "put"):
            action = self.machine.possible_actions(position.room, move)[0]
            item, place, _ = action.effects[0]  # Its first effect says where the item goes.
            place = position.room if place == HERE else place
            return (item, place) in self.drops or (item, ANYWHERE) in self.drops
        if verb == "take":
            return item in self.relevance.variables and not self.is_needless_light(position, item)
        if verb == "wait":
            return bool(self.relevance.events)
        return verb in DIRECTIONS or move in self.relevance.thing_actions

    def is_needless_light(self, position: Position, item: str) -> bool:
        """A spare light is of no use to a player who holds one that cannot be lost."""
        places = (self.machine.variables.value(position, one) for one in self.lasting_lights)
        return item in self.spare_lights and IN_HAND in places

    def commands(self, way: Way) -> list[str]:
        """What a player types to follow a way."""
        return [self.command(leg.start, leg.change.action) for leg in way]

    def command(self, position: Position, action: Action) -> str:
        """A command that sets off the action, whatever values the ignored variables have."""
        if not action.rule:
            return action.move
        moves = self.machine.successors(position, self.built_in_moves(position))
        command = next(move for move in moves if moves[move] is action)
        sure_phrase = self.relevance.sure_phrases.get(action.rule.number, command)
        if sure_phrase != command and self.may_be_taken_over(command, action.rule):
            return sure_phrase
        return command

    def may_be_taken_over(self, command: str, rule: Rule) -> bool:
        """Whether an earlier rule for the command tests something that the search has ignored.

        Say that "ring bell" is refused while the cat is here, and that "pull rope" never is. The
        search has not followed the cat, so only "pull rope" is sure to work in a real game.
        """
        rules = self.relevance.rivals.rules_for(command)
        tested = {fact.variable for one in rules if one.number < rule.number for fact in one.when}
        return not tested.issubset(self.relevance.variables)
