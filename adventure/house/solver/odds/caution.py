"""Ways through a world with dice that take no needless risk.

Such a way can show the best chance without a search of every position. If a fight cannot be
avoided, no play can do better than that fight's odds with all the gear that can be had before it.
So a way that takes no other risk is the best that there is.

A *leg* is one move with its chance, and a *way* is a list of legs. *Gear* is weapons and armour.
"""

from math import prod

from adventure.fights.aftermath import win_chance
from adventure.fights.fighters import Fighter
from adventure.house.engine.combat import can_end, fighters, hero_with, is_gear_all_gain
from adventure.house.facts import HP
from adventure.house.solver.inferences import WON
from adventure.house.solver.model.changes import Leg, Way, chance_of
from adventure.house.solver.model.space import Space
from adventure.house.solver.relaxed import Relaxed

ROUNDING = 1e-12  # Two chances that differ by a smaller share than this are the same.


class Caution:
    def __init__(self, space: Space) -> None:
        self.space = space
        world = space.world
        self.best_heroes: dict[str, Fighter] = {}  # The player, at their best for each enemy.
        self.unavoidable: list[str] = []
        relaxed = Relaxed(space.machine)
        for enemy in world.enemies:
            # This finds all that could be had without that fight, and perhaps more. If even so
            # there is no win, the fight cannot be avoided.
            reached = relaxed.reach(space.start, without=f"attack {enemy}")
            gear = [item.name for item in world.gear if item.in_use in reached]
            self.best_heroes[enemy] = hero_with(world, gear, world.counters[HP].max)
            if WON not in reached:
                self.unavoidable.append(enemy)

    def safer_spaces(self) -> list[Space]:
        """Two smaller games to try first. One has only careful moves, and one only armed ones."""
        tests = [self.is_careful, self.is_armed] if self.space.world.enemies else [self.is_careful]
        return [self.space.allowing(test) for test in tests]

    def best_odds(self, enemy: str) -> float:
        """No fight has better odds. If they cannot be worked out, 1 is a safe answer to that."""
        sides = self.best_heroes[enemy], self.space.world.enemies[enemy]
        return win_chance(*sides) if can_end(*sides) else 1.0

    def is_best(self, way: Way) -> bool:
        """Whether no play can have a better chance than this way has."""
        ceiling = 1.0
        if is_gear_all_gain(self.space.world):  # If not, some hero may do better with less gear.
            ceiling = prod(map(self.best_odds, self.unavoidable))
        return chance_of(way) >= ceiling * (1 - ROUNDING)

    def is_armed(self, leg: Leg) -> bool:
        """A move fails this test only if it begins a risky fight without the best gear."""
        action = leg.change.action
        if not action.is_fight or leg.chance == 1:
            return True
        hero, _ = fighters(self.space.machine.variables, leg.start, action.thing)
        best = self.best_heroes[action.thing]
        return (hero.attack, hero.defense) == (best.attack, best.defense)

    def is_careful(self, leg: Leg) -> bool:
        """Whether a move needs no luck, or begins an unavoidable fight with the best gear."""
        action = leg.change.action
        is_needed = action.is_fight and action.thing in self.unavoidable
        return leg.chance == 1 or (is_needed and self.is_armed(leg))
