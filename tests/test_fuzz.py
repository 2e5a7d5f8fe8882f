"""Every parser of ours gives a result or a clear refusal. FUZZ=long tries far more."""

import io
import json
import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from adventure.battle.duel.enemyfile import read_enemies
from adventure.battle.duel.spellings import FIELDS
from adventure.cli import cli
from adventure.core.errors import Problem
from adventure.core.past import standing_moves
from adventure.core.redo import redo
from adventure.core.starting import new_session
from adventure.dice import Dice, DiceError, parse
from adventure.fights.fighters import Fighter
from adventure.fights.forecast import forecasts
from adventure.fights.limits import check_fights
from adventure.grid.boardfile import parse_board
from adventure.house.checker.check import check_world
from adventure.house.load.parts.rules import RULE_KEYS
from adventure.house.load.snapshot import as_json
from adventure.house.load.worldfile import ROOM_KEYS, WORLD_KEYS, build_world, read_world
from adventure.house.map.floorplan import draw
from adventure.house.parser.verbs import VERBS
from adventure.scripts.demofile import DIRECTIVES
from adventure.storage import gamelog
from adventure.storage.datafile import parse_data
from adventure.storage.files import decode
from adventure.storage.pipes import stream_lines
from adventure.storage.record import Record
from adventure.storage.slips import mended
from tests.helpers import TESTS, run, says, snapshot, visible, write


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=14).map("".join)


def spoilt(name):
    """A good file with a few bytes cut out or put in."""

    def spoil(edits):
        data = (TESTS / "frozen/v1" / name).read_bytes()
        for place, length, insert in edits:
            at = place % (len(data) + 1)
            data = data[:at] + insert + data[at + length :]
        return data

    inserts = st.binary(max_size=3) | st.sampled_from(
        [b'"', b"\n", b"\\n\\n", b"[", b",", b"null", b"1e999"]
    )
    return st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 9), inserts), max_size=3).map(
        spoil
    )


def data_with(*keys):
    leaves = (
        st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["a", "b", ""])
    )
    return st.recursive(
        leaves | st.text(max_size=3),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(keys), inner),
        max_leaves=20,
    )


@given(made_of(*"0123dd+-*/()[] khlF%!xW—,.", "2d6", "10", "kh2"))
def test_dice(text):
    try:
        expression = parse(text)
    except DiceError as error:
        assert str(error).endswith("^")
    else:
        assert expression.min <= expression.roll(Dice(text)) <= expression.max


POOLS = st.builds("{}d{}+{}".format, st.integers(1, 3), st.integers(1, 8), st.integers(0, 7))
FIGHTERS = st.builds(Fighter, st.just("a"), POOLS.map(parse), POOLS.map(parse), st.integers(1, 150))


@given(FIGHTERS, FIGHTERS)
def test_every_forecast_is_a_chance(hero, enemy):
    with suppress(Problem):
        check_fights(hero, [enemy])
        (forecast,) = forecasts(hero, [enemy])
        assert 0 <= forecast.win <= 1 and 0 <= forecast.loss <= 1
        assert forecast.win + forecast.loss == pytest.approx(1)
        assert forecast.can_win or not forecast.win


def mostly_accepted(strategy):
    """For a test that returns whether its input was accepted, and so reached its assertions."""

    def decorate(test):
        def counted():
            accepted = []
            given(strategy)(lambda case: accepted.append(test(case)))()
            assert 0.5 < sum(accepted) / len(accepted) < 1

        return counted

    return decorate


