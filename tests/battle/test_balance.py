import pytest

from adventure.battle.campaign.routes import campaign_route, data_of, read_quest
from tests.battle.balance import at_start, expedition, solved
from tests.battle.strategies import GUARD, LUNGE, PLAIN, fixed_answers, perfect_play


@pytest.mark.slow
def test_decisions_decide_the_campaign():
    quest = read_quest(campaign_route())
    coach, hps = solved(quest), range(quest.hero.hp)
    win, uses = perfect_play(coach)
    assert win == pytest.approx(at_start(coach), abs=1e-9)
    assert 0.60 <= win <= 0.85
    assert 20 <= sum(uses) <= 50
    assert all(0.1 <= used / sum(uses) <= 0.5 for used in uses[:3])
    assert uses[3] / sum(uses) <= 0.5

    assert quest.moves[LUNGE].cost == quest.moves[GUARD].cost  # or PLAIN would lack fallbacks
    fixed = fixed_answers(quest, PLAIN, hps)
    assert 0 < max(fixed[(), (), (), threshold] for threshold in hps) <= 0.20
    assert max(fixed.values()) <= win - 0.20


@pytest.mark.slow
def test_decisions_decide_the_expedition_and_runs_win_as_often_as_the_coach_says():
    figures, data = expedition(), data_of("expedition")
    assert 0.60 <= figures["perfect play"] <= 0.85
    assert figures["the hardest route"] >= 0.35
    assert 0 < figures["fixed answers"] <= figures["perfect play"] - 0.25
    assert figures["best roads less worst"] >= 0.10
    assert 20 <= figures["rounds"] <= 45
    assert len(figures["chosen"]) == len(data["enemies"]) + len(data["rewards"])
    assert all(0.15 <= share <= 0.85 for share in figures["chosen"].values())
    assert abs(figures["runs won"] - figures["perfect play"]) < 3 * figures["its standard error"]
