from math import sqrt

import pytest

from adventure.battle.campaign.coach.adviser import CampaignAdviser
from adventure.battle.campaign.plain import CampaignPlain
from adventure.battle.campaign.routes import campaign_route
from adventure.battle.campaign.rules import Campaign
from adventure.bots import Match
from adventure.core.lines import texts
from adventure.core.session import Session
from tests.helpers import after_command, run, says, snapshot


def tiny(attack, lunge, strike, block):
    def intent(name, weight, attack, defense):
        return {"name": name, "weight": weight, "attack": attack, "defense": defense, "tell": "."}

    intents = [intent("strike", 2, strike, "1")] + [intent("block", 1, "0", block)] * bool(block)
    moves = [
        {"name": "attack", "attack": attack, "defense": "1"},
        {"name": "lunge", "attack": lunge, "defense": "0", "cost": 1},
        {"name": "guard", "attack": "0", "defense": "2", "cost": 1},
        {"name": "potion", "attack": "0", "defense": "1"},
    ]
    enemies = [{"name": name, "hp": 3, "about": ".", "intents": intents} for name in ("a", "b")]
    hero = {"hp": 4, "stamina": 2, "potions": 1, "potion_heals": 2}
    return hero | {"moves": moves, "enemies": enemies}


def test_a_round_by_the_rules():
    session = Session(Campaign(tiny("2", "3", "2", "")), "0", "Ada")

    def after(move):
        state = after_command(session, move)
        return state["hp"], state["stamina"], state["potions"], state["enemy"]["hp"]

    assert after("guard") == (4, 1, 1, 3)
    assert after("L") == (2, 0, 1, 1)
    assert after("4") == (3, 0, 0, 1)
    assert after("attack") == (3, 1, 0, 3)  # no blow from the dead, and the next is at full hp
    assert (session.state.score, after("lunge")) == (1, (1, 0, 0, 1))
    assert says(session, "a")[:2] == ["Ada does 1 damage to B: 2 against 1", "B falls."]
    assert (session.outcome, session.state.score) == ("won", 2)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("g g l", "You need 1 stamina to lunge"),
        ("p", "full hp"),
        ("a p p", "no potion left"),
        ("heal", "No such action"),
    ],
)
def test_a_move_that_cannot_be_paid_for_costs_nothing(moves, reason):
    session = Session(Campaign(tiny("2", "3", "2", "")), "0")
    *first, last = moves.split()
    says(session, "", *first)
    before = snapshot(session), session.state
    reply = session.do(last)
    assert (reply.kind, reason in texts(reply.say)[0]) == ("refused", True)
    assert (snapshot(session), session.state) == before


@pytest.mark.slow
def test_following_the_hints_wins_as_often_as_they_promise():
    runs, wins, promised, advice = 3_000, 0, 0, {}
    campaign = Campaign(campaign_route())
    adviser = CampaignAdviser(campaign)
    for seed in range(runs):
        session = Session(campaign, str(seed))
        promised += max(adviser.hint(session.state).chances.values())
        while not session.outcome:
            if session.state.position not in advice:
                advice[session.state.position] = adviser.hint(session.state).move
            session.do(advice[session.state.position])
        wins += session.outcome == "won"
    assert abs(wins - promised) < 3 * sqrt(runs / 4)
    assert texts(session.lesson())[1] == "You made the best decision in every round."


@pytest.mark.slow
def test_the_costliest_decision_is_named():
    match, regrets = Match("battle", rules="campaign", seed=3), []
    while not match.seen["outcome"]:
        hint = match.send("hint")["hint"]
        assert hint["chance"] == max(hint["chances"].values())
        assert list(hint["chances"]) == match.seen["moves"]
        regrets.append((hint["chance"] - hint["chances"]["attack"], len(regrets) + 1, hint["move"]))
        match.send("attack")
    _, number, better = max(regrets)
    assert match.seen["say"][-1].startswith(f"Your costliest decision: round {number},")
    assert f" over {better} (" in match.seen["say"][-1]


def test_the_ranges_shown_hold():
    for seed in range(30):
        match = Match("battle", rules="campaign", seed=seed)
        before = match.seen["state"]
        after, ranges = match.send("lunge")["state"], before["damage"]["lunge"]
        if not match.seen["score"]:
            low, high = ranges["dealt"]
            assert low <= before["enemy"]["hp"] - after["enemy"]["hp"] <= high
            low, high = ranges["taken"]
            assert low <= before["hp"] - after["hp"] <= high


def test_the_table_shows_what_a_guard_saves_against_draculas_smash():
    route = campaign_route()
    dracula = route["enemies"][3]
    smashing = dracula | {"hp": 9, "intents": dracula["intents"][1:2]}
    session = Session(Campaign(route | {"hp": 12, "enemies": [smashing]}), "0")
    # 2d5 - 1d3 reaches 9 in 1 way of 75. 4d4 - 1d3 is 8 on average, and 12 or more in 55 of 768.
    assert CampaignPlain(session.rules).below(session.reply)[3:] == [
        "a : attack, deals 4.0, takes 7.9, kill 1%, die 7%, +1 stamina if it wounds",
        "l : lunge, deals 8.0, takes 5.8, kill 42%, die 15%, -1 stamina",
        "g : guard, deals 0.0, takes 2.8, die <1%, -1 stamina",
        "p : potion (not now)",
    ]


@pytest.mark.parametrize("option", ["--no-debrief", pytest.param("", marks=pytest.mark.slow)])
def test_only_the_classic_rules_say_hurray(option):
    said = run(f"battle --rules campaign --seed 3 {option}", "a\n" * 30).stdout
    assert ("Goblin falls." in said, "hurray" in said, "Oh no" in said) == (True, False, False)
