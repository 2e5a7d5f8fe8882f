"""The page's Python, with no browser."""

import json
from datetime import date
from pathlib import Path

import pytest

from adventure.core.starting import new_session
from adventure.storage.record import Record
from adventure.web.menus import Edition
from tests.helpers import TESTS, run, write
from tests.web.games import GAMES, address_of, digests, play_to_the_end
from tests.web.tab import Tab, text_in

FAIR, GAUNTLET = "grid?rules=fair&seed=7", "battle?rules=gauntlet&seed=1"
SHED = """title = "Shed"
goal = { carrying = ["spade"] }
rooms = [{ name = "Yard", north = "Shed" }, { name = "Shed", south = "Yard" }]
items = [{ name = "spade", room = "Shed" }]
"""


def edition_of(text):
    house = new_session("house", world=write("shed.toml", text)).rules
    return Edition(house.world.title, house.describe())


def commands_in(tab):
    return [step.command for _, step, _ in Record(tab.download("")).steps()]


SLOW_GAMES = ("expert grid", "manor", "hotel", "halt")


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.slow) if name in SLOW_GAMES else name for name in GAMES],
)
def test_a_game_has_the_same_digests_as_at_a_terminal(name):
    tab = Tab(address_of(name))
    expected = play_to_the_end(name, tab)
    assert digests(tab.download("")) == expected


def test_a_published_world_has_the_same_digests_as_its_file():
    dice = 'rules = [{ on = "dig", chance = "50%", then = "dug", say = "Soft." }]'
    tab = Tab("house?seed=1", edition_of(SHED + dice))
    assert tab.view["address"] == "house?seed=1"
    tab.enter("dig")
    tab.enter("n")
    assert "You won" in tab.enter("take spade")
    run("house --world shed.toml --seed 1 --name Ada --save terminal.rec", "dig\nn\ntake spade\n")
    assert digests(tab.download("Ada")) == digests("terminal.rec")


# Addresses


def test_a_fresh_seed_goes_into_the_address_so_that_it_can_be_shared():
    first = Tab("grid?rules=fair&level=normal")
    assert "seed=" in first.view["address"]
    assert Tab(first.view["address"]).part("Board") == first.part("Board")


def test_flags_and_numbers_in_an_address():
    assert "Edges are walls" in Tab("grid?walls").text
    assert "Edges wrap round" in Tab("grid?walls=no").text
    assert "witch 2" in Tab("battle?rules=gauntlet&hero=witch&rank=2").text


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("chess", 'There is no game called "chess"'),
        ("grid?level=hard", '"level" does not apply to the classic rules. Add rules=fair.'),
        ("grid?game=house", 'The grid has no option "game"'),
        ("grid?rules=fair&level=silly", "The levels are easy, normal, hard and expert."),
        ("grid?daily&seed=1", 'Choose either "seed" or "daily"'),
        ("grid?walls=perhaps", "walls must be True or False"),
        ("battle?rules=gauntlet&rank=high", "rank must be a whole number"),
        ("house?world=lost.toml", "Cannot read lost.toml"),
        ("resume?file=gone.rec", "That game is not saved in this browser."),
    ],
)
def test_a_bad_address_is_explained_above_the_menu(address, message):
    tab = Tab(address)
    assert message in tab.text and tab.view["address"] == "menu"


# The menu


def test_the_menu_leads_to_a_game_and_back():
    tab = Tab()
    assert "Easy" in tab.press("g")
    assert "Daily grid" in tab.press("escape")
    tab.press("g")
    assert "Grid · fair · normal" in tab.press("2")
    assert "quit" not in tab.labels
    assert "Daily grid" in tab.press("q")
    assert tab.records == []  # Nothing was played.


def test_the_menu_offers_the_game_that_was_left():
    tab = Tab("house?world=manor")
    tab.enter("n")
    assert "house · manor1 move, unfinished" in tab.go_to("menu")
    assert "> n" in tab.press("c")
    assert tab.view["address"].startswith("house?")
    tab.go_to("resume")
    assert "> n" in tab.press("1")


