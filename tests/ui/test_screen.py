import json
import re
import shlex
import signal
import time
from pathlib import Path

import pyte
import pytest

from tests.helpers import COMMAND, logged, objects, run, write
from tests.ui.terminal import Seat

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
PROMPTS = {"grid": "to move", "battle": "player name", "house": "\n>", "grid --plain": "to move"}
FIRST_COMMANDS = {
    "grid": ("l", "Score: [2]"),
    "battle": ("Ada\r2", "fountain"),
    "house": ("n\r", "west\n>"),
    "grid --plain": ("l\r", "Score: [2]"),
}


def seated(args, first, **options):
    seat = Seat(args, **options)
    seat.sees(first)
    return seat


def test_the_grid_is_redrawn_in_place_and_revealed_at_the_end():
    seat = seated("grid --seed 37", "to move", NO_COLOR="1")
    assert re.findall(r"│ .([A-Za-z]). (?=│)", seat.text) == ["E"]
    assert seat.press(f"L{LEFT}", "Score: [3]").count("╭") == 1
    assert "Score: [3]" in seat.press("é", "not a move")
    seat.press("?", "enter a cell twice")
    seat.press("\r", "to move")
    seat.press(f"uz\r{UP}ldllurulu")
    assert seat.end() == 0
    assert (seat.text.count("╭"), seat.text.count("←"), seat.text.count("[M]")) == (1, 6, 1)
    assert "--rules fair" in seat.text
    assert "".join(logged()[0]["moves"]) == "lluldllurulu"
    assert not re.search(rb"\x1b\[[\d;]*3\dm", seat.raw)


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


def test_a_wrong_key_quits_the_lab():
    seat = seated("grid --rules lab", "Starting at row")
    seat.press("\r x")
    assert (seat.end(), "Invalid move. Quitting the game." in seat.text) == (0, True)


@pytest.mark.parametrize(
    ("args", "keys", "small"),
    [
        ("grid --seed 37", "ll", "[3]"),
        ("grid --rules fair --level hard --seed 3", "r", "More:"),
        ("battle --name A --seed 37 --delay 0", "1", "179 hp A"),
        ("battle --rules campaign --seed 3", "g", "2 stamina"),
    ],
)
def test_small_windows_and_resizing(args, keys, small):
    seat = seated(args, "q quit")
    seat.resize(30, 10)
    seat.press(keys, small)
    seat.resize(8, 4)
    seat.sees("Please")
    seat.resize(80, 24)
    seat.sees("╭")
    seat.press("q")
    assert seat.end() == 0


def test_a_fight_is_paced_and_a_key_skips_to_its_end():
    seat = seated("battle --seed 37 --delay 60", "player name")
    seat.press("[/]:smile:xy\x7f\x7f\r", "[/]:smile: currently has 200 hp")
    assert "50/50" in seat.press("1", "skip to the end")
    assert "179/200" in seat.press("x", "Press enter to return home")
    seat.press("\r", "currently has 179 hp")
    seat.press("x", "No such action")
    seat.press("2", "healing fountain")
    seat.press("121")  # typed ahead, so each is a command
    seat.sees("Enemies slain: 2")
    seat.press("x", "Enemies slain: 3")
    seat.press("q")
    assert seat.end() == 0
    assert logged()[0]["name"] == "[/]:smile:"


def test_the_campaign_takes_one_key_a_round():
    seat = seated("battle --rules campaign --seed 3 --name [bold]x", "BLOCK")
    assert all(words in seat.text for words in ("[bold]x", "27/27", "12/12", "●●●", "6.0"))
    seat.press("h", "Best is lunge")
    seat.press("a" * 30, "Your costliest decision")
    seat.press("q")
    assert (seat.end(), "Your costliest decision" in seat.text) == (0, True)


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


def test_names_in_a_world_stay_text():
    room = {"name": "[/]", "description": ":smile: [bold]x"}
    write("w.json", json.dumps({"title": "[/b]", "rooms": [room]}))
    seat = seated("house --world w.json", ":smile: [bold]x")
    assert ("─ [/] ─" in seat.text, "[/b]" in seat.text) == (True, True)
    seat.press("q\r")
    assert seat.end() == 0


