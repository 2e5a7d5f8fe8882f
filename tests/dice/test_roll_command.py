import re

import pytest

from adventure.classic import get_roll
from tests.helpers import objects, run


def test_each_die_is_shown_and_the_dropped_one_is_marked():
    line = run("roll 4d6kh3[str] + 2 --seed 1").stdout
    dice, total = re.fullmatch(r"4d6kh3 \{(.*)\}\[str\] \+ 2 = (\d+)\n", line).groups()
    kept = [int(die) for die in dice.split() if die.isdigit()]
    [dropped] = re.findall(r"\((\d)\)", dice)
    assert (len(kept), sum(kept) + 2) == (3, int(total))
    assert int(dropped) <= min(kept)


@pytest.mark.parametrize(
    ("args", "expression"),
    [
        ("1D20 + 4", "1D20 + 4"),
        ("1d20 -1", "1d20 -1"),
        ("'1d20 -1'", "1d20 -1"),
        ("-2d20kh1", "-2d20kh1"),
        ("1d6 - -d4", "1d6 - -d4"),
    ],
)
def test_quotes_are_optional(args, expression):
    [result] = objects(f"roll {args} --seed -5 --times 3")
    assert (result["expression"], result["seed"], len(result["totals"])) == (expression, "-5", 3)
    lines = run(f"roll {args} --seed -5 --times 3").stdout.splitlines()
    assert [int(line.split()[-1]) for line in lines] == result["totals"]


def test_a_chosen_seed_is_told_and_repeats_the_roll():
    first = run("roll 9d100")
    assert run(f"roll 9d100 --seed {first.stderr.split()[-1]}").stdout == first.stdout


def test_odds_as_json():
    assert objects("roll d4-2 --odds --at-least -1") == [
        {
            "expression": "d4-2",
            "min": -1,
            "max": 2,
            "mean": 0.5,
            "odds": {"-1": 0.25, "0": 0.25, "1": 0.25, "2": 0.25},
            "at_least": 1,
        }
    ]


@pytest.mark.parametrize("text", ["2d6", "d100", "300d6", "d20*d20", "9d20kh1*1000", "d6*99999+d6"])
def test_a_chart_fits_the_screen_and_adds_up(text):
    heading, *bars = run(f"roll {text} --odds").stdout.splitlines()
    assert heading.startswith(f"{text}: from ")
    assert len(bars) <= 20
    assert max(map(len, bars)) <= 80
    shares = [float(re.search(r"([\d.]+)%", bar)[1]) for bar in bars]
    assert sum(shares) == pytest.approx(100, abs=0.15)


@pytest.mark.parametrize(("least", "chance"), [(30, "<0.01%"), (6, "99.99%"), (5, "100.00%")])
def test_at_least(least, chance):
    text = "30d2-30" if least == 30 else "5d6"
    assert run(f"roll {text} --at-least {least}").stdout.endswith(f"At least {least}: {chance}\n")


@pytest.mark.parametrize(
    "args", ["2d0", "d6 --times 0", "d6 --odds --times 2", "d6 --odds --seed 1"]
)
def test_wrong_usage(args):
    result = run(f"roll {args}", code=2)
    assert result.stderr
    assert not result.stdout


@pytest.mark.parametrize(("dice", "option"), [("2x6", "--times"), ("d20 vs 15", "--at-least")])
def test_only_the_command_advises_its_own_options(dice, option):
    assert option in run(["roll", dice], code=2).stderr
    with pytest.raises(ValueError) as error:
        get_roll(dice)
    assert "--" not in str(error.value)
