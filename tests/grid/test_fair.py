from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adventure.core.lines import texts
from adventure.core.starting import new_session
from adventure.grid.board import Board
from adventure.grid.fair.clues import SAFE
from adventure.grid.fair.deduction import Depth, Knowledge
from tests.grid.bot import hints_win, wins, wins_briskly
from tests.helpers import objects, on_board, run, says, write

SEEDS = range(12)


@pytest.mark.parametrize(("level", "wit"), [("easy", 1), ("normal", 1), ("hard", 2)])
@pytest.mark.slow
def test_an_independent_bot_wins_without_spending_an_item(level, wit):
    assert all(wins(level, seed, wit) for seed in SEEDS)


@pytest.mark.slow
def test_go_and_sweep_need_a_quarter_of_the_commands():
    assert all(
        4 * commands <= moves for commands, moves in (wins_briskly("hard", s) for s in SEEDS)
    )


@pytest.mark.parametrize(("level", "wit"), [("normal", 0), ("hard", 0), ("hard", 1)])
@pytest.mark.slow
def test_less_reasoning_never_wins(level, wit):
    assert not any(wins(level, seed, wit) for seed in SEEDS)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.slow
def test_hints_alone_win(level):
    assert all(hints_win(level, seed) for seed in SEEDS)


def test_hints_alone_win_a_hard_board():
    session = new_session("grid", 3, rules="fair", level="hard")
    while not session.outcome:
        session.do("open {} {}".format(*session.do("hint").hint.extras["cell"]))
    assert session.outcome == "won"


@given(
    st.text("EEEMV", min_size=12, max_size=12), st.sets(st.integers(0, 11), min_size=6, max_size=9)
)
@pytest.mark.slow
def test_deduction_proves_exactly_what_brute_force_does(things, visited):
    def board_of(letters):
        return Board(tuple("".join(letters[i : i + 4]) for i in (0, 4, 8)), (0, 0))

    board, cells = board_of(things), [divmod(index, 4) for index in visited]
    knowledge = Knowledge(board, cells)
    could = {divmod(index, 4): set() for index in range(12)}
    for letters in product(*(things[i] if i in visited else "EMV" for i in range(12))):
        other = board_of(letters)
        if all(other.clue(cell) == board.clue(cell) for cell in cells):
            for cell in could:
                could[cell].add(other.at(cell).replace("E", SAFE))
    safe = {cell for cell in could if could[cell] == {SAFE} and cell not in cells}
    found = knowledge.safe_cells(Depth.EVERYTHING)
    assert found <= safe
    assert bool(found) == bool(safe)
    knowledge.read_together(knowledge.linked_groups())
    assert all(could[cell] == options for cell, options in knowledge.options.items())


@pytest.mark.parametrize(
    ("rows", "moves", "why"),
    [
        (
            "@ . T",
            "",
            "Go right. Row 0, column 1 is safe: clue (0,0) counts no monster and no venom.",
        ),
        (
            "@ . T/. M .",
            "d u r",
            "Go right. Row 0, column 2 is safe: clue (0,1) counts 1 monster, which clue (1,0) puts"
            " at (1,1), and no venom.",
        ),
    ],
)
def test_hints_give_the_reason(rows, moves, why):
    assert says(on_board(rows, "fair"), *moves.split(), "hint") == [why]


def test_a_hint_uses_nothing_hidden():
    twins = [on_board(rows, "fair") for rows in ("@ . M/. . T", "@ . T/. M .")]
    assert says(twins[0], "hint") == says(twins[1], "hint")


@pytest.mark.parametrize(
    ("rows", "moves", "verdict"),
    [
        (
            "@ . T/. M .",
            "d r",
            "You could have known that cell was deadly, from clue (1,0)."
            " Row 0, column 1 was provably safe.",
        ),
        (
            "@ M/. T",
            "r",
            "The clues did not show whether that cell was deadly. No step was provably safe.",
        ),
    ],
)
def test_a_death_is_explained(rows, moves, verdict):
    session = on_board(rows, "fair")
    says(session, *moves.split())
    assert texts(session.lesson()) == [verdict]


def test_a_board_that_needs_a_guess_is_played_after_a_warning():
    write("guess.txt", "@ M\n. T")
    assert "needs a guess" in run("grid --rules fair --board guess.txt").stderr
    assert objects("grid --rules fair --board guess.txt", "hint\n")[1]["hint"]["move"] is None
    assert not run(["grid", "--rules", "fair", "--board", write("sound.txt", "@ . T")]).stderr
    assert "no treasure" in run(["grid", "--rules", "fair", "--board", write("b", "@ .")]).stderr