@pytest.mark.parametrize("args", PROMPTS)
@pytest.mark.parametrize(
    ("how", "code"), [("\x03", 130), ("\x04", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)]
)
def test_however_it_is_stopped_it_is_tidy_logged_and_can_be_resumed(args, how, code):
    seat = seated(f"{args} --seed 37", PROMPTS[args])
    seat.press(*FIRST_COMMANDS[args])
    seat.press(how) if isinstance(how, str) else seat.child.kill(how)
    assert (seat.end(), logged()[0]["outcome"]) == (code, "quit")
    assert "adventure resume" in seat.text
    assert objects("resume")[0]["game"] == args.split()[0]


def test_a_window_that_is_closed_still_logs():
    seat = seated("grid --seed 37", "to move")
    seat.press("l", "Score: [")
    seat.child.ptyproc.fileobj.close()
    seat.child.wait()
    assert logged()[0]["moves"] == ["l"]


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


def test_the_menu_is_drawn_once_after_ctrl_z():
    seat = seated("", "Campaign")
    stop_and_continue(seat)
    time.sleep(0.5)  # long enough for several needless redraws
    seat.sees("Campaign")
    seat.press("q")
    assert (seat.end(), seat.raw.count(b"Campaign")) == (0, 2)


def in_a_shell(args, words):
    """With job control, as a player has it."""
    seat = Seat("--norc --noprofile", program=["bash"], PS1="shell$ ", HISTFILE="")
    seat.sees("shell$")
    seat.press(f"set -b; {shlex.join(COMMAND)} {args}\r", words)
    return seat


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
def test_kill_ends_a_stopped_game_and_logs_it(args, first, keys, then):
    seat = in_a_shell(args, first)
    seat.press(keys, then)
    seat.press("\x1a", "Stopped")
    seat.press("kill %1\r", "Exit 143")
    seat.press("exit\r")
    assert (seat.end(), len(logged()[0]["moves"])) == (0, 1)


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


def test_json_from_a_keyboard():
    seat = seated("house --json", "outcome")
    seat.press("\rn\rquit\r")
    assert (seat.end(), seat.raw.count(b'"turn"')) == (0, 3)


def test_an_ascii_terminal_is_playable():
    seat = seated("grid --seed 37", "q quit", PYTHONIOENCODING="ascii")
    assert "+-----+" in seat.text
    seat.press("q")
    assert seat.end() == 0


def test_a_warning_shows_in_the_frame():
    write("b.txt", "@ M\n. T")
    seat = seated("grid --rules fair --board b.txt", "needs a guess")
    assert "needs a guess" not in seat.press("d", "Score 1")
    seat.press("rq")
    assert seat.end() == 0


def test_each_game_returns_to_the_menu():
    seat = seated("", "Campaign")
    seat.press("r", "no saved games")
    seat.press("\r", "Campaign")
    seat.press(UP * 3, "$ adventure grid --rules lab")
    seat.press("\r", "Starting at row")
    seat.press("q", "Press Enter for the menu")
    seat.press("\r", "Campaign")
    seat.resize(30, 10)
    seat.press("s", "for the menu")
    seat.press("\r", "Scores")
    seat.press("q")
    assert (seat.end(), len(logged())) == (0, 1)


def test_a_script_drives_the_screen_and_offers_no_keys():
    write("s.txt", "Ada\n1\n")
    seat = Seat("battle --seed 37 --script s.txt --delay 0.01")
    assert (seat.end(), "179/200" in seat.text, b"undo" in seat.raw) == (0, True, False)


def test_a_replay_can_be_paused_stepped_and_stopped():
    seat = seated("demo grid --delay 60", "space pause")
    seat.press(" ", "space go on")
    seat.press(RIGHT * 3, "Score: [3]")
    seat.press("q")
    assert (seat.end(), "Stopped after 2 moves" in seat.text) == (0, True)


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
        ("grid --seed 37", "to move", "llxuldllurulu"),
        ("grid --rules fair --seed 21", "q quit", "35mlhlq"),
        ("battle --seed 8 --delay 0", "name", "Ada\r121"),
        ("battle --rules campaign --seed 3", "Your move", "a" * 30 + "q"),
    ],
)
def test_a_cast_ends_on_the_same_screen_as_the_live_game(args, first, keys):
    seat = seated(f"{args} --save g.rec", first)
    seat.press(keys)
    assert seat.end() == 0
    assert "You died" in seat.text
    live = [line for line in seat.screen.display if "Tired of luck?" not in line]
    assert cast_screen()[: len(live)] == live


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
