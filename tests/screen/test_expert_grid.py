"""The expert grid by keys and by mouse."""

import pytest

from adventure.core.session import Session
from adventure.screen.controller import Controller
from tests.grid.test_expert import kept
from tests.screen.player import ONWARD, SIZE, Player


def seated():
    return Player(Controller(Session(kept(6), "6"), SIZE, ONWARD, delay=0))


def square(player, row, col):
    return "".join(span.text for span in player.screen.scene.board.squares[row][col].words).strip()


def test_a_chosen_clue_lights_its_cells_and_counts_down():
    player = seated()
    assert player.press("33").count("▒▒▒▒") == 3 and square(player, 3, 3) == "2v"
    assert "Proved by two clues" in player.press("42v")
    assert [square(player, *cell) for cell in [(3, 3), (4, 2), (2, 5), (5, 4)]] == [
        "1v",
        "V",
        "~",
        "·",
    ]
    assert "venoms 14" in player.text and "More" not in player.text


def test_clicks_compare_clues_and_flag_either_hazard():
    player = seated()
    for cell in (2, 3), (3, 3):
        player.screen.click(cell, "click")
    assert [square(player, row, 2) for row in (1, 2, 3, 4)] == ["A", "AB", "AB", "B"]
    player.screen.click((2, 3), "click")
    assert [square(player, row, 2) for row in (1, 2, 3, 4)] == ["", "A", "A", "A"]
    player.screen.click((6, 5), "click")
    assert square(player, 2, 2) == ""
    player.screen.click((3, 6), "right click")
    assert square(player, 3, 6) == "M"


def test_a_hint_shows_the_cell_only_at_its_third_step():
    player = seated()
    assert "??" in player.press("h") and "A1v" not in player.text
    assert "A1v" in player.press("h") and "✓" not in player.text
    assert "A ✓" in player.press("h") and "B=V" in player.text
    player.press(["enter"])
    assert player.commands[-1] == "open 1 2"


def test_a_key_turns_the_games_steps_off_and_on():
    player = seated()
    assert "s sweep" in player.press([*"a12", "enter"]) and square(player, 4, 2) == ""
    assert "s sweep" not in player.press("a") and "auto off" in player.text


def test_a_mark_from_a_script_counts_down_and_comes_off():
    player = seated()
    player.screen.play("mark 2 2 venom")
    assert [square(player, *cell) for cell in [(2, 2), (2, 3), (3, 3)]] == ["V?", "0", "1v"]
    player.press("22v")
    assert square(player, 2, 2) == ""


def test_a_death_draws_its_proof_and_spoils_nothing_else():
    player = seated()
    assert "counts as a guess" in player.press("32m")
    assert "You could have known" in player.press([*"42", "enter"])
    assert (square(player, 4, 2), square(player, 0, 1)) == ("B✗V", "")


@pytest.mark.slow
def test_every_page_of_a_whole_game_shows_the_whole_board_and_the_whole_hint():
    player = seated()
    assert "right click" in player.press("?") and "A clue counts" in player.text
    player.press(["enter"])
    while not player.screen.session.outcome:
        text = player.press("hhh")
        assert "More" not in text and "A at (" in text and "So (" in text.replace("\n", " ")
        player.screen.play(player.screen.session.last_hint.move)
    assert "Well reasoned!" in player.text and "Treasures 5 of 5" in player.text
