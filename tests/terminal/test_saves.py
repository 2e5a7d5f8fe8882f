"""What is saved and logged as one game at the keyboard follows another."""

import os
import shutil
import time
from pathlib import Path

import pytest

from adventure.bots import Match
from tests.helpers import TESTS, logged, objects, run, write
from tests.terminal.seat import DOWN, Seat, seated, slow

FAIR = "grid --rules fair --seed 21"
OPENED = Match("grid", rules="fair", seed=21).send("open")["turn"]  # moves, before the first key


def saves():
    return [(s["rules"], s["turn"], s["outcome"]) for s in objects("resume --list")[0]]


def died(args=FAIR):
    seat = seated(args, "q quit")
    seat.press("ll", "You died")
    seat.sees("m menu")
    return seat


@pytest.mark.slow
def test_a_stray_key_can_be_undone_and_the_record_goes_on():
    seat = died(f"{FAIR} --save g.rec")
    assert all(words in seat.text for words in ("Score: 16.", "Time: 0:", "Clean"))
    seat.press("lrx\r")  # which were meant for the game
    assert "░" in seat.press("z", "Undone: l.")
    seat.press("rq")
    assert (seat.end(), [entry["moves"][OPENED:] for entry in logged()]) == (0, [[*"lr"]])
    assert [seen["outcome"] for seen in objects("replay g.rec")][3:] == ["died", None, None, "quit"]
    assert "move: undo\n" in run("replay g.rec").stdout
    assert objects("resume g.rec")[0]["turn"] == OPENED + 2


def test_retry_keeps_the_seed_and_a_new_game_keeps_the_level():
    seat = died()
    assert "seed 21" in seat.press("t", "never guess")
    assert "A new best score! It was 16." in seat.press("24\r31m50ms", "m menu")
    text = seat.press("n", "never guess")
    assert ("fair · easy" in text, "seed 21 " in text) == (True, False)
    seat.press("q")
    assert (seat.end(), [e["outcome"] for e in logged()]) == (0, ["died", "died", "quit"])
    assert [outcome for _, _, outcome in saves()] == ["died", "died"]


@pytest.mark.slow
def test_an_ended_game_can_be_resumed_at_a_keyboard():
    seat = died(f"{FAIR} --save g.rec")
    seat.press("q")
    assert seat.end() == 0
    for keys, entries in ("q", 1), ("zq", 2):
        seat = seated("resume g.rec", "z undo")
        seat.press(keys)
        assert (seat.end(), len(logged())) == (0, entries)
    assert run("scores").stdout.count(" 21 ") == 1


@pytest.mark.parametrize("plain", [slow(""), "--plain"])
def test_the_end_of_a_story(plain):
    seat = seated(f"house --world {TESTS / 'frozen/v1/shed.toml'} {plain}", "Exits")
    seat.press("take key. n. take lamp. d. take crown. u. s\r", "Type undo, retry, menu or quit:")
    assert "You won after 7 moves. Score: 3.\nTime: 0:" in seat.text
    seat.press("look\rundo\r", "Undone")
    seat.press("n\rrestart\rquit\r")
    assert (seat.end(), [len(entry["moves"]) for entry in logged()]) == (0, [1, 0])


@pytest.mark.slow
def test_the_end_screen_leads_to_the_menu():
    seat = died()
    seat.press("m", "Daily grid")
    seat.press("q")
    assert (seat.end(), logged()[0]["outcome"]) == (0, "died")


@pytest.mark.slow
def test_a_course_exercise_has_an_end_screen_only_from_the_menu():
    seat = seated("grid --rules lab --seed 2", "q quit")
    assert "retry" not in seat.text
    seat.press("n")
    assert (seat.end(), "Invalid move" in seat.text) == (0, True)
    seat = seated("", "Daily")
    seat.press("o", "Campaign")
    seat.press("3", "player name")
    seat.press("Ada\r" + "1" * 200, "m menu")
    seat.press("t", "Ada currently has 200 hp")
    seat.press("1" * 200, "m menu")
    seat.press("q")
    assert (seat.end(), len({entry["seed"] for entry in logged()[1:]})) == (0, 1)


