"""A player's own results: what is kept, what it adds up to, and what an ending says."""

import json
import os
import shutil
from datetime import date
from pathlib import Path

import pytest

from adventure.core.scene import Scene
from adventure.core.starting import new_session
from adventure.stats.results import Result, add_result, read_results, results_path
from adventure.stats.standings import daily_streak, standings
from adventure.stats.tally import Tally
from adventure.stats.view import stats_parts
from adventure.stats.words import NOT_THE_FIRST_TRY, against_the_best
from adventure.storage.record import Record
from adventure.storage.recorder import Recorder
from tests.helpers import TESTS, objects, run, write
from tests.screen.player import as_text

TODAY = date.today().isoformat()
WIN, DEATH = "r", "d"


def result(**fields):
    usual = Result("grid", "fair", "hard", "abc", "2026-12-01", "won", 30, 100, 0, 0, "a.rec")
    return usual._replace(**fields)


def daily(day, **fields):
    return result(seed=f"2026-12-{day}", day=f"2026-12-{day}", **fields)


class Sitting:
    """A game at the keyboard, on a board that one step wins or loses."""

    def __init__(self, seed="7", resume=None):
        self.notices = []
        if resume:
            record = Record(resume.recorder.path)
            self.session = record.restore()
        else:
            write("b.txt", "@ T\nM .\n. .\n")
            self.session = new_session("grid", seed, rules="fair", board="b.txt")
            self.session.rules.uses_seed = True  # as a dealt board does
        self.recorder = Recorder(self.session, resume and record.path, print, timed=True)
        if resume:
            self.session.rules.uses_seed = True
            self.recorder.carry_on(record)
        self.tally = Tally(self.recorder, bool(resume), self.notices.append)

    def play(self, *commands):
        for command in commands:
            self.session.do(command)
            self.recorder.save()
            self.tally.update()
        return self


def kept():
    return [(game.outcome, game.hints, game.undos) for game in read_results().games]


def test_only_a_finished_game_is_kept_and_only_once():
    Sitting().play("mark 1 0 monster", "hint")
    assert kept() == []
    first = Sitting().play(DEATH)
    assert kept() == [("died", 0, 0)]
    Sitting().play(WIN)
    Sitting(resume=first).play("undo", DEATH, "undo", WIN)
    assert kept() == [("won", 0, 2), ("won", 0, 0)]


def test_an_ending_says_whether_it_was_clean():
    assert Sitting().play(WIN).tally.verdict() == [
        "Time: 0:00. Clean: no hint, no undo. Your first win in this mode!"
    ]
    assert Sitting().play(DEATH, "undo", WIN).tally.verdict() == [
        "Time: 0:00. With help: 1 undo. Best time: 0:00, clean."
    ]


def test_taking_back_a_placement_in_the_gauntlet_leaves_a_game_clean():
    session = new_session("battle", 3, rules="gauntlet")
    tally = Tally(Recorder(session, None, print, timed=True), False, print)
    for command in "fight troll", "sword 4", "undo":
        session.do(command)
    assert not tally.result().had_help
    for command in "reroll 4", "undo":
        session.do(command)
    assert tally.result().undos == 1


def test_the_first_try_at_a_daily_counts_even_if_it_is_left():
    Sitting(TODAY).play("help")
    first = Sitting(TODAY).play("mark 1 0 monster")
    assert (first.tally.warnings(), kept()) == ([], [("unfinished", 0, 0)])
    second = Sitting(TODAY)
    assert second.tally.warnings() == [NOT_THE_FIRST_TRY]
    assert second.play(WIN).tally.verdict()[1:] == [NOT_THE_FIRST_TRY]
    assert objects("stats")[0]["modes"] == []

    resumed = Sitting(resume=first)
    assert resumed.tally.warnings() == []
    share = resumed.play(WIN).tally.verdict()[1]
    assert share == f"adventure {TODAY} · fair grid · won in 0:00 · clean"
    [stats] = objects("stats")
    assert (stats["daily_streak"], stats["modes"][0]["games"], len(stats["dailies"])) == (1, 1, 1)