@st.composite
def typed_boards(draw):
    """Some rows, and those rows as somebody might type them, now and then with a slip."""
    width, height = draw(st.integers(1, 5)), draw(st.integers(1, 4))
    cells = draw(
        st.lists(st.sampled_from("TMSPV."), min_size=width * height, max_size=width * height)
    )
    cells[draw(st.integers(0, len(cells) - 1))] = "@"
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    gap, end = (
        draw(st.sampled_from(["", " ", ",", ";", "\t", " | "])),
        draw(st.sampled_from(["", " # x"])),
    )
    text = draw(st.sampled_from(["", "My first board\n", "# note\n\n"]))
    typed = draw(st.sampled_from([gap.join, gap.join, gap.join, str]))  # or as Python lists
    text += "".join(typed(row) + end + "\n" for row in rows)
    if draw(st.sampled_from([False, False, True])):
        at = draw(st.integers(0, len(text)))
        return None, text[:at] + draw(made_of(*'@T.,;|\t\n #"[]', "title")) + text[at:]
    return [" ".join(row) for row in rows], text


@mostly_accepted(typed_boards())
def test_boards(case):
    rows, text = case
    try:
        board = parse_board(text, "b")
    except Problem:
        assert rows is None
        return False
    assert rows in (None, board.lines())
    assert parse_board("\n".join(board.lines()), "b") == board
    return True


@given(
    spoilt("enemies.csv")
    | data_with(*FIELDS, "enemies", "health", "imp").map(json.dumps)
    | st.lists(made_of(*"()+ ", "7", "2d6", "1d2"), min_size=3, max_size=3).map(
        lambda cells: "Monster,Damage,Defense,Hit Points\nimp," + ",".join(cells)
    )
)
def test_enemies(content):
    with suppress(Problem):
        assert all(enemy.hp > 0 and enemy.name for enemy in read_enemies(write("e", content)))


KEYS = (*WORLD_KEYS, *ROOM_KEYS[:7], "to", "needs", "spends", "room", "carrying", "light")
KEYS += (*RULE_KEYS, "carried", "fixed")
KEYS += ("exits", "id", "desc", "location", "n", "direction", "a", "b")  # of the other shapes
ROOMS = st.lists(st.dictionaries(st.sampled_from(KEYS), data_with(*KEYS)), max_size=3)


@given(
    spoilt("shed.toml")
    | spoilt("rules.toml")
    | spoilt("by-name.json")
    | (data_with(*KEYS) | st.fixed_dictionaries({"rooms": ROOMS})).map(json.dumps)
)
def test_worlds(content):
    with suppress(Problem):
        world, mistakes = read_world(write("w", content))
        assert check_world(world, mistakes).errors[: len(mistakes)] == mistakes
        if not mistakes:
            assert draw(world, world.rooms)
            again, _ = build_world(json.loads(json.dumps(as_json(world))), "")
            assert vars(again) == vars(world)


TRICKY = made_of(*"“”\"'\\#{}[],\n\xa0", "//", "/*", "True", "```")
TABLES = st.dictionaries(TRICKY, TRICKY | st.booleans() | st.lists(TRICKY, max_size=2), max_size=4)


@given(TABLES, st.booleans())
def test_mending_changes_no_text_and_no_place(table, is_json):
    def written(value):
        if isinstance(value, bool):
            return str(value)  # True, which neither format has
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

    between = ":" if is_json else "="
    pairs = [
        f"{written(key)}\xa0{between} {written(value)}, // x\n" for key, value in table.items()
    ]
    text = ('{"all": {%s}}' if is_json else "all = {%s}") % "".join(pairs)
    assert len(mended(text, is_json)) == len(text)
    assert parse_data(text, "f.json" if is_json else "f.toml") == {"all": table}


@given(TRICKY | made_of(*"{}[]=:,\n\"' a1", "true"), st.sampled_from(["f.json", "f.toml"]))
def test_a_syntax_error_names_a_line_of_the_file(text, path):
    try:
        parse_data(text, path)
    except Problem as error:
        if place := re.search(r" at line (\d+), column (\d+): .*\n.*\n *\^$", str(error)):
            assert int(place[2]) <= len(text.split("\n")[int(place[1]) - 1]) + 1
        else:
            assert re.search("is empty|twice", str(error))


