"""The coach between fights: which road to take, and then whether to take loot, upgrade or rest.

It tries each choice out in a few short practice fights, whose *cost* is the hp that they take.
Practice has rolls of its own, the same every time, so it tells nothing about the dice to come.
"""

from functools import lru_cache
from statistics import fmean

from adventure.battle.gauntlet.catalogue import Enemy, Hero, read_enemy
from adventure.battle.gauntlet.coach.search import best_plan, worth
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import new_fight, start_round
from adventure.battle.gauntlet.roads import BOSS_STOP, Road
from adventure.battle.gauntlet.run import Run, camped, moves

# There are three fights of four rolls. Faces and pairs come about as often as with real dice.
PRACTICE_ROLLS = (
    ((1, 4, 6, 3), (2, 2, 5, 6), (3, 5, 6, 1), (4, 4, 1, 5)),
    ((5, 5, 2, 3), (6, 3, 1, 2), (4, 2, 6, 4), (3, 3, 1, 6)),
    ((2, 3, 4, 2), (6, 6, 4, 1), (1, 1, 5, 4), (5, 3, 2, 5)),
)
TYPICAL_ENEMY = read_enemy("dummy", {"hp": 100, "does": ["hit 9", "hit 16", "wait", "hit 13"]})
PRACTICE_HP = 100  # With this much, nobody dies in practice.
PRACTICE_BEAM = 2  # A search keeps only this many positions, as one hint plays some 200 rolls.
SAFE_SHARE = 0.35  # With less than this share of all hp, the hero always rests.


# One hint asks for the same costs many times. Without the cache, it can take over half a second.
@lru_cache(maxsize=4096)
def practice_cost(hero: Hero, enemy: Enemy, roll_size: int) -> float:
    """The hp that a fight costs, with a guess for what is left of it after the four rounds."""
    costs = []
    for rolls in PRACTICE_ROLLS:
        fight = new_fight(hero._replace(hp=PRACTICE_HP), enemy, roll_size, PRACTICE_HP)
        for roll in rolls:
            plan = best_plan(start_round(fight, roll[:roll_size]), PRACTICE_BEAM)
            fight = end_round(plan.fight)
            if fight.is_over:
                break
        costs.append(PRACTICE_HP - worth(fight))
    return fmean(costs)


def cost_against(run: Run, enemy: Enemy) -> float:
    return practice_cost(run.hero, enemy, run.roll_size)


def saving(run: Run, move: str) -> float:
    """The hp that a move at camp may save in all the fights that are left."""
    enemy = run.boss if run.stop == BOSS_STOP - 1 else TYPICAL_ENEMY
    fights_left = BOSS_STOP - run.stop + 1  # The boss counts as two.
    return (cost_against(run, enemy) - cost_against(camped(run, move), enemy)) * fights_left


def weakest_piece(run: Run) -> str:
    """The name of the piece that the hero would miss least."""
    costs = {}
    for piece in run.hero.gear:
        others = tuple(other for other in run.hero.gear if other != piece)
        without = run.hero._replace(gear=others)
        costs[piece.name] = practice_cost(without, TYPICAL_ENEMY, run.roll_size)
    return min(costs, key=lambda name: costs[name])


def ways_to_take_loot(run: Run) -> list[str]:
    """To save time, loot is only tried in place of the weakest piece."""
    return [
        f"take {new.name}" if run.has_room_for(new) else f"take {new.name} for {weakest_piece(run)}"
        for new in run.loot
    ]


def best_at_camp(run: Run) -> str:
    """Rest is best when it heals more than any gear would save."""
    if run.hp < SAFE_SHARE * run.hero.hp:
        return "rest"
    upgrades = [move for move in moves(run) if move.startswith("upgrade")]
    best = max(ways_to_take_loot(run) + upgrades, key=lambda move: saving(run, move))
    healing = camped(run, "rest").hp - run.hp
    need = 2 * (1 - run.hp / run.hero.hp)  # Healing counts in full at half hp, and not at full hp.
    return "rest" if healing * need > saving(run, best) else best


def road_worth(run: Run, road: Road) -> float:
    """What a road's best loot saves in the later fights, less what its own fight costs."""
    cost = cost_against(run, road.enemy)
    hp_after = run.hp - cost + run.difficulty.recovery
    if not road.loot or hp_after < SAFE_SHARE * run.hero.hp:
        return -cost  # The hero would have to rest, and leave the loot.
    at_camp = run._replace(roads=(road,))
    savings = [saving(at_camp, move) for move in ways_to_take_loot(at_camp)]
    # Only half of it counts, since the other road's camp would offer upgrades too.
    return max(0, *savings) / 2 - cost
