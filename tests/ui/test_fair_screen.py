"""The fair grid's keys, mouse and page, in a real terminal."""

import os
import signal

import pytest

from adventure.ui.keycodes import Click, click_of, keys_in
from adventure.ui.terminal import MOUSE_OFF, MOUSE_ON
from tests.helpers import logged, objects, write
from tests.ui.test_screen import RIGHT, UP, seated

SEED_21 = "grid --rules fair --seed 21 --save g.rec"
HARD = "grid --rules fair --level hard --seed 3"


def commands():
    with open("g.rec") as record:
        return [line.split('"')[3] for line in record][1:]


def click(seat, row, col, button=0):
    """On the cell that the row and column numbers on the screen point to."""
    lines = seat.screen.display
    heading = next(line for line in lines if " 1 " in line and " 2 " in line)
    x = heading.index(f" {col} ") + 1
    y = next(y for y, line in enumerate(lines) if line.lstrip("│◂ ").startswith(f"{row}"))
    return f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m"


def test_a_game_by_keys():
    seat = seated(SEED_21, "Treasures 1 of 5", NO_COLOR="1")
    assert not any(words in seat.text for words in ("Press L", "Score: [", "M!▌ │"))
    assert "nothing to undo" in seat.press("z", "undo.")
    assert seat.press("41m3\r5vm", "marked: monster").count("▐M!▌") == 3  # one is in the legend
    assert "¹m" in seat.press("s", "Treasures 2 of 5").split("╯")[0]
    assert "Go " not in seat.press("h", "SAFE")
    seat.press(f"\r{UP}{RIGHT}v30m11vs", "You won")
    assert "safe cells ░░." in seat.sees("m menu")
    assert not any(words in seat.text for words in ("The game ends", "←"))
    seat.press("q")
    assert seat.end() == 0


def test_a_half_typed_cell_is_never_entered_or_marked():
    seat = seated(SEED_21, "Treasures 1 of 5")
    seat.press("29", "Row 2, column _")
    seat.press("\r\rmx\x7fq")
    assert (seat.end(), commands()) == (0, ["open", "quit"])


@pytest.mark.parametrize("size", [(80, 24), (44, 20), (100, 30), (160, 50), (60, 14)])
def test_the_mouse_in_every_layout(size):
    seat = seated(SEED_21, "Treasures 1 of 5", size=size)
    seat.press(click(seat, 4, 1, button=2) * 4 + click(seat, 4, 1), "mark off")
    seat.press(
        click(seat, 4, 2, button=2) + "\x1b[<0;1;1M\x1b[<64;20;9M" + click(seat, 4, 2), "2 of 5"
    )
    seat.press("q")
    marks = [f"mark 4 1 {name}" for name in ("monster", "venom", "none", "monster")]
    assert (seat.end(), commands()) == (0, ["open", *marks, "open 4 1", "sweep", "quit"])


@pytest.mark.parametrize("way_out", ["q", "\x03", "\x04", signal.SIGTERM, signal.SIGTSTP])
def test_the_mouse_is_given_back(way_out):
    seat = seated(HARD, "Treasures")
    if isinstance(way_out, str):
        seat.press(way_out)
    else:
        seat.child.kill(way_out)
    if way_out == signal.SIGTSTP:
        while MOUSE_OFF.encode() not in seat.raw:
            assert seat.read()
        seat.child.kill(signal.SIGCONT)
        seat.press("q")
    seat.end()
    on, off = MOUSE_ON.encode(), MOUSE_OFF.encode()
    assert seat.raw.count(on) == seat.raw.count(off) > 0
    assert seat.raw.rindex(on) < seat.raw.rindex(off)
    assert not os.path.exists(os.environ["ADVENTURE_HOME"])  # the zeros were not the player's doing


def test_a_script_on_the_screen_takes_single_steps_and_leaves_the_mouse():
    seat = seated(f"{HARD} --script {write('s.txt', 'r')} --delay 0", "Stopped")
    assert (seat.end(), logged()[0]["moves"], MOUSE_ON.encode() in seat.raw) == (0, ["r"], False)


def test_a_board_that_does_not_fit_shows_that_there_is_more():
    seat = seated(HARD, "Treasures", size=(60, 20))
    assert ("◂" in seat.text, "Swords" in seat.text, "q quit" in seat.text) == (True, False, True)
    text = seat.press("00", "column 0")
    assert ("◂" in text, "▸" in text) == (False, True)
    seat.press("?", "right click")
    seat.resize(120, 40)
    assert "┼" in seat.press("\r", "Treasures")
    seat.press("q")
    assert seat.end() == 0


def test_a_death_shows_wrong_marks_and_what_was_missed():
    seat = seated(SEED_21, "Treasures 1 of 5")
    seat.press("41v41v50m31ms", "You died")
    assert all(
        words in seat.sees("m menu") for words in ("@M", "(T)", "2 wrong marks", "have known")
    )
    seat.press("q")
    assert (seat.end(), objects("replay g.rec")[-1]["outcome"]) == (0, "died")


def test_the_course_grid_offers_no_hint():
    seat = seated("grid", "q quit")
    assert "hint" not in seat.text
    seat.press("q")
    assert (seat.end(), MOUSE_ON.encode() in seat.raw) == (0, False)


def test_key_codes():
    assert keys_in("\x1b[A\x1bOB\x1b[1;2C\x1b[[A\x1b[3$x") == [
        *("up", "down", "right", "\x1b[[A", "\x1b[3$", "x")
    ]
    old_style = keys_in("\x1b[M qu\x1b[M#qu")  # a press and a release, whose place spells "qu"
    assert list(map(click_of, old_style)) == [Click("left", 80, 84)]
