import json
import re
from copy import deepcopy
from hashlib import sha256
from itertools import chain, product

import pytest

from adventure.battle.campaign.exchange import exchanges
from adventure.battle.campaign.quest import Position
from adventure.battle.campaign.routemap import WIDTH
from adventure.battle.campaign.routes import data_of, expedition_route, read_quest
from adventure.battle.campaign.rules import Campaign
from adventure.bots import Match
from adventure.core.lines import texts
from adventure.core.session import Session
from adventure.core.starting import another_session, new_session
from adventure.fights.fighters import blow_range
from tests.helpers import after_command, objects, run, says, visible

DATA = data_of("expedition")
ENEMIES = {enemy["name"]: enemy for enemy in DATA["enemies"] + DATA["bosses"]}
REWARDS = {reward["name"]: reward for reward in DATA["rewards"]}
DUMMY = {"name": "dummy", "hp": 1, "about": ".", "intents": [ENEMIES["goblin"]["intents"][2]]}


def route(enemy, reward="pike"):
    """One fork with nothing to fear, and then this enemy."""
    road = {"enemy": DUMMY, "reward": REWARDS[reward]}
    return DATA["hero"] | {"forks": [[road, road]], "enemies": [ENEMIES[enemy]]}


def rounds(enemy, moves):
    """Each round against it in several games: the state before and after, and what was said."""
    for seed in range(20):
        session = Session(Campaign(route(enemy)), str(seed))
        while not session.state.score:
            says(session, "first", "attack")
        for move in moves:
            if not session.outcome:
                before, said = visible(session), says(session, move)
                yield before, visible(session), " ".join(said)


def test_there_is_enough_to_deal_and_every_name_fits_the_map():
    assert [len(DATA[kind]) for kind in ("enemies", "bosses", "rewards")] == [12, 4, 12]
    assert all(len(name) <= WIDTH for name in [*ENEMIES, *(f"+ {name}" for name in REWARDS)])


def moves_against(quest, enemy_hp, intent):
    return exchanges(quest, Position((0, 0), enemy_hp, intent, quest.hero))


def test_the_numbers_keep_to_what_the_coach_relies_on():
    for enemy, reward in product(ENEMIES, REWARDS):
        quest = read_quest(route(enemy, reward))
        followers = {intent.then for intent in quest.boss.intents}
        for enemy_hp, (number, intent) in product(
            [1, quest.boss.hp], enumerate(quest.boss.intents)
        ):
            moves = moves_against(quest, enemy_hp, number)
            attack = moves["attack"]
            assert (attack.cost, attack.heals) == (0, 0)
            assert moves["lunge"].cost == moves["guard"].cost > 0
            assert all(exchange.heals >= 0 for exchange in moves.values())
            least, most = blow_range(attack.attack, attack.enemy_defense)
            assert most and (least or intent.name not in followers)  # and nobody is out of reach


def test_every_seed_keeps_its_route():
    routes = [expedition_route(str(seed)) for seed in range(200)]
    numbers = re.sub(r'"(about|tell)": "[^"]*"', "", json.dumps(routes))
    assert sha256(numbers.encode()).hexdigest()[:16] == "30e8ab9c9b9f5373"
    assert len(set(map(json.dumps, routes))) == 200


@pytest.mark.slow
def test_what_a_bot_sees_at_a_fork_and_in_a_fight():
    match = Match("battle", rules="expedition", seed=1)
    state = match.seen["state"]
    assert (match.seen["moves"], state["enemy"], state["rewards"]) == (
        ["first", "second"],
        None,
        [],
    )
    assert state["route"][0] == [
        {"enemy": "goblin", "reward": "tonic"},
        {"enemy": "ghost", "reward": "javelin"},
    ]
    assert (len(state["route"]), state["boss"]) == (3, "hydra")
    assert match.send("attack")["refused"]
    hint = match.send("hint")["hint"]
    assert (list(hint["chances"]), hint["chance"]) == (
        match.seen["moves"],
        max(hint["chances"].values()),
    )

    assert match.send("first")["state"]["enemy"]["name"] == "goblin"
    assert match.send("first")["refused"]
    while match.seen["state"]["enemy"]:
        assert match.seen["state"]["rewards"] == []
        match.send(match.send("hint")["hint"]["move"])
    assert (match.seen["state"]["rewards"], match.seen["score"]) == (["tonic"], 10)
    assert match.send("undo")["state"]["rewards"] == []


@pytest.mark.parametrize("command", ["second", "S", "2", "ghost", "Javelin"])
def test_a_road_has_several_names(command):
    session = new_session("battle", seed=1, rules="expedition")
    assert after_command(session, command)["roads"] == ["second"]


def test_a_new_game_has_a_new_route_and_a_retry_the_same():
    old = new_session("battle", seed=1, rules="expedition")
    retry, new = another_session(old, True), another_session(old, False)
    assert retry.rules.quest == old.rules.quest != new.rules.quest
    assert new.rules.numbers == expedition_route(new.seed)


