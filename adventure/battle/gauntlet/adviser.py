"""The coach's advice in words: a hint with its reason, and the lesson at the end of a run."""

from collections.abc import Iterator, Sequence

from adventure.battle.gauntlet import picks, words
from adventure.battle.gauntlet.coach import DEATH, Plan, best_plan, best_reroll, judged
from adventure.battle.gauntlet.fight import blow, coming_action, end_round
from adventure.battle.gauntlet.run import Run, move_for, play
from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.core.text import listed

SMALL_SLIP = 3  # A round in which less hp than this could have been saved is let pass.


class GauntletAdviser(Adviser[Run]):
    def hint(self, state: Run) -> Hint:
        return {"fork": fork_hint, "fight": fight_hint, "camp": camp_hint}[state.phase](state)

    def lesson(self, state: Run, past: Sequence[tuple[Run, Step]]) -> list[str]:
        """Name the round in which the same dice could have saved the most."""
        played = list(rounds(past))
        reviews = [(start, end, best_plan(start.arena, start.fight)) for start, end in played]
        start, end, better = max(reviews, key=lambda review: regret(*review))
        if regret(start, end, better):
            choice = judged(end.arena, end.fight)
            return [
                f"Your costliest round: {where(start)}. You chose to {result(start, choice)}.",
                f"Better: {steps(start, better)}, to {result(start, better)}.",
            ]
        start, end = max(played, key=lambda pair: hp_lost(*pair))
        advice = "The coach finds no round in which the same dice would have saved much more."
        if state.outcome == "died" and state.roads[0].is_fierce:
            advice += " The fierce road was the risk."
        loss = f"in which you lost {hp_lost(start, end)} hp"
        return [f"Your costliest round: {where(start)}, {loss}. {advice}"]


def regret(start: Run, end: Run, better: Plan) -> float:
    """How much better the coach would have done. It is 0 unless that would have saved hp at once.

    The player may have had a plan for less damage, such as a clean kill, so damage is not enough.
    """
    played = judged(end.arena, end.fight)
    saved = hp_lost(start, end) - hp_lost(start, start._replace(fight=better.fight))
    if saved >= SMALL_SLIP or played.worth <= DEATH < better.worth:
        return max(0, better.worth - played.worth)
    return 0


def where(run: Run) -> str:
    enemy, dice = words.titled(run.arena.enemy.name), " ".join(map(str, run.fight.dice))
    hand = f"the dice {dice}" if dice else "no dice"
    return f"round {run.fight.round} against the {enemy}, with {hand}"


def hp_lost(start: Run, end: Run) -> int:
    return max(0, start.fight.hp - end_round(end.arena, end.fight).hp)


def rounds(past: Sequence[tuple[Run, Step]]) -> Iterator[tuple[Run, Run]]:
    """For each round, the run after its last roll, and the run after its last placement."""
    start = None
    for before, step in past:
        move = step.moves[0]
        if before.phase != "fight" or move.startswith("reroll"):
            start = None
            continue
        start = start or before
        end = before if move == "end" else play(before, move)
        if move == "end" or end.fight.is_over:
            yield start, end
            start = None


def fight_hint(run: Run) -> Hint:
    plan = best_plan(run.arena, run.fight)
    is_doomed = plan.worth <= DEATH
    if reroll := best_reroll(run.arena, run.fight, plan):
        hopes = listed(map(str, reroll.hopes), "or")
        why = "these dice cannot save you" if is_doomed else f"a {hopes} would do more"
        return Hint(f"reroll {reroll.die}", f"Reroll the {reroll.die}: {why}.")
    if is_doomed:
        move = move_for(run, plan.steps[0]) if plan.steps else "end"
        return Hint(move, "I find no way to live through this round.")
    if not plan.steps:
        return Hint("end", f"End the round: {words.forecast(run.arena, run.fight)}.")
    why = f"{reason(run, plan)}. Play {steps(run, plan)}, to {result(run, plan)}."
    return Hint(move_for(run, plan.steps[0]), why)


def reason(run: Run, plan: Plan) -> str:
    arena, now, then = run.arena, run.fight, plan.fight
    coming = blow(arena, then) if coming_action(arena, then) else 0
    if (left := end_round(arena, then).enemy_hp) <= 0:
        return "Finish it now" if left else "Make a clean kill"
    if coming_action(arena, now) and not coming_action(arena, then):
        return "Stop its action"
    if coming and then.block > now.block and 2 * then.block >= coming:
        return f"Block now: the blow is {coming}"
    if then.poison > now.poison or then.might > now.might:
        return "Build up, as this lasts all fight"
    if coming > then.block:
        return f"Race it, and take the {coming - then.block} that you have not blocked"
    return "Press on, as no blow will land"


def steps(run: Run, plan: Plan) -> str:
    return ", ".join(move_for(run, step) for step in plan.steps) or "end at once"


def result(run: Run, plan: Plan) -> str:
    """What a plan comes to once the round has ended, such as "deal 9 and lose 2 hp"."""
    now, then = run.fight, plan.fight
    after = end_round(run.arena, then)
    if after.hp == 0:
        return "take a fatal blow"
    loss = f"lose {max(0, now.hp - after.hp) or 'no'} hp"
    if after.enemy_hp <= 0:
        return f"win{'' if after.enemy_hp else ' cleanly'} and {loss}"
    gains = {
        "deal {}": now.enemy_hp - then.enemy_hp,
        "poison {}": then.poison - now.poison,
        "add {} to hits": then.might - now.might,
        "load {}": sum(then.loads) - sum(now.loads),
    }
    parts = [text.format(size) for text, size in gains.items() if size > 0]
    return listed([*parts, *words.savings(after), loss])


def fork_hint(run: Run) -> Hint:
    road = picks.best_road(run)
    cost = max(0, round(picks.cost_against(run, road.enemy)))
    why = (
        f"Fight the {words.titled(road.enemy.name)}: with your gear, expect to lose about {cost} hp"
    )
    if cost > min(round(picks.cost_against(run, other.enemy)) for other in run.roads):
        why += ". That is the harder fight, but its loot suits you"
    elif len(run.roads) > 1:
        why += ". The other is no easier, and its loot does not make up for that"
    return Hint(f"fight {road.enemy.name}", f"{why}.")


def camp_hint(run: Run) -> Hint:
    move = picks.best_at_camp(run)
    if move == "rest":
        return Hint(move, f"Rest: at {run.hp} hp, no gear that I tried is worth more.")
    return Hint(move, f"{move.capitalize()}: of all that I tried, it saved most hp in practice.")
