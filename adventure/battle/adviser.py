"""Hints in both battles, and the lesson at the end of a campaign."""

from collections.abc import Iterable
from typing import Any

from adventure.battle.campaign import Campaign, Run
from adventure.battle.coach import coach_for
from adventure.battle.duel import Career, Duel
from adventure.battle.forecast import forecasts
from adventure.core.adviser import Adviser, Hint
from adventure.core.errors import Problem
from adventure.core.text import percent

ROUNDING = 1e-9  # a loss of chance smaller than this is no mistake


def make(rules: Duel | Campaign) -> Adviser[Any]:
    return DuelAdviser(rules) if isinstance(rules, Duel) else CampaignAdviser(rules)


class DuelAdviser(Adviser[Career]):
    def __init__(self, duel: Duel) -> None:
        self.hero, self.enemies = duel.roster

    def hint(self, state: Career) -> Hint:
        enemies, wounded = self.enemies, state.hp < self.hero.hp
        move = "heal" if wounded else "battle"
        try:
            risks = [f.loss for f in forecasts(self.hero._replace(hp=state.hp), enemies)]
        except Problem:
            return Hint(move, "These fights are too large for exact odds. Healing never hurts.")
        worst, enemy = max(zip(risks, (enemy.name for enemy in enemies), strict=True))
        why = f"Fighting now, at {state.hp} hp, risks death: {percent(sum(risks) / len(risks))}"
        if worst and len(enemies) > 1:
            why += f" ({percent(worst)} if you meet {enemy})"
        advice = "Heal first: it is free." if wounded else "You are at full hp."
        return Hint(move, f"{why}. {advice}")


class CampaignAdviser(Adviser[Run]):
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.coach = campaign, coach_for(campaign.quest)

    def hint(self, state: Run) -> Hint:
        chances = self.coach.chances(state.position)
        best, *others = sorted(chances, key=lambda move: -chances[move])
        why = f"Best is {best}, with a {percent(chances[best])} chance of winning the campaign."
        rest = ", ".join(f"{move} {percent(chances[move])}" for move in others)
        return Hint(best, f"{why} Others: {rest}." if others else why, chances)

    def lesson(self, state: Run, past: Iterable[tuple[Run, str]]) -> list[str]:
        decisions = []
        for round, (run, chosen) in enumerate(past, 1):
            chances = self.coach.chances(run.position)
            cost = max(chances.values()) - chances[chosen]
            decisions.append((cost, str(round), run.position, chosen))
        cost, number, position, chosen = max(decisions)
        if cost <= ROUNDING:
            return ["You made the best decision in every round."]
        chances, (enemy, intent) = self.coach.chances(position), self.campaign.facing(position)
        best = max(chances, key=lambda move: chances[move])
        return [
            f"Your costliest decision: round {number}, against {enemy.name}'s {intent.name}. You"
            f" chose {chosen} ({percent(chances[chosen])} to win) over {best}"
            f" ({percent(chances[best])})."
        ]
