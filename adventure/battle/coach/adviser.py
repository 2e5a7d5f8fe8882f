"""Hints in every battle, and the lesson at the end of a run."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from adventure.battle.campaign.quest import read_quest
from adventure.battle.campaign.rules import Campaign, Run
from adventure.battle.coach.coach import Coach
from adventure.battle.coach.debrief import debrief
from adventure.battle.duel.forecast import forecasts
from adventure.battle.duel.rules import Career, Duel
from adventure.core.adviser import Adviser, Hint
from adventure.core.errors import Problem
from adventure.core.past import Step
from adventure.core.text import percent


def adviser_for(rules: Duel | Campaign) -> Adviser[Any]:
    return DuelAdviser(rules) if isinstance(rules, Duel) else CampaignAdviser(rules)


class DuelAdviser(Adviser[Career]):
    def __init__(self, duel: Duel) -> None:
        self.hero, self.enemies = duel.roster

    def hint(self, state: Career) -> Hint:
        """Advise a wounded hero to heal, and give the risk of fighting now."""
        is_wounded = state.hp < self.hero.hp
        move = "heal" if is_wounded else "battle"
        try:
            risk = self.risk_of_fighting(state.hp)
        except Problem:
            return Hint(move, "These fights are too large for exact odds. Healing never hurts.")
        advice = "Heal first: it is free." if is_wounded else "You are at full hp."
        return Hint(move, f"Fighting now, at {state.hp} hp, risks death: {risk}. {advice}")

    def risk_of_fighting(self, hp: int) -> str:
        """The mean risk and the worst, such as "2.5% (10.0% if you meet dracula)"."""
        risks = [fight.loss for fight in forecasts(self.hero._replace(hp=hp), self.enemies)]
        names = [enemy.name for enemy in self.enemies]
        worst_risk, worst_enemy = max(zip(risks, names, strict=True))
        mean_risk = percent(sum(risks) / len(risks))
        if worst_risk > 0 and len(self.enemies) > 1:
            return f"{mean_risk} ({percent(worst_risk)} if you meet {worst_enemy})"
        return mean_risk


class CampaignAdviser(Adviser[Run]):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.coach = coach_for(json.dumps(campaign.describe()))  # A cache cannot hash a dict.

    def preparation(self) -> Iterator[float]:
        return self.coach.work()

    def hint(self, state: Run) -> Hint:
        chances = self.coach.chances(state.position)
        best, *others = sorted(chances, key=lambda move: chances[move], reverse=True)
        chance = percent(chances[best])
        why = f"Best is {best}, with a {chance} chance of winning the {self.campaign.name}."
        if others:
            rest = ", ".join(f"{move} {percent(chances[move])}" for move in others)
            why += f" Others: {rest}."
        return Hint(best, why, chances)

    def lesson(self, state: Run, past: Sequence[tuple[Run, Step]]) -> list[str]:
        choices = [(run, step.moves[0]) for run, step in past]
        return debrief(self.campaign, self.coach, state, choices)


@lru_cache(maxsize=4)
def coach_for(numbers_as_json: str) -> Coach:
    """Games with the same numbers share a coach, so that its seconds of work are done once."""
    return Coach(read_quest(json.loads(numbers_as_json)))
