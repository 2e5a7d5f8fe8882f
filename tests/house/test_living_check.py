"""What `check`, `hint` and `new` make of worlds that live."""

import json
from pathlib import Path
from random import Random

import pytest

from adventure.bots import Match
from adventure.core.session import Session
from adventure.house.checker.check import check_world
from adventure.house.load.parts.rules import EVENT_KEYS
from adventure.house.load.parts.things import ITEM_KEYS, PERSON_KEYS
from adventure.house.load.snapshot import as_json
from adventure.house.load.worldfile import build_world, load_world
from adventure.house.rules import House
from adventure.house.solver.graphs import groups
from tests.helpers import ROOT, TESTS, objects, run, says, write
from tests.house import brute_living
from tests.house.test_living import ARENA, ROOMS
from tests.house.worlds import treasure_hunt, with_clock

SCHOOL = ROOT / "docs/school.toml"


def checked(data, **options):
    return check_world(*build_world({"rooms": ROOMS} | data, "test"), **options)


def rule(**keys):
    return {"counters": {"coins": 0}, "rules": [{"on": "poke"} | keys]}


def item(**keys):
    return {"items": [{"name": "box", "room": "Hall"} | keys, {"name": "cup", "room": "Hall"}]}


def person(**keys):
    return {"people": [{"name": "Tom", "room": "Hall"} | keys]}


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({"counters": ["coins"]}, "The world, counters: expected a table"),
        ({"counters": {"coins": -1}}, 'Counter "coins", start: expected a whole number from 0'),
        (
            {"counters": {"coins": 5000}},
            "above the max of 1,000. Write { start = 5000, max = 5000 }",
        ),
        ({"counters": {"coins": {"maxx": 3}}}, 'Did you mean "max"?'),
        ({"counters": {"3d": 0}}, "a name starts with a letter"),
        ({"counters": {"hp": 3}, "player": {"hp": 3}}, "[player] has it already"),
        (
            {"counters": {"coins": 0}, "status": "coin"},
            'no counter called "coin". Did you mean "coins"?',
        ),
        (rule(**{"if": "coinz >= 3"}), 'Did you mean "coins"?'),
        (rule(**{"if": "gold >= 3"}), "write gold = 0 under [counters]"),
        (rule(**{"if": "coins"}), '"coins" is a counter. Write it like "coins >= 1"'),
        (rule(**{"if": "coins + 1"}), "is no test"),
        (rule(**{"if": "coins > 1d6"}), "is no test"),
        (rule(then="coins >= 3"), "is a test"),
        (rule(then="coins + lots"), '"lots" is not a number or dice'),
        (rule(then="coins + 1d4-3"), "can be less than 0"),
        (rule(then=["coins + 1d100"] * 3), "more than 10,000 ways"),
        (rule(say="{coinz}"), 'no counter called "coinz". Did you mean "coins"?'),
        (rule(chance=0.3), 'expected "0%" to "100%"'),
        (rule(chance="130%"), 'expected "0%" to "100%"'),
        (rule(chance="1000d1000 > 3"), "is too large"),
        (rule(**{"else": {"say": "No."}}), 'it is for when a "chance" fails'),
        (rule(chance="5%", **{"else": {"sya": "No."}}), 'Rule 1 ("poke"), else, "sya"'),
        (rule(say={"cycle": []}), 'expected "lines" with a text, or "cycle" with a list'),
        (rule(say={"line": "x"}), 'Did you mean "lines"?'),
        ({"events": [{"on": "poke"}]}, 'Event 1, "on": there is no such key'),
        ({"events": [{"once": "often"}]}, "Event 1, once: expected true or false"),
        (
            item(contains=["cupp"]),
            'Item "box", contains: there is no item called "cupp". Did you mean "cup"?',
        ),
        (item(contains=["cup"]), 'it starts with "box", so it cannot also start elsewhere'),
        ({"items": [{"name": "box", "contains": ["box"]}]}, "it would be inside itself"),
        (
            {
                "items": [
                    {"name": name, "room": "Hall", "switch": True} for name in ("tap", "tap on")
                ]
            },
            "keeps a flag of that name",
        ),
        (item(key="cup"), 'Add "open = false"'),
        (item(surface=True, open=True), "a surface cannot be opened"),
        (item(worn=True), "it must also be wearable and carried"),
        (item() | rule(then="cup in box"), '"box" is no container'),
        (item(contains=[]) | rule(then="box in box"), "cannot be inside itself"),
        (item() | rule(**{"if": "box open"}), 'give "box" "open = false"'),
        (
            person(route=["Hal"]),
            'Person "Tom", route: there is no room called "Hal". Did you mean "Hall"?',
        ),
        (person(route=["Den"], wanders=["Den"]), "but not both"),
        (person(route=["Den"] * 201), "the limit is 200 rooms"),
        (person(pronoun="him"), 'expected "he", "she", "they" or "it"'),
        (
            person(topics=[{"say": "Hi."}]),
            'Person "Tom", topic 1, about: expected what it is about',
        ),
        (person(hp=3, attack="1d4"), "to fight, give [player] its hp"),
        (person(hp=3) | {"player": {"hp": 3}}, 'Person "Tom", attack: it is missing'),
        (person(defence="1"), 'Did you mean "defense"?'),
        ({"player": {"hp": 5000}}, "The player, hp: expected a whole number from 1 to 1,000"),
    ],
)
def test_a_mistake_has_its_place_and_cause(data, error):
    errors = checked(data).errors
    assert len(errors) == 1 and error in errors[0]


