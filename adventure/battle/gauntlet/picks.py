"""The coach at forks and camps. It tries each choice out in a few rounds of practice.

Practice has dice of its own, the same every time, so it tells nothing about the rolls to come.
"""

from functools import lru_cache
from statistics import fmean

from adventure.battle.gauntlet.catalogue import Enemy, read_enemy
from adventure.battle.gauntlet.coach import best_plan, worth
from adventure.battle.gauntlet.fight import Arena, end_round, new_fight, new_round
from adventure.battle.gauntlet.run import BOSS_STOP, Road, Run, camped, has_room, moves

# Three bouts of four rolls. The faces, and pairs, come about as often as with real dice.
BOUTS = (
    ((1, 4, 6, 3), (2, 2, 5, 6), (3, 5, 6, 1), (4, 4, 1, 5)),
    ((5, 5, 2, 3), (6, 3, 1, 2), (4, 2, 6, 4), (3, 3, 1, 6)),
    ((2, 3, 4, 2), (6, 6, 4, 1), (1, 1, 5, 4), (5, 3, 2, 5)),
)
DUMMY = read_enemy("dummy", {"hp": 100, "does": ["hit 9", "hit 16", "wait", "hit 13"]})
PRACTICE_HP = 100  # With this much, nobody dies in practice.
PRACTICE_BEAM = 2  # A pick tries some two hundred rolls, so each gets only a glance.
SAFE_HP = 0.35  # With less than this share of all hp, the hero always rests.


@lru_cache(maxsize=4096)
def practice_cost(arena: Arena) -> float:
    """The hp that this fight costs in practice, with a guess for what is left of it at the end."""
    costs = []
    for bout in BOUTS:
        fight = new_fight(arena, PRACTICE_HP)
        for roll in bout:
            plan = best_plan(arena, new_round(fight, roll[: arena.dice]), PRACTICE_BEAM)
            fight = end_round(arena, plan.fight)
            if fight.is_over:
                break
        costs.append(PRACTICE_HP - worth(arena, fight))
    return fmean(costs)


def cost_against(run: Run, enemy: Enemy) -> float:
    return practice_cost(Arena(run.hero._replace(hp=PRACTICE_HP), enemy, run.dice))


def gain(run: Run, move: str) -> float:
    """The hp that a move at camp may save in each later fight."""
    enemy = run.boss if run.stop == BOSS_STOP - 1 else DUMMY
    return cost_against(run, enemy) - cost_against(camped(run, move), enemy)


def weakest_piece(run: Run) -> str:
    """The piece that is missed least. To save time, it is the only one that loot may replace."""
    gear = run.hero.gear

    def cost_without(slot: int) -> float:
        hero = run.hero._replace(gear=gear[:slot] + gear[slot + 1 :])
        return cost_against(run._replace(hero=hero), DUMMY)

    return gear[min(range(len(gear)), key=cost_without)].name


def takes(run: Run) -> list[str]:
    return [
        f"take {new.name}" if has_room(run, new) else f"take {new.name} for {weakest_piece(run)}"
        for new in run.roads[0].loot
    ]


def fights_left(run: Run) -> int:
    """The boss counts as two."""
    return BOSS_STOP - run.stop + 1


def best_at_camp(run: Run) -> str:
    """Rest is best when it heals more than any gear would save in the fights that are left."""
    upgrades = [move for move in moves(run) if move.startswith("upgrade")]
    gains = {move: gain(run, move) for move in takes(run) + upgrades}
    best = max(gains, key=lambda move: gains[move])
    healing = camped(run, "rest").hp - run.hp
    # Healing counts in full at half hp, and for nothing at full hp.
    need = 2 * (1 - run.hp / run.hero.hp)
    if run.hp < SAFE_HP * run.hero.hp or healing * need > gains[best] * fights_left(run):
        return "rest"
    return best


def best_road(run: Run) -> Road:
    """Set what each fight costs against what its best loot saves in the fights after it."""

    def profit(road: Road) -> float:
        there = run._replace(roads=(road,))
        cost = cost_against(run, road.enemy)
        if not road.loot or run.hp - cost + run.terms.recovery < SAFE_HP * run.hero.hp:
            return -cost  # The hero would have to rest, and leave the loot.
        saving = max(0, *(gain(there, move) for move in takes(there)))
        # Only half counts, since the other road's camp would offer upgrades too.
        return saving * fights_left(run) / 2 - cost

    return max(run.roads, key=profit)
