"""Actions that can never spoil a win, such as taking an item that will never have to be dropped.

The planner takes these at once, and does not try the game without them. A variable's *writers* are
the rules and events that can change it, and a fact is *wanted* by each rule that may need it. An
item is *droppable* if the search ever tries to drop it, and *losable* if an exit may spend it too.
"""

from collections import Counter

from adventure.house.engine.action import Action
from adventure.house.facts import IN_HAND, SET, Fact, carried, carried_in
from adventure.house.solver.model.relevance import NO_RULE
from adventure.house.solver.model.space import Space
from adventure.house.spellings import DIRECTIONS


class HarmlessActions:
    def __init__(self, space: Space) -> None:
        self.space = space
        self.world = space.world
        self.relevance = space.relevance
        self.lock_counts = Counter(key for _, _, exit in self.world.exits() for key in exit.keys)

    def includes(self, action: Action) -> bool:
        """Whether an action is harmless. It is never asked about a walk that changes nothing."""
        if action.rule:
            return not action.has_dice and all(self.is_gain(action, one) for one in action.effects)
        verb, _, item = action.move.partition(" ")
        if verb == "take" and self.world.items[item].light:
            return self.space.is_kept(item)  # A light that may be lost is safer where it lies.
        if verb == "take":
            return item not in self.space.droppable
        if verb in DIRECTIONS:  # So this walk spends a key.
            key = carried_in(action.needs)[0]
            return self.has_one_use(key)
        return False

    def has_one_use(self, key: str) -> bool:
        """Whether a key is good for nothing but the one exit that spends it."""
        held = carried(key)
        rooms = self.world.rooms.values()
        prevents_dark = any(room.dark and held.opposite() in room.dark for room in rooms)
        gives_light = self.world.items[key].light or prevents_dark
        is_for_rules = bool(self.relevance.wanted[held] - {NO_RULE})  # NO_RULE stands for the exit.
        is_for_goal = held in self.world.goal_facts
        can_move = key in self.space.droppable or bool(self.relevance.writers[key])
        has_other_use = gives_light or is_for_rules or is_for_goal or can_move
        return self.lock_counts[key] == 1 and not has_other_use

    def is_gain(self, action: Action, effect: Fact) -> bool:
        """Whether a rule's effect lasts, and stands in the way of nothing but the rule itself."""
        if effect.variable not in self.relevance.variables:
            return True
        # To be handed a light takes it from the room in which it was shining.
        if effect.value not in (SET, IN_HAND) or effect.item in self.world.lights:
            return False
        has_other_writers = len(self.relevance.writers[effect.variable]) > 1  # This rule is one.
        can_be_undone = has_other_writers or effect.item in self.space.losable
        hindered_rules = self.relevance.wanted.get(effect.opposite(), set()) - {action.name}
        return not can_be_undone and not hindered_rules
