"""The expert level: its dealer, its reasoning, its commands and its records."""

import json
import pickle
import zlib
from functools import cache
from itertools import product

import pytest

from adventure.bots import Match, Problem
from adventure.core.past import Step
from adventure.core.redo import IllegalStep, redo
from adventure.core.reports import log_entry
from adventure.core.session import Session
from adventure.dice.source import Dice
from adventure.grid import game
from adventure.grid.expert import dealer
from adventure.grid.expert.cells import BIT, EVERY_CELL, each, set_of
from adventure.grid.expert.claims import known_in, proved_along_with
from adventure.grid.expert.insights import Kind, all_proved, insights, proved_by
from adventure.grid.expert.puzzle import Clue, Puzzle
from adventure.grid.expert.rivals import FEW_FOR_THE_DEALER, is_proved, provable
from adventure.grid.expert.stalls import solve
from adventure.grid.expert.words import reasoning
from tests.grid import expert_bot
from tests.helpers import ROOT, TESTS, objects, run, says, snapshot, visible
from tests.test_exports import frames

OPTIONS = "grid --rules fair --level expert --seed 6"
CHECKSUMS = {15: 3685422255, 43: 794657728, 67: 21775719}
SEEDS = [67, pytest.param(15, marks=pytest.mark.slow), pytest.param(43, marks=pytest.mark.slow)]
BOARDS = json.loads((TESTS / "cases/expert.json").read_text("utf-8"))


@cache
def dealt(seed):
    return game.new_rules(str(seed), "fair", "expert")


@cache
def kept(number):
    """A board from a file, which takes no time to deal."""
    return game.restore(BOARDS[str(number)])


def opened(grid=None):
    session = Session(grid or kept(6), "6")
    session.do("open")
    return session


@pytest.fixture
def match(monkeypatch):
    """Every seed gives the kept board."""
    monkeypatch.setattr(dealer, "deal", lambda dice: kept(6).board)
    return Match("grid", rules="fair", level="expert", seed=6)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seed_keeps_its_board_for_ever(seed):
    assert zlib.crc32("".join(dealt(seed).board.lines()).encode()) == CHECKSUMS[seed]


def test_a_bot_wins_with_no_guess_and_meets_the_stalls(match):
    stalls, hard_stalls = expert_bot.stalls_and_hard_stalls(match)
    assert stalls >= 10 and hard_stalls >= 2


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20, 30))
def test_more_boards_keep_their_promises(seed):
    match = Match("grid", rules="fair", level="expert", seed=seed)
    stalls, hard_stalls = expert_bot.stalls_and_hard_stalls(match)
    assert stalls >= 10 and hard_stalls >= 3


@pytest.mark.slow
@pytest.mark.parametrize("number", dealer.SPARES)
def test_every_spare_seed_gives_a_board(number):
    assert dealer.climb(Dice(f"spare {number}"))


@pytest.mark.slow
def test_a_seed_whose_climbs_fail_borrows_a_spare(monkeypatch):
    climb, seeds = dealer.climb, []

    def only_for_spares(dice):
        seeds.append(dice.seed)
        return climb(dice) if dice.seed != "unlucky" else None

    monkeypatch.setattr(dealer, "climb", only_for_spares)
    board = dealer.deal(Dice("unlucky"))
    assert seeds[:-1] == ["unlucky"] * 2 and len(board.find("M")) == 18


@pytest.mark.parametrize("seed", SEEDS)
def test_both_solvers_agree_with_the_bots_at_every_stall(seed):
    puzzle = dealt(seed).puzzle
    for known, _ in solve(puzzle):
        clues = puzzle.clues(known)
        plain = [(set(each(clue.cells)), *clue.counts) for clue in clues]
        assert not expert_bot.by_one_clue(plain)
        assert all_proved(clues, Kind.PAIR) == set_of(expert_bot.by_pairs(plain))
        if (unknown := EVERY_CELL & ~known).bit_count() <= FEW_FOR_THE_DEALER:
            plain.append((set(each(unknown)), *puzzle.hazards_in(unknown)))
        everything = set_of(expert_bot.by_all_clues(plain))
        assert provable(puzzle, known) == everything
        assert not any(insight.cells & ~everything for insight in insights(clues, *Kind))


def row_of_clues(*clues):
    """Each clue is the columns that it sees, its monsters and its venoms."""
    return [
        Clue((1, number), set_of(product([0], map(int, cols))), (monsters, venoms))
        for number, (cols, monsters, venoms) in enumerate(clues)
    ]


