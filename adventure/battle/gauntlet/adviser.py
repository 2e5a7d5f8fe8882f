"""The coach's advice in words: a hint with its reason, and the lesson at the end of a run."""

from collections.abc import Iterator, Sequence

from adventure.battle.gauntlet import picks, words
from adventure.battle.gauntlet.coach import DEATH, Plan, best_plan, best_reroll, judged
from adventure.battle.gauntlet.fight import blow, coming_action, end_round
from adventure.battle.gauntlet.run import Run, move_for, play
from adventure.core.adviser import Adviser, Hint
from adventure.core.past import Step
from adventure.core.text import listed

SMALL_SLIP = 1.0  # A round that cost less hp than this, by the coach's guess, is let pass.


class GauntletAdviser(Adviser[Run]):
    def hint(self, state: Run) -> Hint:
        return {"fork": fork_hint, "fight": fight_hint, "camp": camp_hint}[state.phase](state)

    def lesson(self, state: Run, past: Sequence[tuple[Run, Step]]) -> list[str]:
        """Name the round in which the same dice could have done the most good."""
        slips = []
        for start, end in rounds(past):
            better, played = best_plan(start.arena, start.fight), judged(end.arena, end.fight)
            # Of two ways to die, neither is worth teaching.
            cost = better.worth - played.worth if better.worth > DEATH else 0
            slips.append((cost, start, played, better))
        cost, start, played, better = max(slips, key=lambda slip: slip[0])
        if cost < SMALL_SLIP:
            start, end = max(rounds(past), key=lambda pair: hp_lost(*pair))
            return [
                f"Your costliest round: {where(start)}, in which you lost {hp_lost(start, end)} hp."
                " The coach finds no round in which the same dice would have done much better."
            ]
        return [
            f"Your costliest round: {where(start)}. You chose to {result(start, played)}.",
            f"Better: {steps(start, better)}, to {result(start, better)}.",
        ]


def where(run: Run) -> str:
    enemy, dice = words.titled(run.arena.enemy.name), " ".join(map(str, run.fight.dice))
    return f"round {run.fight.round} against the {enemy}, with {dice or 'no dice'}"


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
    if reroll := best_reroll(run.arena, run.fight, plan):
        why = f"Reroll the {reroll.die}: a {listed(map(str, reroll.hopes), 'or')} would do more."
        return Hint(f"reroll {reroll.die}", why)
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
    if coming and then.block > now.block:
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
    why = f"Fight the {words.titled(road.enemy.name)}: in practice, it cost me about {cost} hp"
    if cost > min(round(picks.cost_against(run, other.enemy)) for other in run.roads):
        why += ". That is the harder fight, but its loot suits you"
    return Hint(f"fight {road.enemy.name}", f"{why}.")


def camp_hint(run: Run) -> Hint:
    move = picks.best_at_camp(run)
    if move == "rest":
        return Hint(move, f"Rest: at {run.hp} hp, no gear that I tried is worth more.")
    return Hint(move, f"{move.capitalize()}: of all that I tried, it saved most hp in practice.")
