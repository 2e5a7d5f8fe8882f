"""Every scene fits its window, and loses what matters least first."""

from random import Random

import pytest
from rich.cells import cell_len

from adventure.core.scene import Meter, Size
from adventure.drawing.page import TOO_SMALL
from adventure.drawing.tables import bar
from tests.screen.player import as_text, playing

PAGES = [
    ("grid", {}, "ll"),
    ("grid", {"rules": "lab"}, "l"),
    ("grid", {"rules": "fair", "level": "hard"}, "h"),
    ("battle", {"name": "長い名前" * 30}, "1"),
    ("battle", {"rules": "campaign"}, "a"),
    ("battle", {"rules": "expedition"}, ""),
]


@pytest.mark.parametrize(("game", "options", "keys"), PAGES)
def test_a_page_fits_any_window(game, options, keys):
    player = playing(game, seed=3, **options)
    player.press(keys)
    for size in (1, 1), (8, 4), (30, 12), (44, 20), (60, 14), (80, 24), (160, 50):
        lines = as_text(player.screen.scene, Size(*size)).split("\n")
        assert max(map(cell_len, lines)) <= size[0] and len(lines) <= size[1]
        assert size[0] < 44 or (TOO_SMALL not in lines and lines[-1].endswith(("q quit", " q")))


def test_a_board_that_does_not_fit_follows_the_cursor_and_shows_that_there_is_more():
    player = playing("grid", rules="fair", level="hard", seed=3, size=(60, 20))
    assert "More: ←↓ " in player.text and "q quit" in player.text
    assert "More: →↓ " in player.press("00")
    player.screen.size = Size(120, 40)
    assert "┼" in player.text and "More" not in player.text
    player.screen.size = Size(30, 10)
    assert "More: →↓" in player.text and "╭" not in player.text


@pytest.mark.parametrize("rules", ["campaign", "expedition"])
def test_every_round_of_a_run_keeps_its_table_at_60_by_20(rules):
    player = playing("battle", rules=rules, seed=1, size=(60, 20), debrief=False)
    session, dice, rounds = player.screen.session, Random(1), 0
    while not session.outcome:
        assert "Deals  Takes  Kill" in player.text or "second: " in player.text
        assert "larger" not in as_text(player.screen.scene, Size(30, 12))
        moves = session.rules.moves(session.state)
        player.press("l" if "lunge" in moves else dice.choice(moves)[0])
        rounds += 1
    assert rounds > 5


def test_a_bar_falls_from_what_it_was_to_what_it_is():
    player = playing("battle", rules="expedition", seed=1)
    player.press("fl")
    meters = [
        [row[2].value for row in beat.parts[2].rows] for beat in player.screen.stage.scene.beats
    ]
    end = player.screen.session.state.position
    assert (meters[0], meters[-1]) == ([20, 17], [end.hero.hp, end.enemy_hp])
    assert meters == sorted(meters, reverse=True) and len(set(map(tuple, meters))) == 4


def test_a_bar_is_full_only_when_whole_and_empty_only_at_nothing():
    meters = Meter(200, 200), Meter(199, 200), Meter(1, 200), Meter(0, 200, 100)
    assert [bar(meter, 4).plain for meter in meters] == ["▇▇▇▇", "▇▇▇▁", "▇▁▁▁", "░░▁▁"]
