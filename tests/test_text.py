"""The wording that every game shares."""

from fractions import Fraction

import pytest

from adventure.core.text import percent


@pytest.mark.parametrize(
    ("chance", "places", "shown"),
    [
        (0, 0, "0%"),
        (Fraction(1, 200), 0, "<1%"),
        (0.006, 0, "1%"),
        (0.994, 0, "99%"),
        (0.995, 0, ">99%"),
        (1, 0, "100%"),
        (Fraction(1, 10**400), 1, "<0.1%"),
        (1 - Fraction(1, 10**400), 1, ">99.9%"),
    ],
)
def test_only_a_certainty_is_shown_as_one(chance, places, shown):
    assert percent(chance, places) == shown