def test_a_key_that_has_slipped_under_counters_is_sent_to_the_top():
    write("w.toml", '[counters]\ncoins = 0\nstatus = ["coins"]\n[[rooms]]\nname = "A"')
    assert "belongs at the top of the file" in run("check w.toml", code=1).stdout


@pytest.mark.parametrize("key", ["events", "people"])
def test_too_many_are_refused(key):
    write("w.json", json.dumps({"rooms": ROOMS, key: [{}] * 1_001}))
    assert f"at most 1,000 {key}" in run("check w.json", code=1).stderr


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (
            {"rules": [{"on": "dig", "if": "not gold = 3", "then": "gold = 3"}]},
            "write gold = 0 under [counters]",
        ),
        ({"intro": "Hi, {player}."}, "add [player]"),
        (
            item(name="red lever", switch=True) | rule(then="lever on", **{"if": "not lever on"}),
            'Did you mean "red lever on"?',
        ),
        (
            {"counters": {"n": 0}, "events": [{"if": "n > 0", "say": "x"}]},
            "Event 1: it can never apply.",
        ),
    ],
)
def test_warnings(data, warning):
    report = checked(data)
    assert (report.errors, len(report.warnings)) == ([], 1) and warning in report.warnings[0]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (
            rule(then="coins - 1") | {"goal": {"needs": "coins >= 3"}},
            'nothing ever makes "coins >= 3" so',
        ),
        (with_clock({"goal": {"room": "Den"}}, 1), 'none wins before "time" ends the game'),
        (
            {
                "goal": {"carrying": "cup"},
                "items": [
                    {"name": "box", "room": "Hall", "open": False, "key": "cup", "contains": "cup"},
                    {"name": "cup"},
                ],
            },
            'the cup is in the box; "box open" needs the cup',
        ),
        (
            ARENA
            | {
                "items": [{"name": "tooth"}],
                "player": {"hp": 1, "attack": "1"},
                "goal": {"carrying": "tooth"},
            },
            "has to beat the orc, and has no chance",
        ),
    ],
)
def test_why_a_world_cannot_be_won(data, why):
    report = checked(data)
    assert (report.winnable, report.chance) == (False, 0) and why in report.errors[0]


LOCK = {"on": "pick lock", "if": "not broken", "chance": "30%", "end": "won"}


@pytest.mark.parametrize(
    ("data", "chance"),
    [
        ({"rules": [LOCK | {"if": []}]}, 1),
        ({"rules": [LOCK | {"else": {"then": "broken"}}]}, 0.3),
        (with_clock({"rules": [LOCK | {"if": []}]}, 3), 1 - 0.7**3),
        ({"rules": [LOCK | {"if": [], "chance": "0.01%"}]}, 1),
        # A failure is fatal one time in two, so the chance c is 0.3 + 0.7 * 0.5 * c.
        ({"rules": [LOCK | {"if": []}], "events": [{"chance": "50%", "end": "lost"}]}, 0.3 / 0.65),
    ],
)
def test_the_chance_of_winning(data, chance):
    assert checked(data).chance == pytest.approx(chance, abs=1e-11)


