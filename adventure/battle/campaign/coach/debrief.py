"""After a run: how much was skill, how much was luck, and which decision cost the most.

The chance of winning starts somewhere and ends at 0 or 1. A choice can only lower it, and a throw
of the dice moves it either way. So the start, less what was given away, plus luck, is the end.
"""

from collections.abc import Iterable
from typing import NamedTuple

from adventure.battle.campaign.coach.coach import Coach
from adventure.battle.campaign.quest import ROADS, Position, Quest
from adventure.battle.campaign.run import Run
from adventure.core.text import counted, percent

ROUNDING = 1e-9  # A loss of chance smaller than this is no mistake.


class Decision(NamedTuple):
    position: Position
    chosen: str
    chances: dict[str, float]
    round_number: int

    @property
    def best(self) -> str:
        return max(self.chances, key=lambda move: self.chances[move])

    @property
    def cost(self) -> float:
        return self.chances[self.best] - self.chances[self.chosen]


def debrief(coach: Coach, end: Run, past: Iterable[tuple[Run, str]]) -> list[str]:
    """The lesson, given each state at which the player chose and the move that was chosen."""
    decisions = []
    rounds = 0
    for run, chosen in past:
        if chosen not in ROADS:
            rounds += 1
        decisions.append(Decision(run.position, chosen, coach.chances(run.position), rounds))
    # Of decisions that cost the same, the latest is named.
    costliest = max(reversed(decisions), key=lambda decision: decision.cost)
    return [skill_and_luck(decisions, end.outcome == "won"), regret(coach.quest, costliest)]


def skill_and_luck(decisions: list[Decision], has_won: bool) -> str:
    """The sum in percentage points. A win from 73, with 23 given away, took 50 of luck."""
    start = round(100 * max(decisions[0].chances.values()))
    given_away = round(100 * sum(decision.cost for decision in decisions))
    end = 100 if has_won else 0
    luck = end - start + given_away
    verb = "took" if luck < 0 else "gave"
    return (
        f"Perfect play wins {start}% of the time. Your choices gave away"
        f" {counted(given_away, 'percentage point')}, and the dice {verb} {abs(luck)}."
    )


def regret(quest: Quest, decision: Decision) -> str:
    """Say where the costliest decision was made, and what would have been better."""
    position, chosen, chances, round_number = decision
    if decision.cost <= ROUNDING:
        return "You made the best decision in every round."
    if quest.fork_at(position):
        where = f"fork {len(position.roads) + 1}"
    else:
        enemy = quest.enemy_at(position)
        where = f"round {round_number}, against {enemy.title}'s {quest.intent_at(position).name}"
    yours = f"{named(quest, position, chosen)} ({percent(chances[chosen])} to win)"
    best = f"{named(quest, position, decision.best)} ({percent(chances[decision.best])})"
    return f"Your costliest decision: {where}. You chose {yours} over {best}."


def named(quest: Quest, position: Position, move: str) -> str:
    """The name of a move. A road is named after its enemy, which is easier to remember."""
    fork = quest.fork_at(position)
    return fork[ROADS.index(move)].enemy.title if fork else move
