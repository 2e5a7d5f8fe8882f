from collections import Counter
from itertools import product
from math import sqrt

import pytest

from adventure.battle.adviser import CampaignAdviser
from adventure.battle.campaign import Campaign, Position, Run
from adventure.battle.coach import coach_for
from adventure.battle.quest import Hero, read_quest, standard_quest
from adventure.bots import Match
from adventure.core.lines import texts
from adventure.core.session import Session
from adventure.dice import Dice
from tests.helpers import after_command, says, snapshot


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
    return read_quest(hero | {"moves": moves, "enemies": enemies})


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
    assert says(session, "a")[:2] == ["Ada does 1 damage to b", "The b has died, hurray!"]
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


def test_the_coach_equals_a_brute_force_search_of_the_real_rules():
    quest = tiny("1d3", "1d3+1", "1d3", "2")
    draws = [1 / 6, 3 / 6, 5 / 6]  # every die, and the choice of intent, has three sides

    campaign, dice = Campaign(quest), Dice()

    def outcomes(position, move):
        found, run = Counter(), Run("", position, None, score=position.stage)
        for numbers in product(draws, repeat=3) if move in campaign.moves(run) else ():
            dice.generator.random = iter(numbers).__next__
            after, _ = campaign.play_round(run, campaign.move_named[move], dice)
            found[after.outcome or after.position] += 1 / 27
        return found

    heroes = [Hero(*values) for values in product(range(1, 5), range(3), range(2))]
    positions = [Position(*values) for values in product(range(2), range(1, 4), range(2), heroes)]
    tree = {p: {m.name: o for m in quest.moves if (o := outcomes(p, m.name))} for p in positions}
    value = dict.fromkeys(positions, 0) | {"won": 1, "died": 0}

    def chances(position):
        return {m: sum(p * value[to] for to, p in o.items()) for m, o in tree[position].items()}

    for _ in range(100):
        value |= {position: max(chances(position).values()) for position in positions}
    assert sum(0.1 < value[position] < 0.9 for position in positions) > 50
    for position in positions:
        assert coach_for(quest).chances(position) == pytest.approx(chances(position), abs=1e-11)


@pytest.mark.slow
def test_following_the_hints_wins_as_often_as_they_promise():
    runs, wins, promised, advice = 3_000, 0, 0, {}
    campaign = Campaign(standard_quest())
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
    assert texts(session.lesson()) == ["You made the best decision in every round."]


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
