import json
import re
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adventure.bots import Match
from adventure.core.starting import new_session
from adventure.dice import Dice
from adventure.fights.fighters import ENEMIES, HERO, fighter
from adventure.fights.forecast import forecasts
from adventure.fights.sums import add_up, add_up_by_multiplying
from tests.helpers import TESTS, logged, objects, run, write


def against(attack, defense, hp, options=""):
    write("foe.csv", f"name,attack,defense,hp\nrat,{attack},{defense},{hp}\n")
    return f"battle --enemies foe.csv {options}"


def test_the_sample_fight_is_reproduced_when_the_dice_fall_the_same_way(monkeypatch):
    sample = (TESTS / "cases/battle-vampire.txt").read_text()
    blows = iter(map(int, re.findall(r"does (\d+) damage", sample)))
    monkeypatch.setattr("adventure.fights.fighters.blow", lambda *_: next(blows))
    monkeypatch.setattr(Dice, "choice", lambda _, enemies: enemies[0])
    assert run("battle", "Hero\n1\n2\nquit\n").stdout == sample


def test_the_fighters():
    assert [tuple(map(str, one)) for one in (HERO, *ENEMIES)] == [
        ("Hero", "2d5", "1d3", "200"),
        ("vampire", "1d5", "1d3", "50"),
        ("goblin", "1d3", "1d1", "30"),
        ("ghost", "1d5", "1d5", "50"),
        ("dracula", "2d5", "1d4", "200"),
    ]


def test_wounds_carry_over_until_healed_and_the_dead_do_not_strike_back():
    seen = objects(against(4, 1, 4, "--hp 10 --attack 3 --defense 1"), "1\nbattle\n2\nrun\n")
    assert [(s["state"]["hp"], s["score"]) for s in seen[:4]] == [(10, 0), (7, 1), (4, 2), (10, 2)]
    assert seen[1]["say"] == [
        "Hero encounters a random rat. Battle starts",
        "Hero does 2 damage to rat",
        "rat does 3 damage to Hero",
        "Hero hp: 7",
        "rat hp: 2",
        "Hero does 2 damage to rat",
        "The rat has died, hurray!",
    ]
    assert (seen[4]["say"], seen[4]["refused"]) == (["No such action"], True)
    assert logged()[0]["moves"] == ["battle", "battle", "heal"]


def test_the_lines_of_a_fight_can_be_sliced():
    say = new_session("battle", 37, "Ada").do("battle").say
    lines = list(say)
    assert (len(say), say[:3], say[-9:], say[6]) == (len(lines), lines[:3], lines[-9:], lines[6])


def test_death():
    last = objects(against(9, 99, 5, "--hp 3 --defense 1 --name Ada"), "1\n1\n")[-1]
    assert last["say"][1:] == [
        "Ada does 0 damage to rat",
        "rat does 8 damage to Ada",
        "Oh no! Ada",
        "Player is dead!",
    ]
    assert (last["outcome"], last["moves"], last["state"]["hp"]) == ("died", [], 0)


@pytest.mark.slow
def test_each_enemy_is_as_likely():
    firsts = [Match("battle", seed=seed).send("1")["say"][0] for seed in range(400)]
    assert all(70 < sum(enemy.name in line for line in firsts) < 130 for enemy in ENEMIES)


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("Ada L\n2\n", "Ada L"),
        ("\n2\n", "Hero"),
        ("# who\n\nAda\n2\n", "Ada"),
        ("help\n[/]\n2\n", "[/]"),
        ("A\x1b[2J\n2\n", "A\ufffd[2J"),
    ],
)
def test_the_first_line_is_the_name(script, name):
    assert f"return home\n{name} currently has 200 hp\n" in run("battle", script).stdout
    assert logged()[0].get("name", "Hero") == name


def test_the_hint_gives_the_risk_at_the_present_hp():
    match = Match("battle", seed=37)
    assert match.send("hint")["hint"] == {
        "move": "battle",
        "why": "Fighting now, at 200 hp, risks death: 21.1% (84.4% if you meet dracula)."
        " You are at full hp.",
    }
    match.send("battle")
    hint = match.send("hint")["hint"]
    assert (hint["move"], "at 179 hp" in hint["why"]) == ("heal", True)
    assert "too large" in Match("battle", hp=10**9).send("hint")["say"][0]


def test_a_known_duel():
    command = against("1d10", "1d3", 50, "--hp 50 --attack 1d10 --defense 1d4")
    [[row]] = objects(command.replace("battle", "odds"))
    assert row["win"] == pytest.approx(0.6878915174, abs=1e-10)
    assert re.search(r"rat .* 68\.8% .* 13\.4", run(command.replace("battle", "odds")).stdout)


ROLLS = st.sampled_from(["0", "1", "1d2", "1d4", "2d3", "1d6-2", "1d3*3"])


@pytest.mark.slow
@given(ROLLS, ROLLS, ROLLS, ROLLS, st.integers(1, 9), st.integers(1, 9))
def test_the_odds_equal_a_chain_over_both_hps(a, b, c, d, hp, enemy_hp):
    hero, enemy = fighter("a", a, b, hp), fighter("b", c, d, enemy_hp)

    def blows(attacker, defender):
        pairs = product(
            attacker.attack.odds().chances().items(), defender.defense.odds().chances().items()
        )
        return [(max(0, x - y), p * q) for (x, p), (y, q) in pairs]

    rounds = [(x, y, p * q) for (x, p), (y, q) in product(blows(hero, enemy), blows(enemy, hero))]
    moving = sum(p for dealt, taken, p in rounds if dealt or taken)

    @cache
    def chain(hp, enemy_hp):
        if enemy_hp <= 0 or hp <= 0:
            return enemy_hp <= 0, 0
        after = [(p, chain(hp - y, enemy_hp - x)) for x, y, p in rounds if x or y]
        win, length = (sum(p * result[i] for p, result in after) for i in (0, 1))
        return win / moving, (1 + length) / moving

    if moving:
        [forecast] = forecasts(hero, [enemy])
        assert (forecast.win, forecast.rounds) == pytest.approx(chain(hp, enemy_hp), abs=1e-10)
        assert forecast.win + forecast.loss == pytest.approx(1, abs=1e-12)


