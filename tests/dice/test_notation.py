import json
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adventure.dice import Dice, DiceError, parse
from tests.helpers import TESTS

CASES = json.loads((TESTS / "cases/dice.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["expression"])
def test_known_ranges_and_means(case):
    expression = parse(case["expression"])
    odds = expression.odds()
    assert (expression.min, expression.max) == (case["min"], case["max"])
    assert (min(odds.ways), max(odds.ways)) == (case["min"], case["max"])
    assert odds.mean == Fraction(case["mean"])


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("-7/2", -4),
        ("2+3*4", 14),
        ("8-2-1", 5),
        ("8/2/2", 2),
        ("-(1+2)*2", -6),
        ("1--1", 2),
        ("+2", 2),
        ("0d6", 0),
        ("2d6dl2", 0),
        (" 3D1 + 2D1KH [Fire] ", 4),
        ("3d1d", 2),
        ("6 ÷ 2 × 3 − 1", 8),
        ("(" * 50 + "1" + ")" * 50, 1),
        ("1+" * 499 + "11", 510),
        ("100000d1", 100_000),
    ],
)
def test_certain_totals(text, total):
    assert parse(text).roll(Dice()) == total
    assert parse(text).odds().chances() == {total: 1}


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("1 2d6", 2, "Expected +"),
        ("2d0", 2, "sides"),
        ("d", 1, "number of sides"),
        ("1d6+", 4, "Expected a number"),
        ("", 0, "Expected a number"),
        ("1d6/(1d2-1)", 4, "divisor"),
        ("1/4dF", 2, "divisor"),
        ("d1!", 2, "Exploding"),
        ("1d6 fire", 4, "square brackets"),
        ("1d6 x 2", 4, "write *"),
        ("1d10x10", 4, "write *"),
        ("1d6x", 3, "Exploding"),
        ("3d6dh1dl1", 6, "one keep or drop at a time"),
        ("4d6 drop lowest", 4, "4d6dl1"),
        ("4d6-L", 4, "4d6dl1"),
        ("d20 vs 15", 4, "Leave out the number"),
        ("2d20-H", 5, "drop the highest die, write 2d20dh1"),
        ("(4+2)d10", 0, "count of dice must be a plain number"),
        ("2d6 d8", 4, "put + between"),
        ("1d6+1.5", 5, "whole"),
        ("1d6, 1d8", 3, "one expression at a time"),
        ("2(1d6)", 1, "before a bracket"),
        ("d20 with advantage", 4, "2d20kh1"),
        ("4d6r1", 3, "Rerolls"),
        ("5d10 >= 7", 5, "Success counts"),
        ("2d6kh3", 3, "Cannot keep 3 of 2"),
        ("2d6d3", 3, "Cannot drop 3 of 2"),
        ("(1+2", 0, "never closed"),
        ("(1 2)", 3, "closing bracket"),
        ("1+2)", 3, "never opened"),
        ("1d8[fire", 3, "label"),
        ("1d²", 2, "sides"),
        ("9999999d999999999", 0, "100,000 dice"),
        ("100000d6+d6", 9, "100,000 dice"),
        ("d1000000001", 1, "1,000,000,000 sides"),
        ("(" * 51 + "1" + ")" * 51, 50, "50 deep"),
    ],
)
def test_mistakes_are_marked(text, place, cause):
    with pytest.raises(DiceError) as caught:
        parse(text)
    why, _, mark = str(caught.value).split("\n")
    assert cause in why
    assert mark == " " * (2 + place) + "^"


@pytest.mark.parametrize(
    ("typed", "meant"), [("3W10+3", "3d10+3"), ("1d6 — 1", "1d6-1"), ("2·w6", "2*d6")]
)
def test_other_spellings_roll_alike(typed, meant):
    rolls = [[parse(text).roll(Dice(seed)) for seed in range(20)] for text in (typed, meant)]
    assert rolls[0] == rolls[1]