@pytest.mark.parametrize(
    ("enemy", "reward", "enemy_hp", "intent", "move", "term", "value"),
    [
        ("knight", "pike", 15, "strike", "attack", "enemy_defense", "1+2"),
        ("knight", "pike", 15, "strike", "lunge", "enemy_defense", "1"),
        ("boar", "pike", 10, "strike", "guard", "enemy_attack", "1d5"),
        ("boar", "pike", 9, "strike", "guard", "enemy_attack", "1d5+3"),
        ("boar", "pike", 9, "block", "guard", "enemy_attack", "0"),
        ("crab", "javelin", 8, "smash", "lunge", "attack", "2d6+1+3"),
        ("crab", "javelin", 7, "smash", "lunge", "attack", "2d6+1"),
        ("witch", "tonic", 15, "block", "potion", "heals", "2"),
        ("spider", "drum", 15, "block", "lunge", "cost", "2"),
    ],
)
def test_a_change_applies_where_it_says(enemy, reward, enemy_hp, intent, move, term, value):
    quest = read_quest(route(enemy, reward))
    moves = moves_against(quest, enemy_hp, quest.boss.number_of(intent))
    assert str(getattr(moves[move], term)) == value


def test_a_smash_follows_the_ogres_block_and_nothing_else():
    pairs = {(a["enemy"]["intent"], b["enemy"]["intent"]) for a, b, _ in rounds("ogre", "aa")}
    assert {then for first, then in pairs if first == "block"} == {"smash"}
    assert {first for first, then in pairs if then == "smash"} == {"block"}


def test_the_leech_drains_only_with_a_wound():
    seen = {
        (a["hp"] > b["hp"], a["stamina"] - b["stamina"], "drains 1 stamina" in said)
        for a, b, said in rounds("leech", "l")
    }
    assert seen == {(True, 2, True), (False, 1, False)}


def test_the_dice_that_are_shown_make_the_damage():
    blows = [
        blow
        for _, _, said in rounds("fencer", "alg")
        for blow in re.findall(r"does (\d+) damage to \w+: (\S+) against (\S+)", said)
    ]
    assert len(blows) > 50
    for harm, *rolls in blows:
        attack, defense = (sum(map(int, re.findall(r"\d+", roll))) for roll in rolls)
        assert int(harm) == max(0, attack - defense)


def short_route():
    """An expedition against weak enemies with a frail hero, which the coach solves at once."""
    numbers = deepcopy(expedition_route("1")) | {"hp": 3, "stamina": 1, "potions": 1}
    for enemy in [road["enemy"] for road in chain(*numbers["forks"])] + numbers["enemies"]:
        enemy["hp"] = 6
    return numbers


@pytest.mark.parametrize(
    "numbers", [short_route(), pytest.param(expedition_route("1"), marks=pytest.mark.slow)]
)
def test_the_score_and_the_lesson_add_up(numbers):
    outcomes = set()
    for number in range(8):
        session = Session(Campaign(numbers), str(number))
        start, given_away = max(session.do("hint").hint.chances.values()), 0
        while not session.outcome:
            hint = session.do("hint").hint
            move = "first" if "first" in hint.chances else hint.move
            given_away += hint.chances[hint.move] - hint.chances[move]
            session.do(move)
        (hp, stamina, potions), has_won = session.state.position.hero, session.outcome == "won"
        assert not has_won or session.state.score == 40 + hp + stamina + 6 * potions
        assert has_won or session.state.score in (0, 10, 20, 30)
        split, costliest = texts(session.lesson())
        chance, points, luck = map(int, re.findall(r"-?\d+", split.replace("took ", "-")))
        assert (chance, points) == (round(100 * start), round(100 * given_away))
        assert chance - points + luck == 100 * has_won
        assert re.match(r"Your costliest decision: fork \d. You chose [A-Z]", costliest)
        outcomes.add(session.outcome)
    assert outcomes == {"won", "died"}


def test_the_first_screen_and_a_move_need_no_coach(monkeypatch):
    monkeypatch.setattr(
        "adventure.battle.campaign.coach.coach.Coach.work", lambda _: pytest.fail("it worked")
    )
    assert "a : attack, deals" in run("battle --rules expedition", "first\n").stdout
    assert "Boss: Hydra" in objects("battle --rules expedition --seed 1", "route\n")[1]["say"][-1]


@pytest.mark.slow
def test_progress_is_shown_while_the_coach_works_and_then_wiped(monkeypatch):
    told = []
    monkeypatch.setattr("adventure.terminal.progress.PATIENCE", 0)
    monkeypatch.setattr("adventure.terminal.progress.write_over", told.append)
    run("battle --rules expedition --seed progress", "hint\nhint\n")
    told = told[told.index("Working out the odds: 0%") :]
    assert told.index("") == len(told) - 1