@given(
    st.text(st.characters(categories=["L", "N", "P"], max_codepoint=0x2FFFF), min_size=1),
    st.sampled_from(["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]),
)
def test_lines_are_read_with_no_byte_order_mark(first, encoding):
    text = first + "\nnorth\n"
    assert decode(text.encode(encoding)) == text


NOUNS = [
    "key",
    "lamp",
    "all",
    "it",
    "hatch",
    "north",
    "shed",
    "and",
    "then",
    "but",
    "the",
    ",",
    ".",
    *("cloak", "hook", "them", "him", "again", "oops", "with", "on", "*"),
]


@given(
    st.lists(
        st.lists(
            st.sampled_from([*VERBS]) | st.sampled_from(NOUNS) | st.text(max_size=2), max_size=5
        ),
        max_size=8,
    ),
    st.sampled_from(["shed.toml", "rules.toml"]),
)
def test_commands(sentences, name):
    world = str(TESTS / "frozen/v1" / name)
    session, again = (new_session("house", world=world) for _ in range(2))
    session.do("take key then north" if name == "shed.toml" else "south")
    for words in sentences:
        before, reply = snapshot(session), session.do(" ".join(words))
        assert reply.moves or reply.kind in ("undo", "quit") or snapshot(session) == before
    says(again, "", *standing_moves(session.now))
    assert visible(again) == visible(session)


@st.composite
def handled_records(draw):
    """A record as editors, crashes and slips leave it, and the name of its original."""
    name = draw(st.sampled_from(["battle.rec", "lab.rec", "fair.rec", "house.rec"]))
    if draw(st.sampled_from([False, False, False, True])):
        return name, draw(spoilt(name))
    header, *lines = (TESTS / "frozen/v1" / name).read_text().splitlines()
    end = draw(st.sampled_from(["\n", "\r\n", " \n\n"]))
    body = end.join(lines)
    text = header + end + body[: len(body) - draw(st.integers(0, len(body)))]
    return name, text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))


@mostly_accepted(handled_records())
def test_records(case):
    """If a record is accepted, it is the start of the game that was played."""
    name, content = case
    try:
        moves = standing_moves(Record(write("g.rec", content)).restore().now)
    except Problem:
        return False
    finally:
        assert Path("g.rec").read_bytes() == content
    original = Record(str(TESTS / "frozen/v1" / name))
    session, pasts = original.start(), [[]]
    for step in original.unbroken_steps():
        redo(session, step)
        pasts.append(standing_moves(session.now))
    assert moves in pasts
    return True


@given(
    st.sampled_from(["house", "grid --seed 1", "battle", "grid --x", "house --world '"]),
    st.lists(made_of("#: ", *DIRECTIVES, " ", "n", "quit", "state", ".", "=", "1", "[", "turn")),
)
def test_demos(game, lines):
    write("d.script", "\n".join([f"# adventure {game}", *lines]).encode(errors="replace"))
    result = CliRunner().invoke(cli, ["demo", "--check", "d.script"], catch_exceptions=False)
    assert re.fullmatch(r"d\.script:( ok,|\d+:) .*\n", result.stdout)
    assert result.exit_code == (not result.stdout.startswith("d.script: ok"))


@given(spoilt("log.json") | data_with("score", "moves", "game", "undos", "x").map(json.dumps))
def test_logs(content):
    notices = []
    before = Path(write("gamelog.json", content)).read_bytes()
    gamelog.add("gamelog.json", 0, {"game": "new"}, notices.append)
    assert "new (1 game)" in run("scores").stdout
    if notices:
        assert Path("gamelog.json.unreadable-1").read_bytes() == before
        os.remove("gamelog.json.unreadable-1")


@given(
    st.text("ab \r\né日", max_size=30),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.lists(st.integers(1, 9), max_size=20),
)
def test_a_stream_reads_as_the_file_would_however_it_is_cut(text, encoding, sizes):
    data = f"start {text} end".encode(encoding)
    pipe, cuts = io.BytesIO(data), iter([8, *sizes])
    lines = stream_lines(lambda: pipe.read(next(cuts, 100)), longest=100)
    assert list(lines) == decode(data).split("\n")
