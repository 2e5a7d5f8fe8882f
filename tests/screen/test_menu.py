from datetime import date

import click
import pytest

from adventure.cli import load
from adventure.core.scene import Size, Span, Table
from adventure.screen.entries import DAILY_GRID, front_page
from adventure.screen.menu import Menu
from adventure.screen.picker import Picker
from tests.screen.player import SIZE, Player
from tests.test_stats import daily, result

TODAY = date(2026, 12, 25)


def menu(*results, size=SIZE):
    return Player(Menu(size, front_page(results, TODAY)))


def every_entry(sections):
    for entries in sections.values():
        for entry in entries:
            yield from every_entry(entry.inside) if entry.inside else [entry]


def test_every_entry_is_a_command_that_exists():
    entries = list(every_entry(front_page([], TODAY)))
    for entry in entries:
        name, *args = entry.args
        click.Command(name, params=load(name).params).make_context(name, args)
    assert len(entries) > 20


def test_the_dailies_lead_and_the_exercises_are_one_step_in():
    player = menu()
    lines = player.text.splitlines()
    assert lines[1] == "Today, 25 December" and "Daily grid     not done" in lines[2]
    assert "$ adventure grid --rules fair --level expert --daily" in player.text
    assert "Campaign" not in player.text
    player.press("O")
    inside = Player(Menu(SIZE, player.screen.entry.inside, "Other games"))
    assert "$ adventure grid --rules lab" in inside.press(["down"])
    inside.press(["left"])
    assert (inside.screen.is_over, inside.screen.was_picked) == (True, False)


def test_arrows_go_only_into_a_page_and_never_out_of_the_menu():
    player = menu()
    player.press(["left", "right"])
    assert not player.screen.is_over
    player.press(["down", "down", "right"])
    assert (player.screen.was_picked, player.screen.entry.name) == (True, "Fair grid")


def test_a_small_window_scrolls():
    player = menu(size=Size(30, 10))
    assert "Demo" in player.press(["up"]) and "Daily" not in player.text


@pytest.mark.parametrize(
    ("today", "about", "command"),
    [
        ({"seconds": 252, "hints": 1}, "done: won in 4:12, 1 hint · streak 3", "grid"),
        ({"outcome": "died", "seconds": 9}, "done: lost after 0:09, clean · streak 3", "grid"),
        ({"outcome": "unfinished"}, "not done: go on with it · streak 2", "resume"),
        ({"outcome": "unfinished", "record": ""}, "left unfinished · streak 2", "grid"),
    ],
)
def test_a_daily_says_how_it_stands(today, about, command):
    mode = DAILY_GRID._asdict()
    earlier = [daily(day, **mode) for day in (21, 23, 24)]
    entry = menu(*earlier, daily(25, **mode, **today)).screen.entry
    assert (entry.about, entry.args[0]) == (about, command)


def test_a_win_opens_the_next_rank():
    wins = [result(game="battle", rules="gauntlet", level=f"thief {rank}") for rank in (5, 0)]
    lost = result(game="battle", rules="gauntlet", level="witch 0", outcome="died")
    player = menu(*wins, lost)
    player.press("b")
    offered = [(entry.name, entry.about) for entry in every_entry(player.screen.entry.inside)]
    thief = [("Thief", f"rank {rank}, won") for rank in range(6)]
    assert offered == [("Knight", "rank 0"), *thief, ("Witch", "rank 0")]


def test_a_step_goes_round_a_long_list_but_a_leap_stops_at_its_end():
    table = Table([[[Span(f"save {number}")]] for number in range(1, 31)], ["Game"])
    player = Player(Picker(SIZE, "Resume", table))
    assert "›  save 30" in player.press(["up"]) and "save 1\n" not in player.text
    assert "30 of 30" in player.press(["pagedown"])
    assert "20 of 30" in player.press(["pageup"]) and "Enter resume" in player.text
    player.press(["enter"])
    assert (player.screen.was_picked, player.screen.here) == (True, 19)
