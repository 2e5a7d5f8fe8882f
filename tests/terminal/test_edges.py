"""What only a real terminal can show: keys as bytes, signals, the shell and the window.

Each starts a process, so all but a few are marked slow. test_keyboard.py needs no process.
"""

import json
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pyte
import pytest

from tests.helpers import COMMAND, logged, objects, run, write
from tests.terminal.seat import LEFT, MOUSE_ON, RIGHT, UP, Seat, seated, slow

PROMPTS = {"grid": "to move", "battle": "player name", "house": "\n>", "grid --plain": "to move"}
FIRST_COMMANDS = {
    "grid": ("l", "Score: [2]"),
    "battle": ("Ada\r2", "fountain"),
    "house": ("n\r", "west\n>"),
    "grid --plain": ("l\r", "Score: [2]"),
}


@pytest.mark.slow
def test_a_page_is_redrawn_in_place_follows_the_window_and_stays_afterwards():
    seat = seated("grid --seed 37", "to move", NO_COLOR="1")
    assert seat.press(f"L{LEFT}", "Score: [3]").count("╭") == 1
    seat.resize(8, 4)
    seat.sees("Please")
    seat.resize(80, 24)
    seat.sees("╭")
    seat.press("uldllurulu")
    assert (seat.end(), seat.text.count("╭"), seat.text.count("[M]")) == (0, 1, 1)
    assert not re.search(rb"\x1b\[([\d;]*;)?3[0-7][;m]", seat.raw)


@pytest.mark.slow
def test_the_wheel_a_paste_and_alt_keys_make_no_moves():
    seat = seated("grid --seed 7", "to move")
    assert MOUSE_ON in seat.raw  # or else the terminal might send the wheel as arrow keys
    wheel, paste = "\x1b[<65;20;9M", "\x1b[200~see you around\r\x1b[201~"
    seat.press(f"{wheel}{wheel}{paste}\x1bl\x1buq")
    assert (seat.end(), logged()[0]["moves"]) == (0, [])


@pytest.mark.slow
def test_alt_j_does_not_leave_the_menu_but_escape_does():
    seat = seated("", "Stats")
    seat.press("\x1bjj", "gauntlet --daily")
    seat.press("\x1b")
    assert seat.end() == 0


@pytest.mark.slow
def test_pasted_lines_are_commands_in_a_story():
    seat = seated("house", "Exits")
    seat.press("\x1b[200~north\r\nwest\rea\x1b[201~", "> ea")
    seat.press("st\rquit\r")
    assert (seat.end(), logged()[0]["moves"]) == (0, ["north", "west", "east"])


def click(seat, row, col, button=0):
    """On the cell that the row and column numbers on the screen point to."""
    lines = seat.screen.display
    x = next(line for line in lines if " 1 " in line and " 2 " in line).index(f" {col} ") + 1
    y = next(y for y, line in enumerate(lines) if line.lstrip("│ ").startswith(f"{row}"))
    return f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m"


@pytest.mark.parametrize("size", [(80, 24), slow((44, 20))])
def test_the_mouse_finds_cells_and_keys(size):
    seat = seated("grid --rules fair --seed 21", "Treasures 1 of 5", size=size)
    seat.press(click(seat, 4, 1, button=2), "marked:")
    seat.press("\x1b[<0;1;1M" + click(seat, 4, 2), "2 of 5")
    y = len(seat.text.split("\n"))
    seat.press(f"\x1b[<0;{seat.screen.display[y - 1].rindex('q') + 1};{y}M")
    assert seat.end() == 0


@pytest.mark.slow
def test_check_shows_progress_only_to_a_terminal_and_never_hides_the_cursor():
    code = "import adventure.terminal.progress as p, adventure.cli as c; p.PATIENCE = 0; c.main()"
    program = [sys.executable, "-c", code]
    seat = Seat("check manor", program=program)
    assert (seat.end(), b"Searching" in seat.raw, b"\x1b[?25l" in seat.raw) == (0, True, False)
    assert subprocess.run([*program, "check", "manor"], capture_output=True).stderr == b""


@pytest.mark.slow
def test_every_key_is_one_command_and_quitting_reveals_nothing():
    write("b.txt", "@" + "." * 60 + "M\n" + "V" * 62)
    seat = seated("grid --board b.txt --save g.rec", "to move")
    seat.press(b"\xff\xfe\x1b[5~" + RIGHT.encode() * 40 + b"\x1bOC\x1b[", None)
    seat.press("C", "Score: [4")
    seat.press("q")
    assert seat.end() == 0
    assert not re.search("│.*[vm]", seat.text.lower())
    assert sum(step["refused"] for step in objects("replay g.rec")) == 2
    assert len(logged()[0]["moves"]) == 42


