"""Watching a game that plays itself."""

from adventure.core.starting import new_session
from adventure.screen.playback import Playback
from adventure.scripts.script import script_events
from tests.screen.player import SIZE, Player, as_text


def watching(game, commands, has_controls=True, **options):
    session = new_session(game, **options)
    events = script_events(session, commands.split(), print)
    return Player(Playback(session, events, SIZE, None, has_controls))


def test_it_can_be_paused_stepped_both_ways_and_stopped():
    player = watching("grid", "l l u undo u", seed=37)
    assert "space pause   ←→ step   q stop" in player.text
    assert "space go on" in player.press(" ") and player.screen.wait is None
    assert "Undone" in player.press(["right"] * 4)
    assert "Undone" not in player.press(["left"]) and "Score: [4]" in player.text
    assert "+TREASURE" in player.press(["left"] * 2)
    assert "Score: [0]" in player.press(["left"] * 3)
    assert "Score: [4]" in player.press(["right"] * 9) and not player.screen.is_over
    player.press(["left", "q"])
    assert player.screen.is_over
    assert "Stopped after 2 moves" in as_text(player.screen.farewell())


def test_after_going_back_it_plays_on_to_the_end():
    player = watching("grid", "l l u", seed=37)
    player.press(["right", "right", "left", "left", " "])
    player.wait()
    assert "Stopped after 3 moves" in as_text(player.screen.farewell())


def test_a_story_steps_backwards_too():
    player = watching("house", "n w")
    assert "Kitchen" in player.press([" ", "right", "right"])
    assert "Dining Room" in player.press(["left"]).partition("Back to move 1")[2]


def test_a_script_offers_no_keys_and_any_key_only_hurries_it():
    player = watching("battle", "Ada 1", has_controls=False, seed=37)
    assert "stop" not in player.press("q q")
    player.wait()
    assert "179/200" in as_text(player.screen.farewell())