def test_empty_lists_say_so():
    assert "no saved games yet" in Tab("resume").text
    assert "no results yet" in Tab("stats").text


def test_an_exercise_that_quits_says_why():
    tab = Tab("grid?rules=lab")
    assert "Invalid move. Quitting the game." in tab.press("x") and tab.view["address"] == "menu"


def test_a_daily_is_counted_shared_and_tried_only_once():
    today = date.today().isoformat()
    tab = Tab("grid?daily")
    assert tab.view["address"] == f"grid?seed={today}"
    for key in [*["right"] * 6, "down"] * 6:  # This visits every cell, so any day's game ends.
        if not tab.view["to_share"]:
            tab.press(key)
    line = tab.view["to_share"]
    assert line.startswith(f"adventure {today} · classic grid")
    assert line in tab.reload() and tab.view["to_share"] == line
    assert "Only your first try" in tab.press("t")
    assert "grid · classic1" in tab.go_to("stats")


# What a finger needs


def test_dice_are_dice_and_not_a_drawing():
    tab = Tab(GAUNTLET)
    tab.press("1")
    tab.press("6")
    hand = tab.part("Hand")
    faces = [(str(die["number"]), die["is_held"]) for die in hand["dice"]]
    assert faces == [("2", False), ("6", True), ("6", False)]
    assert "reroll (1 left)" in text_in(hand["notes"]) and "╭" not in text_in(hand["notes"])
    for key in "asd":
        tab.press(key)
    assert tab.part("Hand")["dice"] == []


def test_every_wait_for_a_key_has_a_button():
    tab = Tab("battle?seed=1&name=Ada", is_still=False)
    tab.press("1")
    assert tab.labels == ["skip"]
    while tab.view["wait"] is not None:
        tab.send("tick")
    assert tab.labels == ["continue"]
    assert "Go to Battle" in tab.press("enter")
    assert 'Press "new" again to start a new game.' in tab.press("n")
    tab.press("n")
    assert "seed=1" not in tab.view["address"].split("&")


def test_a_story_has_words_to_tap_and_a_map_that_leaves_no_trace():
    tab = Tab("", edition_of(SHED))
    assert tab.view["taps"]["ways"] == ["north"] and "Shed" not in text_in(tab.view["map"])
    tab.enter("north")
    assert tab.view["taps"]["verbs"]["take"] == ["spade"] and "Shed" in text_in(tab.view["map"])
    tab.enter("take spade")
    assert tab.view["taps"]["words"] == ["undo", "retry", "menu"]
    assert commands_in(tab) == ["north", "take spade"]


def test_the_verbs_to_tap_come_from_the_things_in_sight():
    run("new ferry.toml")
    tab = Tab("house?world=ferry.toml")
    assert tab.view["taps"]["verbs"]["talk to"] == ["Mo"]
    tab.enter("north")
    verbs = tab.view["taps"]["verbs"]
    assert verbs["open"] == ["locker"] and not {"x", "go", "buy", "talk to"} & set(verbs)


# Reloads and other tabs


def test_a_reload_keeps_marks_hints_and_undo():
    tab = Tab(FAIR)
    tab.use_cell(5, 5, "m")
    tab.press("h")
    tab.use_cell(2, 4)
    before = commands_in(tab)
    assert "M!" in tab.reload() and commands_in(tab) == before
    assert "Undone" in tab.press("z")
    assert len(tab.records) == 1


@pytest.mark.parametrize("looks", [1, 60])
def test_a_reload_retells_the_story(looks):
    tab = Tab("", edition_of(SHED))
    for line in [*["look"] * looks, "hint", "n", "dance"]:
        tab.enter(line)
    text = tab.load("")
    assert "> n" in text and "> dance" in text and "> hint" not in text
    assert text.count("> look") == min(looks, 37)
    assert "You won" in tab.enter("take spade")


