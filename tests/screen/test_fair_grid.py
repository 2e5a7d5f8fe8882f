"""The fair grid's cursor, marks and clicks."""

from adventure.bots import Match
from tests.screen.player import playing


def seed_21():
    return playing("grid", rules="fair", seed=21)


def test_a_game_by_keys():
    player = seed_21()
    assert "Treasures 1 of 5" in player.text
    assert not any(words in player.text for words in ("Press L", "Score: [", "M!▌ │"))
    assert "nothing to undo" in player.press("z")
    assert player.press([*"41m3", "enter", *"5vm"]).count("▐M!▌") == 3  # one is in the legend
    assert "¹m" in player.press("s").split("╯")[0]
    assert "[SAFE]" in player.press("h") and "Go " not in player.text
    assert "You won" in player.press(["enter", "up", "right", *"v30m11vs"])
    assert "Well played! Every treasure" in player.text and "You won. Score: 33." in player.text
    assert not any(words in player.text for words in ("The game ends", "←", "[", "missed", "moves"))


def test_swords_are_mentioned_only_where_there_are_some():
    for level, has_swords in ("easy", True), ("hard", False):
        options = {"rules": "fair", "level": level, "seed": 3}
        match = Match("grid", **options)
        texts = [
            playing("grid", **options).press("?"),
            match.render(),
            str(match.send("help")["say"]),
        ]
        assert ["sword" in text.lower() for text in texts] == [has_swords] * 3


def test_a_half_typed_cell_is_never_entered_or_marked():
    player = seed_21()
    assert "Row 2, column _" in player.press("29")
    player.press(["enter", "m", "x"])
    assert "Row 2, column 3" in player.press(["backspace"])
    assert player.commands == ["open"]


def test_clicks():
    player = seed_21()
    for _ in range(4):
        player.screen.click((4, 1), "right click")
    player.screen.click((4, 1), "click")
    player.screen.click((4, 2), "right click")
    player.screen.click((4, 2), "click")
    marks = [f"mark 4 1 {name}" for name in ("monster", "venom", "none", "monster")]
    assert player.commands == ["open", *marks, "open 4 1", "sweep"]


def test_enter_leaves_the_help_without_stepping():
    player = seed_21()
    assert "right click" in player.press("00?")
    assert "Row 0, column 0" in player.press(["enter"])
    assert player.commands == ["open", "help"]


def test_a_death_shows_wrong_marks_and_what_was_missed():
    player = seed_21()
    text = player.press("41v41v50m31ms")
    assert all(words in text for words in ("@M", "(T)", "2 wrong marks", "have known"))
    player.screen.click((0, 0), "click")
    assert player.commands[-1] == "sweep"