@pytest.mark.parametrize(
    ("clues", "kind", "proved", "words"),
    [
        ([("01", 2, 0)], Kind.ONE_CLUE, "01", "A sees 2 unknown cells"),
        ([("01", 1, 0), ("012", 1, 0)], Kind.PAIR, "2", "B sees all of A's cells"),
        ([("0123", 1, 0), ("2345", 0, 1)], Kind.PAIR, "23", "no monster, says B"),
        ([("012", 0, 1), ("123", 0, 2)], Kind.PAIR, "03", "at least 1. A lets that be only 1v"),
        ([("012", 1, 0), ("1234", 2, 1)], Kind.BOTH_HAZARDS, "0", "B has 3 to place and only 2"),
        ([("01234", 2, 0), ("01", 1, 0), ("23", 1, 0)], Kind.THREE_CLUES, "4", "1m in AB and 1m"),
    ],
)
def test_the_patterns_in_the_manual(clues, kind, proved, words):
    easiest = next(insights(row_of_clues(*clues), *Kind))
    assert (easiest.kind, easiest.cells) == (kind, set_of((0, int(col)) for col in proved))
    assert words in reasoning(easiest.clues)


@pytest.mark.parametrize("seed", SEEDS)
def test_hints_win_with_a_treasure_among_the_last_cells(seed):
    session = opened(dealt(seed))
    while not session.outcome:
        hints = [session.do("hint").hint for _ in range(4)]
        assert [hint.extras["stage"] for hint in hints] == [1, 2, 3, 3]
        assert ["(" in hint.why for hint in hints[:2]] == [False, True]
        assert (
            "So (" not in hints[1].why
            and "({},{})".format(*hints[2].extras["cell"]) in hints[2].why
        )
        session.do(hints[0].move)
    assert session.lesson()[0].text.startswith("Well reasoned!")
    puzzle = session.rules.puzzle
    *_, last_cells = filter(None, (puzzle.safe & ~stall.known for stall in solve(puzzle)))
    assert set_of(session.rules.board.find("T")) & last_cells


def test_the_three_steps_of_a_hint_count_as_one():
    session = opened()
    says(session, "hint", "hint", "hint", "open 1 2", "hint")
    assert log_entry(session)["hints"] == 2


def test_a_proof_that_is_deeper_than_any_hint_is_no_guess():
    session = opened()
    assert "the hard way" in says(session, "open 2 2")[0]
    assert session.state.guesses == 0


def test_a_claim_may_rest_on_the_totals():
    """The only monster is among the first two cells, so the 18 that no clue sees are safe."""
    unknown = set_of(product([0, 1], range(10)))
    known = EVERY_CELL & ~unknown
    puzzle = Puzzle((9, 0), BIT[1, 0], 0, silent=known & ~BIT[2, 0])
    assert is_proved(puzzle, known, (0, 9))
    assert not is_proved(puzzle, known, (1, 0)) and not is_proved(puzzle, known, (1, 1))
    assert not provable(puzzle, known)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_claim_takes_all_that_its_clues_prove_for_both_hazards(seed):
    puzzle = dealt(seed).puzzle
    for known, kind in solve(puzzle):
        insight = next(insights(puzzle.clues(known), kind))
        whole = proved_by(insight.clues, one_hazard_at_a_time=False)
        assert not whole & ~proved_along_with(puzzle, known, each(insight.cells)[0], kind)


def test_a_bot_is_told_full_counts_and_nothing_is_done_unasked(match):
    assert match.seen["moves"] == ["l", "u", "r", "d", "ul", "ur", "dl", "dr"]
    assert match.send("ul")["state"]["clues"] == [[4, 3, 0, 2], [5, 4, 0, 0]]
    match.send("sweep")
    state = match.send("flag 4 2 v")["state"]
    assert [4, 3, 0, 2] in state["clues"] and [4, 2, "venom"] in state["marks"]
    assert state["board"][2][5] == "E" and not any(clue[:2] == [2, 5] for clue in state["clues"])
    assert (state["monsters_left"], state["venoms_left"]) == (15, 14)
    assert all(words in match.render() for words in ("E0/2", "V!", "E~", "Venoms left: [14]"))


def test_one_claim_makes_the_whole_insight_and_is_undone_whole():
    by_step, by_flag = opened(), opened()
    before = snapshot(by_step)
    by_step.do("open 1 2")
    by_flag.do("flag 4 2")
    both = set_of([(1, 2), (4, 2)])
    assert known_in(by_step.state) == known_in(opened().state) | both
    assert known_in(by_flag.state) & both == both  # Other clues prove this venom too, and more.
    by_step.do("undo")
    assert snapshot(by_step) == before