def test_seeds_roll_the_same_in_every_release():
    def rolls(text, seed):
        dice = Dice(seed)
        return [parse(text).roll(dice) for _ in range(5)]

    assert rolls("3d5", "7") == [14, 10, 10, 7, 10]
    assert rolls("4d6kh3+4dF", "2026-12-25") == [16, 15, 9, 19, 17]
    assert rolls("d1000000000", "é") == [968925290, 416100600, 178539145, 116848718, 87640970]
    assert rolls("d100", 5) == rolls("d100", "5") != rolls("d100", -5)


def test_chances():
    odds = parse("2d6").odds()
    assert (odds.chance(7), odds.chance(1)) == (Fraction(1, 6), 0)
    assert odds.at_least(11) == Fraction(1, 12)
    assert repr(parse("2d6")) == "parse('2d6')"


@st.composite
def pools(draw):
    """Some notation, and its totals by brute force."""
    count, sides = draw(st.integers(0, 4)), draw(st.sampled_from("12346F"))
    verb, n = (
        draw(st.sampled_from(["", "k", "kh", "kl", "d", "dl", "dh"])),
        draw(st.integers(0, count)),
    )
    low = {"k": count - n, "kh": count - n, "d": n, "dl": n}.get(verb, 0)
    high = {"kl": n, "dh": count - n}.get(verb, count)
    faces = (-1, 0, 1) if sides == "F" else range(1, int(sides) + 1)
    totals = Counter(sum(sorted(roll)[low:high]) for roll in product(faces, repeat=count))
    return f"{count}d{sides}{verb}{n if verb else ''}", totals


def combine(left, symbol, right):
    if symbol == "/" and min(right[1]) <= 0 <= max(right[1]):
        symbol = "-"
    totals = Counter()
    for (a, m), (b, n) in product(left[1].items(), right[1].items()):
        totals[a // b if symbol == "/" else {"+": a + b, "-": a - b, "*": a * b}[symbol]] += m * n
    return f"({left[0]} {symbol} {right[0]})", totals


EXPRESSIONS = st.recursive(
    pools() | st.integers(0, 9).map(lambda n: (str(n), {n: 1})),
    lambda inner: (
        st.builds(combine, inner, st.sampled_from("+-*/"), inner)
        | inner.map(lambda e: (f"(-{e[0]}[x])", {-total: n for total, n in e[1].items()}))
    ),
    max_leaves=4,
)


@given(EXPRESSIONS, st.integers())
def test_odds_equal_brute_force_and_rolls_are_possible(case, seed):
    text, totals = case
    expression, quick, shown = parse(text), Dice(seed), Dice(seed)
    odds = expression.odds()
    assert {t: odds.chance(t) for t in odds.ways} == {
        t: Fraction(n, sum(totals.values())) for t, n in totals.items()
    }
    assert (expression.min, expression.max) == (min(totals), max(totals))
    for _ in range(5):
        total = expression.roll(quick)
        assert total in totals
        assert expression.show(shown)[1] == total


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("12d8kh5", lambda d: d(8).highest(12, 5)),
        ("12d8kl9", lambda d: d(8).lowest(12, 9)),
        ("40d7", lambda d: 40 @ d(7)),
        ("9d20 - 7d12 + 3d30[x]", lambda d: 9 @ d(20) - 7 @ d(12) + 3 @ d(30)),
        ("d40*2 + 2d50", lambda d: d(40) * 2 + 2 @ d(50)),
    ],
)
def test_larger_odds_equal_icepools(text, die):
    odds, theirs = parse(text).odds(), die(icepool.d)
    assert {t: odds.chance(t) for t in odds.ways} == {t: theirs.probability(t) for t in theirs}


@pytest.mark.slow
def test_rolls_are_spread_as_the_odds_say():
    expression, dice = parse("4d6kh3"), Dice("spread")
    seen = Counter(expression.roll(dice) for _ in range(50_000))
    for total, chance in expression.odds().chances().items():
        assert seen[total] / 50_000 == pytest.approx(chance, abs=0.005)
