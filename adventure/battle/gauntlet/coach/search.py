"""The coach in a fight: the best way to place the dice that are in the hand.

It places one die in every way, then a second after each of those, and so on. Each position is
judged by ending the round there, which is exact, and by a rule of thumb for the rounds after it.
Only the most promising positions go on to the next die, which is called a *beam search*.
"""

from statistics import fmean
from typing import NamedTuple

from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import CLEAN_KILL, FACES, Fight
from adventure.battle.gauntlet.placing import move_for, place, placements

BEAM = 150  # So many positions go on to the next die. Most hands never give that many.
REROLL_BEAM = 10  # Weighing the rerolls takes many searches, so each is narrower.
DEATH = -1000.0  # This is the worth of dying, which is below that of any other position.
SPARE_HP = 100  # This is more hp than any blow takes.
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
    moves: tuple[str, ...]
    fight: Fight  # This is the position after the moves, before the round is ended.

    @property
    def text(self) -> str:
        return ", ".join(self.moves) or "end at once"


class Reroll(NamedTuple):
    die: int
    hopes: list[int]  # These faces would do better than the die does now.


def worth(fight: Fight) -> float:
    """Between two rounds: a guess at the hp that the hero will have when the fight is won."""
    if fight.hp <= 0:
        return DEATH - fight.enemy_hp  # Of two deaths, the one that hurt the enemy more is better.
    if fight.enemy_hp <= 0:
        return fight.hp + (CLEAN_KILL if fight.enemy_hp == 0 else 0)
    to_deal = max(1, fight.enemy_hp + fight.guard - DIE_DAMAGE * dice_ahead(fight))
    dealt_a_round = DIE_DAMAGE * fight.roll_size + fight.poison + HITS_A_ROUND * fight.might
    rounds_left = to_deal / dealt_a_round + 1 / 2  # On average, half of the last round is wasted.
    saved = BLOCK_USED * min(fight.block, fight.blow)
    return fight.hp + saved - rounds_left * ROUND_HP * fight.roll_size


def dice_ahead(fight: Fight) -> float:
    """The hero's other advantages and setbacks, all counted in dice."""
    # Three pips that wait on a piece are worth one die, and a doubled hit is worth two.
    dice = len(fight.dice) + sum(fight.loads) / 3 + (2 if fight.is_doubled else 0)
    dice += REROLL_DICE * (fight.rerolls - 1)  # Every round has one reroll anyway.
    # A spoilt roll or a jam costs half a die, and using up a piece that works once costs two.
    jams = 0 if fight.jammed is None else 1
    return dice - (len(fight.tricks) + jams) / 2 - 2 * fight.uses.count(0)


def judged(fight: Fight, moves: tuple[str, ...] = ()) -> Plan:
    """The plan of ending the round in this position."""
    return Plan(worth(end_round(fight)), moves, fight)


def promise(plan: Plan) -> float:
    """How good a plan may yet become, once more dice have been placed."""
    so_far = plan.worth
    if so_far <= DEATH:
        # A later die may still save the hero, so judge the plan as if hp could go below 0.
        with_spare_hp = plan.fight._replace(hp=plan.fight.hp + SPARE_HP)
        so_far = judged(with_spare_hp).worth - SPARE_HP
    return so_far + DIE_HP * len(plan.fight.dice)


def best_plan(fight: Fight, beam: int = BEAM) -> Plan:
    """The best moves for the rest of this round. `beam` positions go on to each next die."""
    best = judged(fight)
    plans = [] if fight.is_over else [best]
    while plans:
        longer = one_die_longer(plans)
        best = max([best, *longer], key=lambda plan: plan.worth)
        unfinished = [plan for plan in longer if not plan.fight.is_over]
        plans = sorted(unfinished, key=promise, reverse=True)[:beam]
    return best


def one_die_longer(plans: list[Plan]) -> list[Plan]:
    """Every way to go on. If two orders of moves lead to one position, only the first is kept."""
    longer: dict[Fight, Plan] = {}
    for plan in plans:
        for placement in placements(plan.fight):
            after = place(plan.fight, placement.slot, placement.die)
            if after not in longer:
                longer[after] = judged(after, (*plan.moves, move_for(after, placement)))
    return list(longer.values())


def best_reroll(fight: Fight, plan: Plan) -> Reroll | None:
    """The die, if any, that is better rolled again than used as in the plan.

    For each die, place the others as well as they go, and then try all six faces in what is left.
    A real reroll comes before the others are placed, so it is worth at least that much.
    """
    if not fight.rerolls:
        return None
    best = None
    to_beat = plan.worth
    for die in sorted(set(fight.dice)):
        others_placed = best_plan(fight.rerolling(die), REROLL_BEAM).fight
        worths = {face: best_plan(others_placed.with_dice([face])).worth for face in FACES}
        mean = fmean(worths.values())
        if mean > to_beat + ROUNDING:
            hopes = [face for face in FACES if worths[face] > plan.worth + ROUNDING]
            best = Reroll(die, hopes)
            to_beat = mean
    return best