def test_a_changed_story_goes_on_as_it_was_or_starts_afresh():
    old = Tab("", edition_of(SHED))
    old.enter("n")
    assert "has been changed" not in old.reload()
    tab = Tab("", edition_of(SHED.replace("spade", "rake")), old.storage)
    assert "has been changed" in tab.text and "spade" in tab.text
    tab.go_to("menu")
    tab.press("n")
    assert "rake" in tab.enter("n")


def test_a_damaged_save_never_traps_the_player():
    tab = Tab(FAIR)
    tab.use_cell(2, 4)
    (name,) = tab.records
    tab.storage[name] = tab.storage[name].replace("open 2 4", "open 2 5")
    tab.storage |= {"junk": "{", "results.jsonl": "[0, 5]"}
    assert "edited or damaged. So this is a new game." in tab.reload()
    assert "damaged" in tab.go_to("resume")
    assert "edited or damaged" in tab.press("1") and tab.view["address"] == "resume"


def test_two_tabs_on_one_game_lose_nothing():
    first = Tab(GAUNTLET)
    second, idle = (Tab(GAUNTLET, storage=first.storage) for _ in range(2))
    first.press("1")
    idle.go_to("menu")
    assert "Sentry28/28" in Tab(GAUNTLET, storage=first.storage).text.replace(" ", "")
    assert "Another program changed" in second.press("2")
    assert (commands_in(first), commands_in(second)) == (["1"], ["2"])


# Files


@pytest.mark.parametrize("name", ["Bob", "<b>Zoë</b>"])
def test_a_download_is_under_the_players_name(name):
    tab = Tab("battle?seed=1")
    tab.enter("Bob")
    tab.press("1")
    file = tab.download(name)
    assert file == {"Bob": "Bob-battle.rec"}.get(name, "b-Zoë-b-battle.rec")
    assert "1 move" in run(["replay", "--check", file]).stdout
    assert name in run(["resume", file], "quit\n").stdout
    assert len(tab.records) == 1


@pytest.mark.parametrize("path", sorted(TESTS.glob("frozen/v1/*.rec")), ids=lambda path: path.name)
def test_a_record_from_any_release_opens_and_survives_a_reload(path):
    tab = Tab()
    tab.open_file("mine.txt", path.read_bytes())
    tab.reload()
    assert tab.view["address"].startswith("resume?file=")
    recorded = digests(path)
    assert digests(tab.download(""))[: len(recorded)] == recorded


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.rec", b"", "a.rec is empty"),
        ("a.rec", b"hello", "a.rec is not an adventure record"),
        ("a.toml", b"title = ", "a.toml is not valid TOML"),
        ("a.docx", b"PK\x03\x04", "a.docx is a workbook or a document"),
        ("..", b"x", "Cannot open ..: it is a folder"),
    ],
)
def test_a_bad_file_is_explained_and_the_game_goes_on(name, data, message):
    tab = Tab(FAIR)
    assert message in tab.open_file(name, data)
    assert tab.view["address"] == FAIR and len(tab.records) == 1


def test_an_author_reads_the_report_and_plays():
    tab = Tab()
    text = tab.open_file("shed.toml", SHED.encode())
    assert all(line.strip() in text for line in run("check shed.toml").stdout.splitlines())
    tab.press("p")
    tab.enter("n")
    Path("shed.toml").unlink()  # A reload forgets the file, but the record holds the world.
    tab.reload()
    assert "You won" in tab.enter("take spade")


def test_a_world_with_mistakes_cannot_be_played():
    broken = json.dumps({"rooms": [{"name": "Yard", "north": "Nowhere"}]})
    text = Tab().open_file("yard.json", broken.encode())
    assert "Error:" in text and "Nowhere" in text and "Play" not in text