def test_a_walkthrough_that_needs_luck_has_its_seed():
    write("w.json", json.dumps({"rooms": ROOMS, "rules": [LOCK | {"else": {"then": "broken"}}]}))
    report = json.loads(run("check w.json --json").stdout)
    assert (
        objects(f"house --world w.json --seed {report['seed']}", "pick lock\n")[-1]["outcome"]
        == "won"
    )
    assert (report["walkthrough"], report["dead_end"]) == (["pick lock"], ["pick lock"])
    assert "the chance of winning is 30.0%" in run("check w.json").stdout


def test_a_clock_and_a_wanderer_do_not_multiply_the_search():
    ghost = {"people": [{"name": "ghost", "wanders": [f"r0{n}" for n in range(6)]}]}
    plain = checked(treasure_hunt(4), budget=8_000)
    timed = checked(with_clock(treasure_hunt(4), 900) | ghost, budget=8_000)
    assert (len(timed.walkthrough), timed.shortest, timed.chance) == (
        len(plain.walkthrough),
        True,
        1,
    )
    assert (timed.seed, set(timed.dead_end)) == (None, {"wait"})
    assert (
        checked(with_clock(treasure_hunt(4), len(plain.walkthrough)), budget=8_000).winnable
        is False
    )
    assert checked(with_clock(treasure_hunt(4), len(plain.walkthrough) + 1), budget=8_000).winnable


def test_a_spent_budget_is_named_with_what_cost_the_most(monkeypatch):
    monkeypatch.setattr("adventure.house.checker.check.MOVES_FOR_A_SEED", 500)
    rules = [
        {"on": "dig", "if": "in Hall", "then": "gold + 1"},
        LOCK | {"if": "gold > 500", "else": {"end": "lost"}},
    ]
    write("w.json", json.dumps({"rooms": ROOMS, "counters": {"gold": 0}, "rules": rules}))
    report = json.loads(run("check w.json --json --budget 100").stdout)
    assert (report["winnable"], report["chance"]) == (None, None)
    assert all(
        words in report["warnings"][0] for words in ("not known", 'most on "gold"', "--budget 1000")
    )
    assert json.loads(run("check w.json --json").stdout)["chance"] == 0.3


def test_groups_come_after_those_that_they_lead_to():
    assert list(map(sorted, groups([[1], [2, 3], [0], [4], [3], [0, 5]]))) == [
        [3, 4],
        [0, 1, 2],
        [5],
    ]


def test_the_school():
    report = check_world(load_world(str(SCHOOL)), [])
    odds = 1 - brute_living.fight(12, 12, "1d3+1d6", "1d2", "1d6", "1")[0]
    assert (report.chance, report.dead_end) == (pytest.approx(odds), ["wait"] * 79)
    assert [ending["reachable"] for ending in report.endings] == [True] * 3
    assert len(SCHOOL.read_text()) < len((TESTS / "house/school.toml").read_text())


def test_hints_in_the_school_fetch_the_hockey_stick_before_the_fight():
    match, moves = Match("house", world=SCHOOL, seed=1), []
    while not match.seen["outcome"]:
        moves.append(match.send("hint")["hint"]["move"])
        match.send(moves[-1])
    assert (match.seen["outcome"], moves.index("piano") < moves.index("attack skeleton")) == (
        "won",
        True,
    )


def test_the_checker_agrees_with_a_brute_force():
    assert len(set(map(brute_living.compare, [1, 3, 4, 5, 8, 9, 10]))) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 2_040, 255))
def test_and_on_two_thousand_more(first):
    assert len(set(map(brute_living.compare, range(first, first + 255)))) == 5


@pytest.mark.slow
@pytest.mark.parametrize("seed", [26, 35, 79, 92, 110, 127, 166, 167])
def test_real_plays_that_follow_the_hints_win_as_often_as_the_checker_says(seed):
    chance, share = brute_living.share_won_by_hints(seed, plays=400)
    assert 0.1 < chance < 0.9 and share == pytest.approx(chance, abs=0.075)  # Three deviations.