def test_a_daily_that_is_finished_on_a_later_day_is_still_that_daily():
    first = Sitting("2020-01-01")
    first.tally.day = "2020-01-01"
    first.play("mark 1 0 monster")
    assert "adventure 2020-01-01" in Sitting(resume=first).play(WIN).tally.verdict()[1]


@pytest.mark.parametrize(
    ("new", "old", "words"),
    [
        ({"seconds": 61}, {}, "A new best time! It was 1:40."),
        ({"seconds": 100}, {}, "Best time: 1:40."),
        ({"seconds": 1, "hints": 1}, {}, "Best time: 1:40, clean."),
        ({"seconds": 999}, {"undos": 1}, "Your first clean win!"),
        ({}, {"outcome": "died"}, "Your first win in this mode!"),
        ({"outcome": "died", "score": 31}, {}, "A new best score! It was 30."),
        ({"outcome": "died", "score": 31, "undos": 1}, {}, "Best score: 30, clean."),
    ],
)
def test_a_game_with_help_never_outranks_a_clean_one(new, old, words):
    assert against_the_best(result(**new), [result(**old)]) == words


def test_nor_does_it_in_the_table_of_scores():
    write("gamelog.json", '{"a": {"score": 90, "hints": 1}, "b": {"score": 10}}')
    table = run("scores").stdout
    assert table.index("10") < table.index("90")
    assert [entry["score"] for entry in objects("scores")[0]] == [90, 10]


def test_streaks_and_best_times():
    games = [result(seconds=n) for n in (50, 40, 30)] + [result(outcome="died")]
    [standing] = standings([*games, result(seconds=5, hints=1), result(seconds=60)])
    assert standing[1:5] == (6, 5, 2, 3)
    assert [win.seconds for win in standing.best_times] == [30, 40, 50]
    played = [daily(21), daily(23, outcome="died"), daily(24), daily(25, outcome="unfinished")]
    assert [daily_streak(played, date(2026, 12, day)) for day in (22, 24, 25, 26)] == [1, 2, 2, 0]


def test_the_calendar_and_the_ranks():
    games = [daily(21), daily(22, hints=1), daily(22, level="easy", outcome="died"), daily(21)]
    games += [result(game="battle", rules="gauntlet", level=f"witch {n}") for n in (2, 1)]
    text = as_text(Scene(story=stats_parts(games, date(2026, 12, 23))))
    assert "Dec 21 ●   22 ○+  23\n" in text and "streak: 2 days" in text
    assert "Highest rank won: witch 2" in text and "1:40 1:40+" in text


def test_scripts_keep_no_result():
    run("grid --seed 7 --rules fair", "l\n" * 9)
    assert "no results yet" in run("stats").stdout


def test_a_damaged_line_costs_only_itself():
    add_result(result(level="\x1b[31m[red]"), again=False)
    wrong_type = json.dumps(result(seconds="5")._asdict())
    with open(results_path(), "a") as file:
        file.write(f'\n[1]\n{wrong_type}\n{{"game": "gr')
    add_result(result(), again=False)
    done = run("stats")
    assert "3 damaged lines" in done.stderr and len(read_results().games) == 2
    assert "[red]" in done.stdout and "\x1b" not in done.stdout


def test_a_result_that_cannot_be_kept_does_not_stop_the_game():
    os.makedirs(results_path())
    sitting = Sitting(TODAY).play(WIN)
    assert "it is a folder" in sitting.notices[0] and "Clean" in sitting.tally.verdict()[0]
    assert "it is a folder" in run("stats", code=1).stderr


def test_the_frozen_results_open_whole():
    Path(results_path()).parent.mkdir()
    shutil.copy(TESTS / "frozen/v1/results.jsonl", results_path())
    [stats] = objects("stats")
    modes = [(mode["level"], mode["games"], mode["wins"]) for mode in stats["modes"]]
    assert modes == [("knight 1", 1, 1), ("expert", 2, 1)]
    assert stats["ranks"] == [{"game": "battle", "rules": "gauntlet", "hero": "knight", "rank": 1}]
    assert [(day["outcome"], day["undos"]) for day in stats["dailies"]] == [("won", 1)]
