"""The coach against a brute force, which knows nothing but how to play the real rules."""

from collections import Counter
from random import Random

import pytest

from adventure.battle.campaign.coach.coach import Coach
from adventure.battle.campaign.coach.repeats import solved_row
from adventure.battle.campaign.offers import offers
from adventure.battle.campaign.quest import Position
from adventure.battle.campaign.rules import Campaign
from adventure.battle.campaign.run import play
from adventure.dice import Dice
from tests.battle.test_campaign import tiny

THIRDS = [1 / 6, 3 / 6, 5 / 6]  # every die here has three sides, and every draw three tickets
TRAITS = [
    [{"moves": ["attack"], "add": {"enemy_defense": "1"}}],
    [{"add": {"drains": 1}}],
    [{"intents": ["smash"], "add": {"steals": 1}}],
    [{"wounded": True, "intents": ["strike"], "add": {"enemy_attack": "1"}}],
    [{"moves": ["lunge", "guard"], "add": {"cost": 1}}],
    [{"moves": ["potion"], "add": {"heals": -1}}],
    [{"moves": ["lunge"], "add": {"enemy_attack": "1"}}],
    "a smash follows its block",
]
REWARDS = [
    {"moves": ["guard"], "add": {"attack": "1d3"}},
    {"moves": ["potion"], "add": {"attack": "2", "cost": -1}},
    {"moves": ["lunge"], "add": {"regains": 2}},
    {"moves": ["guard"], "intents": ["strike"], "add": {"heals": 1}},
    {"moves": ["attack"], "wounded": False, "add": {"attack": "1"}},
    {"moves": ["lunge"], "add": {"defense": "1"}},
]


def enemy(trait):
    def intent(name, weight, attack, defense):
        return {"name": name, "weight": weight, "attack": attack, "defense": defense, "tell": "."}

    strike, block = intent("strike", 1, "1d3", "1"), intent("block", 1, "0", "2")
    plain = {"name": "x", "hp": 3, "about": "."}
    if isinstance(trait, list):
        return plain | {"changes": trait, "intents": [strike, intent("smash", 1, "2", "1"), block]}
    smash = intent("smash", 0, "1d3+1", "0")
    return plain | {"intents": [strike | {"weight": 2}, smash, block | {"then": "smash"}]}


def small_route(number):
    dice = Random(number)
    roads = [
        {"enemy": enemy(trait), "reward": {"name": "y", "about": ".", "changes": [reward]}}
        for trait, reward in zip(dice.sample(TRAITS, 4), dice.sample(REWARDS, 4), strict=True)
    ]
    hero = tiny("1d3", "1d3+1", "1d3", "2") | {"hp": 5}
    return hero | {"forks": [roads[:2], roads[2:]], "enemies": [enemy(TRAITS[number])]}


def throws(rules, run, move, numbers=()):
    """Each way in which a move can go, with its chance."""
    dice = Dice("")
    dice.random = list(numbers[::-1]).pop
    try:
        yield play(rules.quest, run, move, dice)[0], 3 ** -len(numbers)
    except IndexError:  # it needs another number
        for third in THIRDS:
            yield from throws(rules, run, move, (*numbers, third))


def whole_game(rules):
    """For each position that can be reached, and each move: where it leads, with what chance."""
    start, tree = rules.start("0", ""), {}
    waiting = [start.position]
    while waiting:
        if isinstance(position := waiting.pop(), Position) and position not in tree:
            run = start._replace(position=position)
            tree[position] = {move: Counter() for move in rules.moves(run)}
            for move, ends in tree[position].items():
                for after, chance in throws(rules, run, move):
                    ends[after.outcome or after.position] += chance
                waiting += ends
    return tree


@pytest.mark.slow
@pytest.mark.parametrize("number", [None, *range(8)])
def test_the_coach_equals_a_brute_force(number):
    rules = Campaign(tiny("1d3", "1d3+1", "1d3", "2") if number is None else small_route(number))
    tree = whole_game(rules)
    value = dict.fromkeys(tree, 0) | {"won": 1, "died": 0}

    def chances(position):
        return {m: sum(p * value[to] for to, p in o.items()) for m, o in tree[position].items()}

    change = 1
    while change > 1e-13:
        before = dict(value)
        for position in sorted(tree, key=lambda p: (-p.slain, p.enemy_hp or 9, p.hero[::-1])):
            value[position] = max(chances(position).values())
        change = max(abs(value[position] - before[position]) for position in tree)
    assert sum(0.1 < value[position] < 0.9 for position in tree) > 50
    coach = Coach(rules.quest)
    for position in tree:
        assert coach.chances(position) == pytest.approx(chances(position), abs=1e-10)
        assert all(0 <= chance <= 1 for chance in coach.chances(position).values())


@pytest.mark.slow
def test_the_table_of_moves_equals_a_brute_force():
    rules = Campaign(small_route(1))
    start, risks = rules.start("0", ""), 0
    for position in [p for p in whole_game(rules) if p.enemy_hp][::5]:
        for offer in (offer for offer in offers(rules.quest, position) if offer.possible):
            ends = list(throws(rules, start._replace(position=position), offer.move))
            kill = sum(chance for run, chance in ends if run.dealt == position.enemy_hp)
            die = sum(chance for run, chance in ends if run.outcome == "died")
            assert (offer.kill, offer.die) == pytest.approx((kill, die))
            assert (offer.kill == 0, offer.die == 0) == (not kill, not die)
            if not die:  # or the hp lost is less than the damage
                assert offer.takes == pytest.approx(sum(run.taken * p for run, p in ends))
            if not kill:
                assert offer.deals == pytest.approx(sum(run.dealt * p for run, p in ends))
            risks += bool(kill and die)
    assert risks > 20


def test_work_that_is_interrupted_is_taken_up_again(monkeypatch):
    quest, calls = Campaign(small_route(7)).quest, iter(range(10**6))
    whole, coach, start = Coach(quest), Coach(quest), Position((), 0, 0, quest.hero)
    expected = whole.chances(start)

    def sometimes_interrupted(choices):
        if next(calls) in (8, 50, 51, 100):
            raise KeyboardInterrupt
        return solved_row(choices)

    monkeypatch.setattr(
        "adventure.battle.campaign.coach.fighttable.solved_row", sometimes_interrupted
    )
    for _ in range(4):
        with pytest.raises(KeyboardInterrupt):
            coach.chances(start)
    assert coach.chances(start) == expected
