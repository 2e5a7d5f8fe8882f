"""go, open, mark and sweep."""

import shutil
from random import Random

import pytest

from adventure.bots import Match
from adventure.core import scene
from adventure.core.starting import another_session, new_session
from adventure.screen.cursor import Cursor, steered
from tests.grid.bot import path, safe_cells
from tests.helpers import TESTS, legal, logged, objects, on_board, run, says, visible, write

LESSON = "@ . T/. M ./. . T"


def fair(rows, *commands):
    session = on_board(rows, "fair")
    for command in commands:
        assert session.do(command).kind != "refused", command
    return session


def mostly_slow(seeds):
    """The first two seeds run with the quick tests."""
    return [*seeds[:2], *(pytest.param(seed, marks=pytest.mark.slow) for seed in seeds[2:])]


def board(session):
    return "/".join(visible(session)["board"])


def test_go_walks_the_shortest_way_over_visited_cells_and_is_undone_whole():
    session = fair(LESSON, "d", "d", "r", "go (0,1)")
    assert session.reply.moves == ("l", "u", "u", "r")
    assert (says(session, "undo"), visible(session)["at"]) == (["Undone: 4 moves."], [2, 1])


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("go 0 0", "already"),
        ("go 1 2", "not beside"),
        ("go 3 0", "0 to 2"),
        ("go -1 0", "go ROW COLUMN"),
        ("go " + "9" * 5000 + " 0", "go ROW COLUMN"),
        ("go ٠ ١", "go ROW COLUMN"),  # noqa: RUF001
        ("go 0 1 monster", "go ROW COLUMN"),
        ("go", "go ROW COLUMN"),
        ("mark 0 1", "mark ROW COLUMN"),
        ("mark 0 1 dragon", "mark ROW COLUMN"),
        ("mark 0 0 venom", "visited"),
        ("sweep 0 1", "sweep enters"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(command, why):
    session = fair(LESSON)
    assert (why in says(session, command)[0], session.reply.kind) == (True, "refused")


@pytest.mark.parametrize("command", ["go 0 1", "mark 0 1 monster", "sweep", "open"])
def test_the_course_rules_do_not_know_them(command):
    assert "not a move" in says(on_board(LESSON), command)[0]
    assert on_board(LESSON, "lab").do(command).kind == "quit"


def test_a_mark_is_free_bars_its_cell_and_survives_undo():
    session = fair(LESSON, "d", *["u", "d"] * 100, "mark 1 1 v", "mark 0 1 m", "mark 1 1 monster")
    assert (session.turn, legal(session)) == (201, ["u", "d"])
    assert [session.do(command).kind for command in ("r", "go 1 1")] == ["refused"] * 2
    says(session, *["undo"] * 201)
    assert visible(session)["marks"] == [[0, 1, "monster"], [1, 1, "monster"]]
    says(session, "mark 0 1 none", "r")
    assert (session.turn, visible(session)["marks"]) == (1, [[1, 1, "monster"]])


def test_an_old_record_takes_marks_which_are_resumed_replayed_and_checked():
    shutil.copy(TESTS / "frozen/v1/fair.rec", "g.rec")
    run("resume g.rec", "MARK 0,0 M\nundo\n")
    assert objects("resume g.rec")[0]["state"]["marks"] == [[0, 0, "monster"]]
    assert ".M!" in run("replay g.rec").stdout
    assert "6 moves" in run("replay --check g.rec").stdout
    with open("g.rec") as file:
        text = file.read()
    for edit in "0 0 venom", "0 0", "9 9 venom":
        write("g.rec", text.replace("0 0 monster", edit))
        assert "no longer matches" in run("replay --check g.rec", code=1).stderr


@pytest.mark.parametrize(
    ("rows", "commands", "after", "outcome"),
    [
        (LESSON, [], "EE?/E??/???", None),
        (LESSON, ["mark 0 1 venom"], "E??/E??/???", None),  # a zero clears in spite of a mark
        (LESSON, ["mark 1 1 venom"], "EE?/E??/???", None),  # the wrong kind accounts for nothing
        (LESSON, ["mark 1 1 m", "mark 0 2 m"], "EE?/E?E/EET", None),  # nor do too many
        (LESSON, ["mark 1 1 monster"], "EET/EME/EET", "won"),
        (LESSON, ["mark 0 2 monster"], "EET/EME/EET", "died"),
        ("@ S M . M T", ["r", "r"], "ESME??", None),  # a hazard that was met counts
    ],
)
def test_sweep(rows, commands, after, outcome):
    session = fair(rows, *commands, "sweep")
    assert session.outcome == outcome
    assert board(session) == after
    assert outcome or session.do("sweep").kind == "refused"


def test_a_sweep_stops_at_a_hazard_that_it_survives():
    session = fair("@ S T/. M ./. . T", "r", "mark 0 2 monster", "sweep")
    assert (session.outcome, visible(session)["at"], session.state.swords) == (None, [1, 1], 0)


@pytest.mark.parametrize("seed", mostly_slow(range(20)))
def test_a_sweep_with_no_marks_is_the_zeros_and_go_is_the_shortest_way(seed):
    match, dice = Match("grid", rules="fair", level="normal", seed=seed), Random(seed)
    while not match.seen["outcome"]:
        state, turn = match.seen["state"], match.seen["turn"]
        assert match.send("sweep")["refused"] == (not safe_cells(state, 0))
        if match.seen["refused"]:
            cell = dice.choice(sorted(safe_cells(state, 1)))
            assert match.send("go {} {}".format(*cell))["turn"] == turn + len(path(state, cell))
        assert not any("Oh No" in line for line in match.seen["say"])
    assert match.seen["outcome"] == "won"


def test_open_walks_back_and_leaves_the_last_treasure():
    session = fair("@ . T . T")
    assert "last treasure" in says(session, "open")[-1]
    assert (board(session), visible(session)["at"]) == ("EETE?", [0, 0])
    assert says(session, "undo") == ["There is nothing to undo."]
    assert (session.do("open").kind, session.do("open 0 4").state.outcome) == ("refused", "won")


def test_zeros_open_after_a_hazard_that_is_survived_and_are_undone_with_it():
    session = fair("@ S M . . M T", "open", "open 0 2")
    assert board(session) == "ESME???"
    assert (session.do("undo").kind, board(session)) == ("undo", "ES?????")


def test_a_head_start_alone_is_no_game_in_the_scores():
    run("grid --rules fair --seed 7 --save g.rec", "open\n")
    assert logged()[0]["head_start"] == len(logged()[0]["moves"]) > 0
    assert "no games" in run("scores").stdout
    assert objects("resume g.rec", "undo\n")[1]["refused"]


@pytest.mark.parametrize(
    ("commands", "move", "why"),
    [
        (["mark 0 1 monster"], "mark 0 1 none", "clue (0,0) rules out a monster there"),
        (["d", "mark 1 1 venom"], "mark 1 1 none", "clue (1,0) rules out a venom there"),
        (["d", "mark 1 1 m", "mark 2 0 m"], "mark 2 0 none", "cannot all be right"),
        (["d", "mark 2 0 monster", "mark 2 2 venom"], "u", "Row 0, column 1 is safe"),
    ],
)
def test_a_hint_corrects_a_mark_only_if_the_clues_do(commands, move, why):
    hint = fair(LESSON, *commands, "hint").reply.hint
    assert (hint.move, why in hint.why) == (move, True)


@pytest.mark.parametrize("seed", mostly_slow(range(8)))
def test_hints_win_whatever_has_been_marked(seed):
    match, dice = Match("grid", rules="fair", seed=seed), Random(seed)
    for _ in range(15):
        match.send(f"mark {dice.randrange(6)} {dice.randrange(7)} {dice.choice('mv')}")
    while not match.seen["outcome"]:
        assert not match.send(match.send("hint")["hint"]["move"])["refused"]
    assert match.seen["outcome"] == "won"


@pytest.mark.parametrize("games", [1, pytest.param(6, marks=pytest.mark.slow)])
def test_a_seed_that_the_game_picks_needs_five_deductions(monkeypatch, games):
    seeds = map(str, range(1_000))
    monkeypatch.setattr("adventure.core.starting.fresh_seed", lambda: next(seeds))
    session = new_session("grid", rules="fair")
    for _ in range(games):
        match, deductions = Match("grid", rules="fair", seed=session.seed), 0
        while not match.seen["outcome"]:
            if match.send("sweep")["refused"]:
                match.send("go {} {}".format(*match.send("hint")["hint"]["cell"]))
                deductions += 1
        assert deductions >= 5
        session = another_session(session, same_seed=False)


@pytest.mark.parametrize(
    ("size", "keys", "cell"),
    [
        ((10, 12), "34", (3, 4)),
        ((10, 12), "3 11", (3, 11)),
        ((10, 12), "3112", (2, 11)),
        ((10, 12), "1052", (5, 2)),
        ((6, 7), "939 4", (3, 4)),
        ((100, 100), "3 4", (3, 4)),
        ((100, 100), "3456", (34, 56)),
        ((100, 100), "07", (0, 7)),
        ((2, 2), ["down", "down", "left", "right", "up"], (0, 1)),
    ],
)
def test_choosing_a_cell(size, keys, cell):
    cursor, land = Cursor((0, 0)), scene.Board([[scene.Square()] * size[1]] * size[0], 6, (0, 0))
    for key in keys:
        cursor = steered(cursor, key, land)
    assert cursor.cell == cell