def test_with_auto_off_a_claim_does_one_cell():
    session = opened()
    known = known_in(session.state)
    says(session, "auto off", "open 7 2")
    assert known_in(session.state) == known | BIT[7, 2]
    says(session, "open 7 3", "open 7 4", "auto on")
    assert known_in(session.state) == session.rules.puzzle.swept(
        known | set_of([(7, 2), (7, 3), (7, 4)])
    )


def test_a_flag_that_is_wrong_or_unproved_gives_nothing_away():
    session = opened(kept(5))
    known = known_in(session.state)
    # (3,4) is proved to be a monster. (2,5) is one too, and (2,4) is safe, but neither is proved.
    claims = "3 4 v", "2 5 m", "2 5 v", "2 5", "2 4 m"
    answers = [says(session, f"flag {claim}") for claim in claims]
    assert all(answer == answers[0] for answer in answers)
    assert (known_in(session.state), session.state.guesses) == (known, 5)


def test_a_guess_outlives_its_undo_and_spoils_the_praise():
    session = opened(kept(5))
    assert "Lucky!" in says(session, "open 2 4")[0]
    session.do("undo")
    while not session.outcome:
        session.do(session.do("hint").hint.move)
    assert "and 1 guess." in session.lesson()[0].text


def test_wrong_marks_never_steer_the_games_own_steps():
    session, puzzle = opened(), kept(6).puzzle
    for row, col in each(puzzle.safe & ~known_in(session.state)):
        session.do(f"mark {row} {col} monster")
    while not session.outcome:
        session.do(session.do("hint").hint.move)
        session.do("sweep")
    assert (session.outcome, session.state.marks) == ("won", frozenset())


def test_a_hint_looks_past_what_the_player_has_marked():
    session = opened()
    says(session, "auto off", "open 1 2")
    assert session.do("hint").hint.move == "flag 4 2 venom"
    session.do("mark 4 2 venom")
    assert session.do("hint").hint.move != "flag 4 2 venom"


@pytest.mark.parametrize(
    ("cell", "lesson"), [("4 2", "You could have known. A at"), ("3 2", "there was a sure step")]
)
def test_a_death_shows_the_proof_that_was_missed(cell, lesson):
    session = opened()
    session.do(f"go {cell}")
    assert session.outcome == "died" and lesson in session.lesson()[0].text


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("dance", "not a move"),
        ("go", "go ROW COLUMN"),
        ("flag 4 2 none", "flag ROW COLUMN"),
        ("auto 1 2", "auto off"),
        ("go 10 0", "The rows are 0 to 9"),
        ("go 9 11", "does not touch"),
        ("go 4 2", "is flagged: venom"),
        ("mark 5 4 m", "known already"),
        ("sweep", "Read two together"),
        ("compare 2 x", "up to three clues"),
        ("compare 2 5", "no clue"),
    ],
)
def test_a_bad_command_is_refused_with_its_reason(command, why):
    session = opened()
    session.do("open 1 2")
    before = visible(session)
    assert why in says(session, command)[0]
    assert (session.reply.kind, visible(session)) == ("refused", before)


@pytest.mark.parametrize("move", ["go 9 11", "go 1  2", "go 99 0", "flag 1 2", "flag", "fly"])
def test_a_record_cannot_hold_an_impossible_move(move):
    with pytest.raises(IllegalStep):
        redo(opened(), Step(move, "move", (move,)))


def test_a_record_is_resumed_and_replayed_without_dealing(match, monkeypatch):
    commands = (
        "open/mark 7 3 m/flag 0 0/open 2 2/undo/auto off/open 1 2/auto on/compare 6 3/open 7 2"
    )
    for command in commands.split("/"):
        assert not match.send(command)["refused"]
    assert pickle.loads(pickle.dumps(match)).send("hint") == match.clone().send("hint")
    match.save("game.rec")
    monkeypatch.setattr(dealer, "deal", None)
    assert objects("resume game.rec")[0]["state"] == match.seen["state"]
    assert "Proved by two clues" in run("replay game.rec").stdout


def test_reveal_shows_the_silent_cells(match):
    lines = run(f"{OPTIONS} --reveal").stdout.splitlines()
    assert lines[0] == ". V M V M . ~ t . ~ M ."
    with pytest.raises(Problem, match="10 rows"):
        game.restore(kept(6).describe() | {"board": lines[1:]})


@pytest.mark.slow
def test_the_manuals_picture_shows_todays_demo():
    today = run("demo expert --svg -").stdout
    assert frames(today) == frames((ROOT / "docs/expert.svg").read_text("utf-8"))