@pytest.mark.parametrize("name", ["mine.toml", "my world.json", "mine"])
def test_new_writes_a_world_that_passes_and_plays(name):
    assert "adventure check" in run(["new", name]).stdout
    report = json.loads(run(["check", name, "--json"]).stdout)
    assert (report["errors"], report["warnings"], report["chance"]) == ([], [], 1)
    commands = "\n".join(report["walkthrough"]).replace("buy ticket", "buy a ticket")
    assert "You win!" in run(["house", "--world", name], commands).stdout


@pytest.mark.parametrize(
    ("name", "why"),
    [("taken.toml", "never overwritten"), ("no/such.toml", "Cannot write"), ("hotel", "built-in")],
)
def test_new_refuses(name, why):
    write("taken.toml", "mine")
    assert why in run(["new", name], code=1).stderr
    assert Path("taken.toml").read_text() == "mine"


JUNK = [None, True, -1, 2.5, 10**9, "", "x", "1d0", "{", "in", [], [[]], ["a", 1], {}, {"lines": 1}]
JUNK += [
    {"cycle": [{"cycle": ["x"]}]},
    {"cycle": [{"lines": "\r{n}\t"}, ""]},
    "r0",
    "box",
    "pat",
    "hp",
]


def spots(data):
    """Every table or list in a world, with each of its keys or places."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from spots(data[key])


@pytest.mark.parametrize("count", [60, pytest.param(3_300, marks=pytest.mark.slow)])
def test_junk_anywhere_is_an_error_or_plays_and_can_be_kept_in_a_record(count):
    played = 0
    for seed in range(count):
        dice, data = Random(seed), brute_living.random_world(seed)
        commands = brute_living.commands_of(data)
        holder, key = dice.choice(list(spots(data)))
        if isinstance(holder, dict) and dice.random() < 0.5:
            key = dice.choice([*ITEM_KEYS, *PERSON_KEYS, *EVENT_KEYS, "id", "status", "scenery"])
        holder[key] = dice.choice(JUNK)
        world, mistakes = build_world(data, "test")
        if not check_world(world, mistakes, budget=300, quick=True).errors:
            assert build_world(json.loads(json.dumps(as_json(world))), "")[1] == [], seed
            session, played = Session(House(world), "1"), played + 1
            for command in dice.choices([*commands, "look", "i", "x pat", "x box"], k=8):
                said = [] if session.outcome else says(session, command)
                assert not any("\r" in line or "\t" in line or "\0" in line for line in said), seed
    assert played > count / 15


def test_many_events_with_dice_do_not_hide_a_win():
    counters = {f"c{n}": 0 for n in range(16)}
    events = [{"chance": "10%", "then": f"{name} + 1"} for name in counters]
    goal = {"room": "Den", "needs": [f"{name} < 5" for name in counters]}
    report = checked({"counters": counters, "events": events, "goal": goal}, budget=5_000)
    assert (report.winnable, report.walkthrough, report.chance) == (True, ["north"], None)


def test_a_long_random_walk_has_its_exact_chance_and_says_that_it_needs_luck(monkeypatch):
    monkeypatch.setattr("adventure.house.checker.check.MOVES_FOR_A_SEED", 500)
    bet = {"on": "bet", "if": "c > 0", "chance": "50%", "then": "c + 1", "else": {"then": "c - 1"}}
    data = {"counters": {"c": 10}, "rules": [bet], "goal": {"needs": "c >= 100"}}
    write("w.json", json.dumps({"rooms": ROOMS} | data))
    assert checked(data).chance == pytest.approx(0.1, abs=1e-11)
    told = run("check w.json").stdout
    assert "That takes bad luck." in told and "no seed was found" in told


def test_a_game_that_is_won_at_once_has_no_dead_end():
    assert checked(with_clock({"goal": {"room": "Hall"}}, 5)).dead_end is None


def test_a_counter_cannot_pass_its_max():
    report = checked(rule(then="coins + 1") | {"goal": {"needs": "coins >= 2000"}})
    assert "goes only from 0 to 1,000" in report.errors[0]