@pytest.mark.slow
def test_a_daily_is_kept_in_any_folder_and_ends_with_a_line_to_share():
    daily = "grid --rules fair --daily"
    commands = []
    match = Match("grid", rules="fair", seed=time.strftime("%Y-%m-%d"))
    while not match.seen["outcome"]:
        commands.append(match.send("hint")["hint"]["move"])
        match.send(commands[-1])
    for words in " · fair grid easy · won in 0:", "Only your first try":
        seat = seated(f"{daily} --plain --no-log", "move")
        assert words in seat.press("\r".join(commands) + "\r", "or quit:")
        seat.press("quit\r")
        assert seat.end() == 0
        os.mkdir("elsewhere")
        os.chdir("elsewhere")
    assert [mode["wins"] for mode in objects("stats")[0]["modes"]] == [1]

    seat = seated("battle --name A --daily --hp 1 --delay 0", "quit")
    seat.press("1" * 200)
    assert (seat.end(), " · classic battle · lost after 0:" in seat.text) == (0, True)


@pytest.mark.slow
def test_a_game_with_no_move_does_not_hide_the_manor():
    for args, keys in ("house --world manor", "n\rquit\r"), ("grid", "x?q"), ("battle", "Al\rq"):
        seat = Seat(args)
        seat.sees("─")
        seat.press(keys)
        assert (seat.end(), "Saved" in seat.text) == (0, "manor" in args)
    assert saves() == [("manor", 1, None)]
    assert objects("resume")[0]["state"]["room"] == "Great Hall"


@pytest.mark.slow
def test_fifty_deaths_do_not_delete_the_manor():
    home = Path(os.environ["ADVENTURE_HOME"])
    home.mkdir()
    run(["house", "--world", "manor", "--save", home / "20200101-000000-house.rec"], "n\n")
    run(["house", "--save", home / "20200101-000001-house.rec"])
    write(home / "20200101-000002-house.rec", "damaged")
    write(home / "mine.rec", "not ours to remove")
    for number in range(55):
        shutil.copy(TESTS / "frozen/v1/grid.rec", home / f"20200102-000000-grid-{number}.rec")
    seat = died()
    seat.press("q")
    assert seat.end() == 0
    unfinished = [(None, None, "damaged"), ("house", 0, None), ("manor", 1, None)]
    assert saves()[49:] == [("classic", 12, "died"), *unfinished]
    assert (home / "mine.rec").exists()


@pytest.mark.slow
def test_saves_are_listed_without_replaying_unless_they_have_changed(monkeypatch):
    seat = died()
    seat.press("zq")
    assert seat.end() == 0
    [save] = objects("resume --list")[0]
    objects("resume", "r\n")
    with monkeypatch.context() as patch:
        patch.setattr("adventure.storage.saves.Record", None)
        assert objects("resume --list")[0] == [save | {"turn": OPENED + 2}]
    text = Path(save["file"]).read_text()
    write(save["file"], text.replace("\n", "\r\n"))
    assert saves() == [("fair", OPENED + 2, None)]
    write(save["file"], text.replace('["l"]', '["r"]', 1))
    assert "line 3" in objects("resume --list")[0][0]["problem"]
    assert "damaged" in run("resume --list").stdout


@pytest.mark.slow
def test_the_menu_and_replay_pick_from_the_saves():
    os.mkdir(home := os.environ["ADVENTURE_HOME"])
    for age, name in enumerate(["house", "fair", "grid"]):
        path = shutil.copy(TESTS / f"frozen/v1/{name}.rec", f"{home}/20200101-00000{age}-x.rec")
        os.utime(path, (age, age))
    assert "house, house, 5 moves" in run("replay 3 --check").stdout
    assert "resume --list" in run("resume 4", code=1).stderr + run("replay", code=2).stderr
    seat = seated("replay --delay 0", "grid · classic")
    seat.press("\r")
    assert (seat.end(), "You died after 12" in seat.text) == (0, True)
    seat = seated("", "Daily")
    assert "›  2  grid · fair" in seat.press("r", "1 of 2")
    assert "died" not in seat.text
    seat.press("q", "Daily")
    seat.press("r", "1 of 2")
    seat.press(DOWN + "\r", "Exits")
    seat.press("menu\r", "Daily")
    seat.press("q")
    assert (seat.end(), logged()[0]["resumed"]) == (0, 5)


@pytest.mark.slow
def test_ctrl_c_cuts_a_slow_command_short_and_loses_no_move():
    write("e.csv", "name,attack,defense,hp\nslow,99999d1,0,450")  # a fight of 90,000,000 dice
    seat = seated(
        "battle --name A --attack 1 --defense 99999d1 --enemies e.csv --save g.rec", "quit"
    )
    seat.press("2", "fountain")
    seat.press("1")
    time.sleep(0.3)
    seat.press("\x03")
    assert (seat.end(), logged()[0]["moves"]) == (130, ["heal"])
    assert "1 move," in run("replay --check g.rec").stdout
