import pytest

from adventure.battle.coach import coach_for
from tests.battle.balance import GUARD, HP, LUNGE, PLAIN, QUEST, fixed_answers, perfect_play


@pytest.mark.slow
def test_decisions_decide():
    win, uses = perfect_play()
    start = 0, QUEST.enemies[0].hp, QUEST.stamina, QUEST.potions
    assert win == pytest.approx(coach_for(QUEST).rows[start][QUEST.hp], abs=1e-9)
    assert 0.60 <= win <= 0.85
    assert 20 <= sum(uses) <= 50
    assert all(0.1 <= used / sum(uses) <= 0.5 for used in uses[:3])
    assert uses[3] / sum(uses) <= 0.5

    assert QUEST.moves[LUNGE].cost == QUEST.moves[GUARD].cost  # or PLAIN would lack fallbacks
    fixed = fixed_answers(PLAIN, HP[:-1])
    assert 0 < max(fixed[(), (), (), threshold] for threshold in HP[:-1]) <= 0.20
    assert max(fixed.values()) <= win - 0.20