def test_the_house_has_exits_in_view_editing_history_and_completion():
    seat = seated("house", "Exits: north, up")
    seat.press("xx\x7f\x7f\x7f\x7fnor\t\r", "Exits: south (Living Room), west")
    assert "> north" in seat.text
    seat.press("go to liv\t\r", "Exits: north (Dining Room), up\n>")
    seat.press(f"{UP}{UP}\rmap\r", "@ you")
    seat.resize(30, 10)
    seat.press("help\rlook\r", "Exits")
    seat.press("quit\r")
    assert (seat.end(), logged()[0]["moves"]) == (0, ["north", "south", "north"])


@pytest.mark.parametrize(
    ("args", "how", "code"),
    [
        ("grid --plain", "\x03", 130),
        ("grid", signal.SIGTERM, 143),
        *(slow(args, "\x04", 0) for args in PROMPTS),
        slow("battle", "\x03", 130),
        slow("house", signal.SIGHUP, 129),
    ],
)
def test_however_it_is_stopped_it_is_tidy_logged_and_can_be_resumed(args, how, code):
    seat = seated(f"{args} --seed 37", PROMPTS[args])
    seat.press(*FIRST_COMMANDS[args])
    seat.press(how) if isinstance(how, str) else seat.child.kill(how)
    assert (seat.end(), logged()[0]["outcome"]) == (code, "quit")
    assert "adventure resume" in seat.text
    assert objects("resume")[0]["game"] == args.split()[0]


@pytest.mark.parametrize("args", ["grid", "house"])
@pytest.mark.slow
def test_a_window_that_is_closed_still_logs(args):
    seat = seated(f"{args} --seed 37", PROMPTS[args])
    seat.press(*FIRST_COMMANDS[args])
    seat.child.ptyproc.fileobj.close()
    seat.child.wait()
    assert len(logged()[0]["moves"]) == 1


def stop_and_continue(seat):
    seat.child.kill(signal.SIGTSTP)
    while b"\x1b[?1049l" not in seat.raw:
        seat.read()
    time.sleep(0.2)
    seat.child.kill(signal.SIGCONT)


def test_ctrl_z_gives_the_terminal_back_and_takes_it_again():
    seat = seated("grid --seed 37", "to move")
    stop_and_continue(seat)
    seat.sees("to move")
    seat.press("lq")
    assert (seat.end(), logged()[0]["moves"]) == (0, ["l"])


@pytest.mark.slow
def test_the_menu_is_drawn_once_after_ctrl_z():
    seat = seated("", "Stats")
    stop_and_continue(seat)
    time.sleep(0.5)  # long enough for several needless redraws
    seat.sees("Stats")
    seat.press("q")
    assert (seat.end(), seat.raw.count(b"Stats")) == (0, 2)


def in_a_shell(args, words):
    """With job control, as a player has it."""
    seat = Seat("--norc --noprofile", program=["bash"], PS1="shell$ ", HISTFILE="")
    seat.sees("shell$")
    seat.press(f"set -b; {shlex.join(COMMAND)} {args}\r", words)
    return seat


@pytest.mark.slow
def test_the_house_draws_its_prompt_again_after_fg():
    seat = in_a_shell("house", "Exits")
    seat.press("nor", "> nor")
    seat.press("\x1a", "Stopped")
    seat.press("clear; fg\r", "> nor")
    assert "> north\n\n" in seat.press("th\r", "Dining Room")
    seat.press("quit\r", "shell$")
    seat.press("exit\r")
    assert (seat.end(), logged()[0]["moves"]) == (0, ["north"])


@pytest.mark.parametrize(
    ("args", "first", "keys", "then"),
    [("grid --seed 37", "to move", "l", "TREASURE"), ("house", "Exits", "north\r", "Dining")],
)
@pytest.mark.slow
def test_kill_ends_a_stopped_game_and_logs_it(args, first, keys, then):
    seat = in_a_shell(args, first)
    seat.press(keys, then)
    seat.press("\x1a", "Stopped")
    seat.press("kill %1\r", "Exit 143")
    seat.press("exit\r")
    assert (seat.end(), len(logged()[0]["moves"])) == (0, 1)


