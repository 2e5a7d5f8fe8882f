"""What each key and line does, in every game."""

import json
import re

import pytest

from adventure.screen.base import END_OF_INPUT
from adventure.screen.preparation import Preparation
from tests.helpers import TESTS, write
from tests.screen.player import as_text, playing

SHED = TESTS / "frozen/v1/shed.toml"


def dead():
    player = playing("grid", rules="fair", seed=21)
    assert "You died" in player.press("ll")
    return player


def test_the_course_grid_is_hidden_and_then_revealed():
    player = playing("grid", seed=37, onward=None)
    assert re.findall(r"│ .([A-Za-z]). (?=│)", player.text) == ["E"]
    assert not any(word in player.text for word in ("hint", "retry"))
    assert "Score: [3]" in player.press(["L", "left"])
    assert "not a move" in player.press("é")
    assert "enter a cell twice" in player.press("?")
    assert "Score: [3]" in player.press(["enter"])
    player.press(["u", "z", "enter", "f5", "up", *"ldllurulu"])
    last = as_text(player.screen.farewell())
    assert (player.screen.is_over, last.count("←"), last.count("[M]")) == (True, 6, 1)
    assert "--rules fair" in last


def test_quitting_reveals_nothing_and_leaves_no_help_behind():
    player = playing("grid", board=write("b.txt", "@ . M\nV V V"))
    player.press("r?q")
    last = as_text(player.screen.farewell())
    assert (player.screen.is_over, "Stopped after 1 move" in last) == (True, True)
    assert not re.search("│ *[VM] *│", last) and "enter a cell twice" not in last


def test_a_wrong_key_quits_the_lab():
    player = playing("grid", rules="lab", onward=None)
    player.press(["enter", " "])
    assert not player.screen.is_over
    player.press("n")
    assert "Invalid move. Quitting the game." in as_text(player.screen.farewell())


def test_a_fight_is_paced_and_a_key_skips_to_its_end():
    player = playing("battle", seed=37, delay=60)
    assert "[/]:smile: currently has 200 hp" in player.enter("[/]:smile:")
    assert "50/50" in player.press("1")
    player.screen.tick()
    assert (player.screen.wait, "skip to the end" in player.text) == (60, True)
    player.screen.tick()
    assert "50/50" not in player.text
    assert "179/200" in player.press("2")  # which only skips
    assert "currently has 179 hp" in player.press(["enter"])
    assert "No such action" in player.press("x")
    player.press("2121")  # typed ahead, so each is a command
    assert player.commands[1:] == ["battle", "x", "heal", "battle", "heal", "battle"]


def test_an_exercise_is_not_over_until_its_last_fight_has_been_shown():
    player = playing("battle", seed=8, name="Ada", onward=None, delay=None)
    while not player.screen.session.outcome:
        player.press("1")
    assert not player.screen.is_over
    player.wait()
    assert player.screen.is_over


@pytest.mark.slow
def test_the_campaign_takes_one_key_a_round_and_ends_with_a_lesson():
    player = playing("battle", rules="campaign", seed=3, name="[bold]x", delay=None)
    assert all(words in player.text for words in ("[bold]x", "27/27", "12/12", "●●●", "6.0"))
    player.press("h")
    assert "Best is lunge" in player.wait()
    player.press("g")
    player.screen.tick()
    player.press("g")  # A round is quick, so a key in the middle of it is a command.
    assert "●○○" in player.wait()
    player.press("zz" + "a" * 30)
    assert "Your costliest decision" in player.wait()
    assert "Your costliest decision" in as_text(player.screen.farewell())


def test_a_key_during_a_quick_round_is_a_command():
    player = playing("battle", rules="campaign", seed=3, delay=None)
    player.press("l")
    player.screen.tick()
    assert player.screen.wait > 0 and "q quit" in player.text
    player.press("g")
    assert player.commands == ["lunge", "guard"]


def test_a_hint_waits_for_slow_work_and_says_how_far_that_is():
    player = playing("grid", rules="fair", seed=21)
    player.screen.preparation = Preparation(iter([0.25, 0.5]))
    assert "Working out the odds: 25%" in player.press("h") and "SAFE" not in player.text
    assert "SAFE" in player.wait()


@pytest.mark.slow
def test_a_key_does_not_lose_a_hint_that_is_still_being_worked_out():
    player = playing("battle", rules="expedition", seed="no other test has this route")
    assert "Working out the odds" in player.press("h")
    player.press("f")
    assert player.commands == ["hint", "first"]


def test_the_route_is_shown_until_the_next_key():
    player = playing("battle", rules="expedition", seed=1)
    assert "Fork 3" in player.press("v")
    assert "Fork 1 of 3" not in player.press(["enter"]) and "second: " in player.text
    assert "STRIKE" in player.press("f")


def test_at_the_end_only_the_offered_keys_work():
    player = dead()
    assert "Score: 16.\nz undo   t retry   n new   m menu   q quit" in player.text
    player.press(["l", "r", "x", "h", "enter"])
    assert "Undone: l." in player.press("z")
    assert (len(player.commands), player.screen.is_over) == (4, False)


@pytest.mark.parametrize(
    ("key", "choice"),
    [("t", "retry"), ("N", "new"), ("m", "menu"), ("q", "quit"), (END_OF_INPUT, "quit")],
)
def test_the_ways_on_from_an_ending(key, choice):
    player = dead()
    player.press([key])
    screen = player.screen
    assert (screen.is_over, screen.offer_taken, screen.session.outcome) == (True, choice, "died")


def test_leaving_a_game_under_way_takes_two_presses():
    player = playing("battle", rules="campaign", seed=3)
    shown = player.press("at")
    assert "Press t again to start over" in shown
    assert "saved" not in shown  # Saving may have failed, and a screen cannot tell.
    assert "Press n again" in player.press("an")
    assert not player.screen.is_over
    player.press("n")
    assert player.screen.offer_taken == "new"
    fresh = playing("grid", rules="fair", seed=21)
    fresh.press("n")
    assert fresh.screen.offer_taken == "new"


def test_a_notice_stays_until_the_next_command():
    player = playing("grid", seed=37)
    player.screen.notice("Mind\x1b the gap.")
    assert "Mind\ufffd the gap." in player.press(["enter"])
    assert "the gap" not in player.press("l")


def test_a_story_echoes_each_line_and_ends_with_a_question():
    player = playing("house", world=SHED)
    assert "retry starts again" in player.enter("help")
    text = player.enter("take key. n. take lamp. d. take crown. u. s")
    assert text.startswith("> take key.")
    assert text.endswith("Score: 3.\nTime: 0:01.\nType undo, retry, menu or quit:")
    assert player.enter("look").count("Type undo") == 2
    assert as_text(player.screen.farewell()) == ""
    assert "Undone" in player.enter("undo")
    player.enter("restart")
    assert player.screen.offer_taken == "retry"


def test_names_in_a_world_stay_text():
    room = {"name": "[/]", "description": ":smile: [bold]x"}
    world = write("w.json", json.dumps({"title": "[/b]", "rooms": [room]}))
    text = playing("house", world=world).text
    assert all(words in text for words in ("─ [/] ─", "[/b]", ":smile: [bold]x"))


def test_a_name_can_be_any_word_that_is_not_common_to_all_games():
    player = playing("battle", seed=1)
    assert "undo takes back" in player.enter("help")
    assert "menu currently has" in player.enter("menu")