CHANCES = st.lists(st.floats(0, 1), min_size=1, max_size=12)


@pytest.mark.slow
@given(CHANCES, CHANCES)
def test_long_multiplication_adds_up_as_the_plain_way_does(first, second):
    assert add_up_by_multiplying(first, second) == pytest.approx(add_up(first, second), abs=1e-14)


def test_the_odds_with_wide_dice():
    """Against one blow a round that always kills, only the first blow counts."""
    hero, enemy = fighter("a", "d500", "0", 1), fighter("b", "1", "d100", 300)
    chance = sum(a - b >= 300 for a, b in product(range(1, 501), range(1, 101))) / 50_000
    assert forecasts(hero, [enemy])[0].win == pytest.approx(chance, abs=1e-12)


@pytest.mark.slow
def test_the_odds_equal_icepools():
    def rounds_to_kill(blow):
        return blow.map(lambda harm: max(0, harm)).time_to_sum(40, 80)

    d = icepool.d
    theirs = (rounds_to_kill(2 @ d(5) - d(4)) <= rounds_to_kill(2 @ d(5) - d(3))).probability(True)
    [ours] = forecasts(HERO._replace(hp=40), [ENEMIES[3]._replace(hp=40)])
    assert ours.win == pytest.approx(float(theirs), abs=1e-12)


ROWS = [
    {"name": "Éowyn's foe, old", "attack": "2d4+1", "defense": "1", "hp": 12},
    {"name": "rat", "attack": "d3", "defense": "0", "hp": 5},
]
CSV = 'name,attack,defense,hp\n"Éowyn\'s foe, old",2d4+1,1,12\nrat,d3,0,5\n'
TOML = "".join(
    "[[enemies]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in r.items()) for r in ROWS
)
SHEET = (
    "Monsters: attack, defense, hp;;;;\r\n;;;;\r\nMax HP ;Name;Notes;DEFENCE;Attack\r\n"
    "12,0;Éowyn's foe, old;x;1;2d4+1\r\n;;;;\r\n# the easy one\r\n 5 ;rat;;0;d3;\r\n"
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("e.csv", CSV.encode("utf-8-sig")),
        ("e.csv", CSV.replace('old",', 'old" , ')),
        ("e.txt", SHEET.replace(";", "\t").encode("utf-16")),
        ("e.csv", SHEET.encode("cp1252")),
        ("e.json", json.dumps(ROWS)),
        ("e", json.dumps({"Enemies": ROWS})),
        ("e.toml", TOML),
        ("e.txt", TOML),
    ],
)
def test_enemy_files_as_people_save_them(name, content):
    clean = run(["odds", "--enemies", write("clean.csv", CSV)]).stdout
    assert "Éowyn's foe, old" in clean
    assert run(["odds", "--enemies", write(name, content)]).stdout == clean


HEAD = "name,attack,defense,hp\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("e.csv", HEAD + "a,1,1,5\nb,2d,1,5", "e.csv, row 3, attack: Expected the number of sides"),
        ("e.csv", HEAD + "a,1,1,0", 'row 2, hp: "0" should be a whole number'),
        ("e.csv", HEAD + "a,1,1,1.000", "no separators"),
        ("e.csv", HEAD + "a,1,1,1,000", "more cells than the header"),
        ("e.csv", HEAD + "a,1", "row 2, defense: it is missing"),
        ("e.csv", HEAD + '"' + "a" * 200_000, "row 2"),
        ("e.csv", "name,atack,defense,hp\na,1,1,1", 'Is "atack" meant to be attack?'),
        ("e.csv", HEAD[:-1] + ",maxhp\na,1,1,5,6", "given twice"),
        ("e.csv", HEAD[:-1] + ',notes\na,1,1,5,"x\nb,1,1,5,y', "row 2: a quotation mark"),
        ("e.csv", HEAD + '"a,1,1,5\n"b",1,1,5', "row 2: a quotation mark"),
        ("e.csv", HEAD + "#2 fan,1,1", "row 2, hp: it is missing"),
        ("e.csv", HEAD + "a" * 1001 + ",1,1,1", "1,000 characters"),
        ("e.csv", "a,1,1,5", "no header row"),
        ("e.csv", HEAD, "no enemies"),
        ("e.csv", HEAD + "statue,0,99,5", '"statue" can never end'),
        ("e.json", "", "is empty"),
        ("e.json", '[{"name": "a",\n]', "line "),
        ("e.json", '[{"name": "a", "hp": 1, "hp": 2}]', '"hp" of "a" is given twice'),
        ("e.json", '[{"name": "a", "hp": true}]', "enemy 1, hp: expected text or a number"),
        ("e.json", "[3]", "enemy 1: expected a table"),
        ("e.json", "[" * 100_000, "nested too deeply"),
        ("e.toml", "foes = 1", "one list of enemies"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_enemy_files(name, content, message):
    assert message in run(["battle", "--enemies", write(name, content)], code=1).stderr
