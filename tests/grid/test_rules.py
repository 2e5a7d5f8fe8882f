from collections import Counter

import pytest

from adventure.core.lines import texts
from adventure.core.past import standing_moves
from adventure.core.starting import new_session
from tests.helpers import after_command, on_board, run, says, snapshot, visible


def played(rows, moves, rules="classic", walls=True):
    session = on_board(rows, rules, walls)
    says(session, *moves.split())
    return session


@pytest.mark.parametrize(
    ("rows", "say", "score"),
    [
        ("@ . . .", [], 2),
        ("@ . T .", ["+TREASURE"], 3),
        ("@ . S .", ["+SWORD"], 2),
        ("@ . P .", ["+POTION"], 2),
        ("@ S M .", ["Oh No! MONSTER.", "SWORD is used."], 2),
        ("@ P V .", ["Oh No! VENOM.", "POTION is used."], 2),
        ("@ P M .", ["Oh No! MONSTER.", "You die.", "The game ends."], 1),
        ("@ S V .", ["Oh No! VENOM.", "You die.", "The game ends."], 1),
    ],
)
def test_classic_events(rows, say, score):
    session = on_board(rows)
    assert says(session, "r", "r") == say
    assert (session.state.score, standing_moves(session.now)) == (score, ["r", "r"])


def test_a_sword_saves_you_from_one_monster_only():
    game = played("@ S M M .", "r r r")
    assert (game.outcome, game.state.score) == ("died", 2)


def test_classic_holds_any_number_and_is_never_won():
    game = played("@ S S P P T .", "r r r r r")
    assert (game.outcome, visible(game)["swords"], visible(game)["potions"]) == (None, 2, 2)


@pytest.mark.parametrize("rules", ["classic", "lab"])
@pytest.mark.parametrize(("move", "cell"), [("l", (0, 2)), ("u", (1, 0))])
def test_edges_wrap_unless_there_are_walls(rules, move, cell):
    assert played("@ . ./. . T", move, rules, walls=False).state.at == cell
    assert played("@ . ./. . T", move, rules, walls=True).state.at == (0, 0)


@pytest.mark.parametrize("command", ["l", "u", "x", "rr", "é", "z"])
def test_classic_refuses_visited_cells_walls_and_nonsense_at_no_cost(command):
    session = on_board("@ . .")
    session.do("r")
    before = snapshot(session)
    assert session.do(command).kind == "refused"
    assert snapshot(session) == before


def test_spellings():
    session = on_board(". . @/. . .")
    says(session, " I ", "LEFT", "Down", "r")
    assert standing_moves(session.now) == ["l", "l", "d", "r"]


def test_being_boxed_in_ends_the_game():
    assert played("@ ./. .", "r d l").outcome == "trapped"
    assert on_board("@").outcome == "trapped"


def test_only_visited_cells_show_until_the_rules_end_the_game():
    session = on_board("@ T M/. S .")
    session.do("r")
    assert visible(session)["board"] == ["ET?", "???"]
    assert after_command(session, "quit")["board"] == ["ET?", "???"]
    assert visible(played("@ T M/. S .", "r r"))["board"] == ["ETM", "ESE"]


def test_the_lab_says_where_you_are():
    session = on_board(". . ./@ T T", "lab")
    assert texts(session.begin().say) == ["Starting at row: 1 col: 0"]
    assert says(session, "r") == ["Now at row 1  col: 1  cell contains: t", "+TREASURE"]


def test_the_lab_empties_cells_and_lets_you_return():
    game = played("@ T S M P V T", "r r r r r l l l l", "lab")
    assert (visible(game)["board"], game.state.score, game.outcome) == (["EEEEEET"], 1, None)


@pytest.mark.parametrize(("thing", "name"), [("S", "sword"), ("P", "potion")])
def test_in_the_lab_a_second_one_stays_where_it_lies(thing, name):
    session = on_board(f"@ {thing} {thing} T", "lab")
    assert says(session, "r", "r")[1] == f"You already have a {name}, so this one stays here."
    state = visible(session)
    assert (state["board"], state[f"{name}s"]) == ([f"EE{thing}T"], 1)


def test_the_lab_is_won_on_the_last_treasure_and_lost_to_a_hazard():
    game = played("@ T . T M", "r r r", "lab")
    assert (game.outcome, game.state.score) == ("won", 2)
    assert played("@ V T", "r", "lab").outcome == "died"


@pytest.mark.parametrize("command", ["x", "i", "q"])
def test_a_wrong_word_quits_the_lab(command):
    session = on_board("@ . T", "lab")
    says(session, "", "help", "hint", "undo", "l")
    assert session.outcome is None
    assert says(session, command) == ["Invalid move. Quitting the game."]
    assert session.outcome == "quit"


def test_fair_scores_new_cells_only_and_its_clues_never_change():
    session = on_board("@ S M T/. V . T", "fair")
    says(session, "r", "r")
    assert says(session, "l") == says(session, "r") == []
    assert session.state.score == 2
    assert visible(session)["clues"] == [[0, 0, 0, 0], [0, 1, 1, 1], [0, 2, 0, 0]]
    says(session, "r", "d")
    assert (session.outcome, session.state.score) == ("won", 6)


@pytest.mark.parametrize(
    ("options", "size", "counts"),
    [
        ({}, (6, 7), [5, 5, 2, 3, 3]),
        ({"rules": "lab"}, (6, 8), [5, 5, 3, 3, 3]),
        ({"rules": "fair"}, (6, 7), [5, 5, 2, 3, 3]),
        ({"rules": "fair", "level": "normal"}, (8, 10), [7, 10, 1, 1, 6]),
        ({"rules": "fair", "level": "hard"}, (10, 12), [9, 15, 0, 0, 10]),
    ],
)
@pytest.mark.parametrize("seeds", [[3], pytest.param(range(10), marks=pytest.mark.slow)])
def test_what_is_dealt(options, size, counts, seeds):
    for seed in seeds:
        board = new_session("grid", seed, **options).rules.board
        assert (board.height, board.width) == size
        assert [len(board.find(thing)) for thing in "TMSPV"] == counts
        assert board.at(board.start) == "E"


@pytest.mark.slow
def test_deals_are_uniform():
    boards = [new_session("grid", seed).rules.board for seed in range(4_200)]
    starts = Counter(board.start for board in boards)
    monsters = Counter(cell for board in boards for cell in board.find("M"))
    assert len(starts) == len(monsters) == 42
    assert 60 < min(starts.values()) <= max(starts.values()) < 140
    assert 420 < min(monsters.values()) <= max(monsters.values()) < 580


def test_seeds_deal_the_same_in_every_release():
    def dealt(options):
        return run(f"grid --reveal --seed 7 {options}").stdout.replace(" ", "").split()

    assert dealt("") == ["PT.T.P.", "M.MS...", "P....T.", "M@.VSMV", "T...T..", ".V..M.."]
    assert dealt("--rules lab") == [
        "VT.MT.T.",
        "...MP.M.",
        "..P.....",
        "@..SV.T.",
        "MM...STS",
        "....P.V.",
    ]
