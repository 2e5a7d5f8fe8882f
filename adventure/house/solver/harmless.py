"""Actions that can never spoil a win, such as taking an item that will never have to be dropped.

The planner takes these at once, and does not try the game without them.
"""

from collections import Counter

from adventure.house.engine.action import Action
from adventure.house.facts import IN_HAND, SET, carried, carried_in
from adventure.house.solver.model.space import Space
from adventure.house.spellings import DIRECTIONS


class HarmlessActions:
    def __init__(self, space: Space) -> None:
        self.space = space
        self.world = space.world
        self.relevance = space.relevance
        self.lock_counts = Counter(key for _, _, exit in self.world.exits() for key in exit.keys)

    def includes(self, action: Action) -> bool:
        """The action must change more than the room. So if it passes an exit, it spends a key."""
        if action.rule:
            return not action.has_dice and self.only_gains(action)
        verb, _, item = action.move.partition(" ")
        if verb == "take" and self.world.items[item].light:
            return self.space.is_kept(item)  # A light that may be lost is safer where it lies.
        if verb == "take":
            return item not in self.space.droppable
        return verb in DIRECTIONS and self.has_one_use(key=carried_in(action.needs)[0])

    def has_one_use(self, key: str) -> bool:
        """Whether a key is good for nothing but the one exit that spends it."""
        held = carried(key)
        rooms = self.world.rooms.values()
        prevents_dark = any(room.dark and held.opposite() in room.dark for room in rooms)
        is_for_rules = len(self.relevance.wanted[held]) > 1 or held in self.world.goal_facts
        can_move = key in self.space.droppable or self.relevance.writers[key]
        has_other_use = self.world.items[key].light or prevents_dark or is_for_rules or can_move
        return self.lock_counts[key] == 1 and not has_other_use

    def only_gains(self, action: Action) -> bool:
        """Whether a rule's effects last, and stand in the way of nothing but the rule itself."""
        for effect in action.effects:
            if effect.variable not in self.relevance.variables:
                continue
            is_gain = effect.value in (SET, IN_HAND) and effect.item not in self.world.lights
            writers = self.relevance.writers[effect.variable]
            can_be_undone = len(writers) > 1 or effect.item in self.space.losable
            hindered_rules = self.relevance.wanted.get(effect.opposite(), set()) - {action.name}
            if not is_gain or can_be_undone or hindered_rules:
                return False
        return True