@pytest.mark.slow
def test_function_keys_of_the_linux_console_and_rxvt_make_no_moves():
    seat = seated("grid --seed 37", "to move")
    seat.press("\x1b[[A\x1b[[B\x1b[[C\x1b[[D\x1b[3$lq")
    assert (seat.end(), logged()[0]["moves"]) == (0, ["l"])


def test_a_dumb_terminal_gets_plain_lines_and_real_pauses():
    seat = seated("battle --seed 37", "player name", TERM="dumb")
    seat.press("\r", "What to do next")
    assert seat.press("1\r", "Press enter").endswith("return home")
    seat.press("\r", "currently has 179")
    seat.press("2\r", "Press any key")
    seat.press("quit\r")
    assert (seat.end(), b"\x1b" in seat.raw) == (0, False)


@pytest.mark.slow
def test_json_from_a_keyboard():
    seat = seated("house --json", "outcome")
    seat.press("\rn\rquit\r")
    assert (seat.end(), seat.raw.count(b'"turn"')) == (0, 3)


@pytest.mark.slow
def test_an_ascii_terminal_is_playable():
    seat = seated("grid --seed 37", "q quit", PYTHONIOENCODING="ascii")
    assert "+-----+" in seat.text
    seat.press("q")
    assert seat.end() == 0


@pytest.mark.slow
def test_a_warning_shows_in_the_frame():
    write("b.txt", "@ M\n. T")
    seat = seated("grid --rules fair --board b.txt", "needs a guess")
    assert "needs a guess" not in seat.press("d", "Score 1")
    seat.press("rq")
    assert seat.end() == 0


def test_each_game_returns_to_the_menu():
    seat = seated("", "Stats")
    seat.press("r", "no unfinished games")
    seat.press("\r", "Stats")
    seat.press("o", "Campaign")
    seat.press("q", "Stats")
    seat.press("\r" + UP * 5, "$ adventure grid --rules lab")
    seat.press("\r", "Starting at row")
    seat.press("q", "Press Enter for the menu")
    seat.press("\r", "Stats")
    seat.resize(30, 10)
    seat.press("l", "for the menu")
    seat.press("\r", "Scores")
    seat.press("q")
    assert (seat.end(), len(logged())) == (0, 1)


def test_a_script_drives_the_screen_and_offers_no_keys():
    write("s.txt", "Ada\n1\n")
    seat = Seat("battle --seed 37 --script s.txt --delay 0.01")
    assert (seat.end(), "179/200" in seat.text, b"undo" in seat.raw) == (0, True, False)


@pytest.mark.slow
def test_the_demos_play_in_turn():
    seat = Seat("demo --delay 0")
    assert (seat.end(), b"Grid" in seat.raw, b"Battle" in seat.raw) == (0, True, True)
    assert "@ you" in seat.text


def test_rolls_at_a_terminal_mark_dropped_dice():
    seat = Seat("roll 4d6kh3 --seed 1")
    assert seat.end() == 0
    assert re.search(rb"\x1b\[2;9m\(\d\)", seat.raw)


@pytest.mark.parametrize(
    ("args", "first", "keys"),
    [
        ("grid --rules fair --seed 21", "q quit", "35mlhlq"),
        ("battle --seed 8 --delay 0", "name", "Ada\r121"),
    ],
)
@pytest.mark.slow
def test_a_cast_ends_on_the_same_screen_as_the_live_game(args, first, keys):
    seat = seated(f"{args} --save g.rec", first)
    seat.press(keys)
    assert seat.end() == 0
    assert "You died" in seat.text
    only_live = "Tired of luck?", "Time: "
    live = [line for line in seat.screen.display if not line.startswith(only_live)]
    assert cast_screen()[: len(live)] == live


@pytest.mark.slow
def test_a_cast_of_a_story_too():
    write("s.txt", Path(__file__).parents[1].joinpath("transcripts/manor.script").read_bytes())
    seat = Seat("house --world manor --script s.txt --delay 0 --save g.rec")
    assert (seat.end(), "You win!" in seat.text) == (0, True)
    assert cast_screen() == seat.screen.display


def cast_screen():
    run("replay g.rec --cast g.cast")
    header, *events = map(json.loads, Path("g.cast").read_text().splitlines())
    assert header.items() >= {"version": 2, "width": 80, "height": 24}.items()
    times = [seconds for seconds, kind, _ in events if kind == "o"]
    assert (times, len(times)) == (sorted(times), len(events))
    assert times[-1] > 1
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed("".join(text for _, _, text in events))
    return screen.display
