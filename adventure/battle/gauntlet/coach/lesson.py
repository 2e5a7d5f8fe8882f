"""The lesson at the end of a run. It names the round in which the dice were placed worst."""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.battle.gauntlet import results
from adventure.battle.gauntlet.coach.search import DEATH, best_plan, judged
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.run import Run, play
from adventure.core.past import Step

SMALL_MISTAKE = 3  # A round in which less hp than this could have been saved is not criticised.


class Round(NamedTuple):
    start: Fight  # This is the fight after the round's last roll or reroll.
    end: Fight  # This is the fight after its last placement.

    @property
    def hp_lost(self) -> int:
        return max(0, self.start.hp - end_round(self.end).hp)


def lesson_for(run: Run, past: Sequence[tuple[Run, Step]]) -> list[str]:
    """Name the worst mistake or, if there was none, the round in which most hp was lost."""
    rounds = rounds_played(past)
    worst = max(rounds, key=regret)
    if regret(worst) > 0:
        better = best_plan(worst.start)
        chosen = results.of_round(worst.start, worst.end)
        return [
            f"Your costliest round: {where(worst.start)}. You chose to {chosen}.",
            f"Better: {better.text}, to {results.of_round(worst.start, better.fight)}.",
        ]
    worst = max(rounds, key=lambda played: played.hp_lost)
    text = f"Your costliest round: {where(worst.start)}, in which you lost {worst.hp_lost} hp."
    text += " The coach finds no round in which the same dice would have saved much more."
    if run.outcome == "died" and run.roads[0].is_fierce:
        text += " The fierce road was the risk."
    return [text]


def rounds_played(past: Sequence[tuple[Run, Step]]) -> list[Round]:
    rounds = []
    start = None  # This is None until the first move after a roll or a reroll.
    for before, step in past:
        move = step.moves[0]
        if before.phase != "fight" or move.startswith("reroll"):
            start = None
            continue
        if start is None:
            start = before.fight
        end = before.fight if move == "end" else play(before, move).fight
        if move == "end" or end.is_over:
            rounds.append(Round(start, end))
            start = None
    return rounds


def regret(played: Round) -> float:
    """How much better the coach would have done. It is 0 unless that would have saved hp at once.

    The player may have had a reason to do less damage, such as a clean kill in the next round.
    """
    chosen = judged(played.end)
    better = best_plan(played.start)
    saved = played.hp_lost - Round(played.start, better.fight).hp_lost
    died_needlessly = chosen.worth <= DEATH and better.worth > DEATH
    if saved >= SMALL_MISTAKE or died_needlessly:
        return max(0, better.worth - chosen.worth)
    return 0


def where(fight: Fight) -> str:
    hand = f"the dice {results.spaced(fight.dice)}" if fight.dice else "no dice"
    return f"round {fight.round} against the {fight.enemy.title}, with {hand}"
