"""The coach in a fight: the best way to place the dice that are on the table.

It places one die in every way, then a second after each of those, and so on. Each position is
judged by ending the round there, which is exact, and by a rule of thumb for the rounds after it.
Only the most promising positions go on to the next die, which is called a *beam search*.
"""

from statistics import fmean
from typing import NamedTuple

from adventure.battle.gauntlet.catalogue import FACES
from adventure.battle.gauntlet.fight import (
    CLEAN_KILL,
    NO_SLOT,
    Arena,
    Fight,
    Placement,
    blow,
    end_round,
    picked_up,
    place,
    placements,
    with_dice,
)

BEAM = 150  # So many positions go on to the next die. Most hands never give that many.
REROLL_BEAM = 10  # Weighing the rerolls takes many searches, so each is narrower.
DEATH = -1000.0  # This is the worth of dying, which is below that of any other position.
LOAN = 100  # This is more hp than a blow takes.
ROUNDING = 0.01  # Worths that are closer than this count as equal.

# The rule of thumb. These numbers were chosen by playing many runs.
DIE_DAMAGE = 5  # A die does about this much damage.
DIE_HP = 1.5  # A die that is still in the hand is worth about this much hp.
REROLL_DICE = 0.4  # A reroll that has been saved is worth about this much of a die.
ROUND_HP = 1.3  # Each further round costs about this much hp, for each die in a roll.
HITS_A_ROUND = 2  # Might adds to about this many hits in a round.
BLOCK_USED = 0.7  # About this share of the block that a round starts with saves hp.


class Plan(NamedTuple):
    worth: float
    steps: tuple[Placement, ...]
    fight: Fight  # This is the position after the steps, before the round is ended.


class Reroll(NamedTuple):
    die: int
    hopes: list[int]  # These faces would do better than the die does now.


def worth(arena: Arena, fight: Fight) -> float:
    """Between two rounds: a guess at the hp that the hero will have when the fight is won."""
    if fight.hp <= 0:
        return DEATH - fight.enemy_hp
    if fight.enemy_hp <= 0:
        return fight.hp + (CLEAN_KILL if fight.enemy_hp == 0 else 0)
    # All else is counted in dice: one for three pips loaded, and two for a doubled hit to come.
    spare_dice = len(fight.dice) + sum(fight.loads) / 3 + 2 * fight.is_doubled
    spare_dice += REROLL_DICE * (fight.rerolls - 1)
    # A trick or a jam costs half a die, and using up a piece that works once costs two.
    spare_dice -= (len(fight.tricks) + (fight.jammed != NO_SLOT)) / 2
    spare_dice -= 2 * fight.uses.count(0)
    to_deal = max(1, fight.enemy_hp + fight.guard - DIE_DAMAGE * spare_dice)
    pace = DIE_DAMAGE * arena.dice + fight.poison + HITS_A_ROUND * fight.might
    rounds_left = to_deal / pace + 1 / 2  # On average, half of the last round is wasted.
    saved = BLOCK_USED * min(fight.block, blow(arena, fight)) if fight.block else 0
    return fight.hp + saved - rounds_left * ROUND_HP * arena.dice


def judged(arena: Arena, fight: Fight, steps: tuple[Placement, ...] = ()) -> Plan:
    return Plan(worth(arena, end_round(arena, fight)), steps, fight)


def promise(arena: Arena, plan: Plan) -> float:
    """How good a plan may yet become. If stopping here would be fatal, it is lent some hp."""
    so_far = plan.worth
    if so_far <= DEATH:
        so_far = judged(arena, plan.fight._replace(hp=plan.fight.hp + LOAN)).worth - LOAN
    return so_far + DIE_HP * len(plan.fight.dice)


def best_plan(arena: Arena, fight: Fight, beam: int = BEAM) -> Plan:
    best = judged(arena, fight)
    plans = [] if fight.is_over else [best]
    while plans:
        longer: dict[Fight, Plan] = {}  # Two orders that lead to one position are one plan.
        for plan in plans:
            for step in placements(arena, plan.fight):
                after = place(arena, plan.fight, step)
                if after not in longer:
                    longer[after] = judged(arena, after, (*plan.steps, step))
        best = max([best, *longer.values()], key=lambda plan: plan.worth)
        unfinished = [plan for plan in longer.values() if not plan.fight.is_over]
        plans = sorted(unfinished, key=lambda plan: -promise(arena, plan))[:beam]
    return best


def best_reroll(arena: Arena, fight: Fight, plan: Plan) -> Reroll | None:
    """The die, if any, that is better rolled again than used as in the plan.

    For each die, place the others as well as they go, and then try all six faces in what is left.
    A real reroll comes before the others are placed, so it is worth at least that much.
    """
    best, to_beat = None, plan.worth
    for die in dict.fromkeys(fight.dice if fight.rerolls else ()):
        rest = best_plan(arena, picked_up(fight, die), REROLL_BEAM).fight
        worths = {face: best_plan(arena, with_dice(rest, [face])).worth for face in FACES}
        if (mean := fmean(worths.values())) > to_beat + ROUNDING:
            hopes = [face for face in FACES if worths[face] > plan.worth + ROUNDING]
            best, to_beat = Reroll(die, hopes), mean
    return best
