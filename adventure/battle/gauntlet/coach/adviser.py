"""Hints in the gauntlet. search.py and practice.py choose the move, and this gives the reason."""

from collections.abc import Sequence

from adventure.battle.gauntlet import results
from adventure.battle.gauntlet.coach import practice
from adventure.battle.gauntlet.coach.lesson import lesson_for
from adventure.battle.gauntlet.coach.search import DEATH, best_plan, best_reroll
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.run import Run
from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.core.text import listed


class GauntletAdviser(Adviser[Run]):
    def hint(self, state: Run) -> Hint:
        if state.phase == "fight":
            return fight_hint(state.fight)
        return fork_hint(state) if state.phase == "fork" else camp_hint(state)

    def lesson(self, state: Run, past: Sequence[tuple[Run, Step]]) -> list[str]:
        return lesson_for(state, past)


def fight_hint(fight: Fight) -> Hint:
    plan = best_plan(fight)
    is_doomed = plan.worth <= DEATH
    reroll = best_reroll(fight, plan)
    if reroll:
        hopes = listed(map(str, reroll.hopes), "or")
        why = "these dice cannot save you" if is_doomed else f"a {hopes} would do more"
        return Hint(f"reroll {reroll.die}", f"Reroll the {reroll.die}: {why}.")
    move = plan.moves[0] if plan.moves else "end"
    if is_doomed:
        return Hint(move, "I find no way to live through this round.")
    if move == "end":
        return Hint(move, f"End the round: {results.of_ending(fight)}.")
    result = results.of_round(fight, plan.fight)
    return Hint(move, f"{reason(fight, plan.fight)}. Play {plan.text}, to {result}.")


def reason(now: Fight, planned: Fight) -> str:
    """The main point of a plan, from the fight before its moves and after them."""
    enemy_hp = end_round(planned).enemy_hp
    if enemy_hp <= 0:
        return "Make a clean kill" if enemy_hp == 0 else "Finish it now"
    if now.coming_action and not planned.coming_action:
        return "Stop its action"
    blow = planned.blow if planned.coming_action else 0
    if blow and planned.block > now.block and planned.block >= blow / 2:
        return f"Block now: the blow is {blow}"
    if planned.poison > now.poison or planned.might > now.might:
        return "Build up, as this lasts all fight"
    if blow > planned.block:
        return f"Race it, and take the {blow - planned.block} that you have not blocked"
    return "Press on, as no blow will land"


def fork_hint(run: Run) -> Hint:
    enemy = max(run.roads, key=lambda road: practice.road_worth(run, road)).enemy
    cost = max(0, round(practice.cost_against(run, enemy)))
    least_cost = min(round(practice.cost_against(run, road.enemy)) for road in run.roads)
    why = f"Fight the {enemy.title}: with your gear, expect to lose about {cost} hp."
    if cost > least_cost:
        why += " That is the harder fight, but its loot suits you."
    elif len(run.roads) > 1:
        why += " The other is no easier, and its loot does not make up for that."
    return Hint(f"fight {enemy.name}", why)


def camp_hint(run: Run) -> Hint:
    move = practice.best_at_camp(run)
    if move == "rest":
        return Hint(move, f"Rest: at {run.hp} hp, no gear that I tried is worth more.")
    return Hint(move, f"{move.capitalize()}: of all that I tried, it saved most hp in practice.")
