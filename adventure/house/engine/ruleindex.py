"""Finding the few rules that may apply in a position, without testing them all.

Each rule is filed under one of its conditions: the one that the fewest other rules have. To find
the rules for a position, we list the facts that are true there, and look each of them up. Without
this, playing through a chain of 2,000 rules would take 4,000,000 tests.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from adventure.house.engine.reach import items_in
from adventure.house.engine.variables import Position, Variables
from adventure.house.facts import HERE, IN_HAND, PLAYER, Fact, carried, player_in


class RuleIndex:
    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self.filed: dict[Fact, list[int]] = defaultdict(list)  # These are the rules' numbers.
        self.unfiled: list[int] = []  # These rules have no condition that can be looked up.

        rules = variables.world.rules
        uses = Counter(fact for rule in rules for fact in rule.when)
        for rule in rules:
            conditions = [fact for fact in rule.when if can_be_looked_up(fact)]
            if conditions:
                # In a tie, a fact about the player's room is chosen, since False sorts first.
                rarest = min(conditions, key=lambda fact: (uses[fact], fact.variable != PLAYER))
                self.filed[rarest].append(rule.number)
            else:
                self.unfiled.append(rule.number)
        self.filed_bits = variables.bits_of(fact.variable for fact in self.filed)

    def candidates(self, position: Position) -> set[int]:
        """The numbers of the rules that may apply. No other rule can."""
        return self.look_up(self.likely_facts(position))

    def look_up(self, facts: Iterable[Fact]) -> set[int]:
        numbers = set(self.unfiled)
        for fact in facts:
            numbers.update(self.filed.get(fact, ()))
        return numbers

    def likely_facts(self, position: Position) -> list[Fact]:
        """Every true fact under which a rule can be filed, and some that are true no longer."""
        variables = self.variables
        facts = [player_in(position.room), *variables.first_facts]
        facts += [carried(item) for item in variables.world.starting_in.get(IN_HAND, ())]
        facts += [Fact(item, HERE) for item in items_in(variables, position, position.room)]
        facts += [Fact(name, value) for name, value in variables.changed(position, self.filed_bits)]
        return facts


def can_be_looked_up(fact: Fact) -> bool:
    """Facts such as "not lamp", "coins > 2" and "lamp in Cellar" are too many to list."""
    return not (fact.negated or fact.counter or fact.is_item_in_room or fact.holder)
