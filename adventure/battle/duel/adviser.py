"""Hints in the classic battle: whether to heal, and the exact risk of fighting now."""

from adventure.battle.duel.rules import Duel, DuelState
from adventure.core.adviser import Adviser, Hint
from adventure.core.errors import Problem
from adventure.core.text import percent
from adventure.fights.forecast import forecasts


class DuelAdviser(Adviser[DuelState]):
    def __init__(self, duel: Duel) -> None:
        self.hero, self.enemies = duel.roster

    def hint(self, state: DuelState) -> Hint:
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
        fights = forecasts(self.hero._replace(hp=hp), self.enemies)
        risks = [fight.loss for fight in fights]  # Each is one enemy's chance of killing the hero.
        names = [enemy.name for enemy in self.enemies]
        worst_risk, worst_enemy = max(zip(risks, names, strict=True))
        mean_risk = percent(sum(risks) / len(risks))
        if worst_risk > 0 and len(self.enemies) > 1:
            return f"{mean_risk} ({percent(worst_risk)} if you meet {worst_enemy})"
        return mean_risk
