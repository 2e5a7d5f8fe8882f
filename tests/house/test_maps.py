import json
import re
import shutil
import subprocess
from random import Random
from xml.etree import ElementTree

import pytest
from wcwidth import wcswidth

from adventure.core.lines import texts
from adventure.core.starting import new_session
from adventure.house.map.floorplan import draw
from adventure.house.spellings import DIRECTIONS
from tests.helpers import in_world, run, says, write
from tests.house.test_check import manor_report

AWKWARD = [
    'A "quoted" -> room;',
    "back\\slash\\N",
    "a &amp; <b>",
    "end",
    "[/] `x` #1;",
    "玄関の間と廊下",
]


def awkward_world():
    rooms = [{"name": name, "east": AWKWARD[i - 1]} for i, name in enumerate(AWKWARD)]
    rooms[0]["up"] = {"to": "end", "needs": 'a|b"'}
    world = {"title": '"\\', "rooms": rooms, "items": [{"name": 'a|b"', "room": "end"}]}
    return write("w.json", json.dumps(world))


def test_the_plan_marks_the_player_the_stairs_and_what_is_unexplored():
    session = in_world(
        {
            "rooms": [
                {"name": "A", "east": "B", "north": "X", "up": "X", "in": "X"},
                {"name": "B", "west": "A", "southwest": "C", "north": "A"},
                {"name": "C", "north": "A"},
                {"name": "X"},
            ]
        }
    )
    assert says(session, "e", "sw", "map") == [
        "Ground floor",
        "┌─────?───▲?─┐  ┌─────*──────┐",
        "│     A      │──│     B      │",
        "└────────────┘  └────────────┘",
        "      ↑        ↙",
        "╔═@══════════╗",
        "║     C      ║",
        "╚════════════╝",
        "  A: in ?",
        "  B: north to A",
        "",
        "@ you   ? unexplored   ▲ up   * listed exit",
    ]


@pytest.mark.parametrize("seed", range(30))
def test_no_room_or_exit_of_a_maze_is_dropped(seed):
    dice, names = Random(seed), [f"r{n}" for n in range(25)]
    rooms = [
        {"name": name} | {d: dice.choice(names) for d in dice.sample(list(DIRECTIONS), 3)}
        for name in names
    ]
    lines = texts(draw(in_world({"rooms": rooms}).rules.world, names, page=400))
    text = "\n".join(lines)
    assert max(map(len, lines)) <= 400
    assert sorted(re.findall(r"[│*] +(r\d+)(?= +[│*])", text)) == sorted(names)
    two_way = text.count("/") + text.count("\\") + len(re.findall("│──│", text))
    two_way += sum(line.count("│") for line in lines if "r" not in line)
    arrows = len(re.findall("[↑→↓←↗↘↙↖]", text))
    assert text.count(" to r") + arrows + 2 * two_way == 75


@pytest.mark.parametrize(
    "name", ["玄関の間と廊下", "Tea ☕", "❤️ Den", "👩‍🚀 Pod", "👍🏽", "Cafe\u0301"]
)
def test_wide_letters_and_emoji_keep_the_boxes_square(name):
    lines = texts(draw(in_world({"rooms": [{"name": name}]}).rules.world, [name]))
    assert (name in lines[2], len({wcswidth(line) for line in lines[1:4]})) == (True, 1)


def test_no_word_is_broken_that_could_fit():
    names = ["Great Antechamberlainship", "x" * 90]
    rooms = [{"name": names[0], "east": names[1]}, {"name": names[1]}]
    text = run(["map", write("w.json", json.dumps({"rooms": rooms}))]).stdout
    assert ("│Antechamberlainship│" in text, max(map(len, text.splitlines()))) == (True, 79)


def flat_world(rows, cols):
    steps = {"north": (-1, 0), "south": (1, 0), "west": (0, -1), "east": (0, 1)}
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    return {
        "rooms": [
            {"name": f"r{r}c{c}"}
            | {d: f"r{r + y}c{c + x}" for d, (y, x) in steps.items() if (r + y, c + x) in cells}
            for r, c in cells
        ]
    }


def test_a_wide_plan_is_cut_into_labelled_strips_that_line_up(monkeypatch):
    write("w.json", json.dumps(flat_world(6, 28)))
    whole = run("map w.json --width 500").stdout.splitlines()[3:]
    text = run("map w.json").stdout
    strips = [part.rstrip("\n").split("\n") for part in re.split("Strip .*\n", text)[1:]]
    assert ("Strip 6 of 6, west to east: columns 26 to 28" in text, " to r" in text) == (
        True,
        False,
    )
    widths = [79, 80, 80, 80, 80, 0]
    rows = ("".join(map(str.ljust, row, widths)).rstrip() for row in zip(*strips, strict=True))
    assert list(rows) == whole
    monkeypatch.setenv("COLUMNS", "40")
    assert max(map(len, run("map w.json").stdout.splitlines()[3:])) in range(30, 41)


def test_in_a_game_the_map_is_what_lies_round_the_player():
    session = in_world(flat_world(12, 12))
    for row in range(12):
        says(session, *["we"[row % 2 - 1]] * 11, "s")
    lines = says(session, "go to r6c6", "map")
    assert (len(lines) <= 21, max(map(len, lines)) <= 80) == (True, True)
    assert all(f" {name} " in "".join(lines) for name in ("r6c6", "r5c6", "r7c6", "r6c4", "r6c8"))
    assert ("map all" in lines[-1], "".join(says(session, "map all")).count("c11 ")) == (True, 12)


def test_late_in_the_manor():
    way = manor_report().walkthrough
    session = new_session("house", world="manor")
    for move in way[:-1]:
        assert len(says(session, move, "map")) <= 21
    floors = [line for line in says(session, "map all") if line.startswith(("Fl", "Gr", "Ba"))]
    assert floors == ["Floor 2", "Floor 1", "Ground floor", "Basement 1"]


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_shows_awkward_names_as_they_are():
    dot = run(["map", awkward_world(), "--format", "dot"]).stdout
    svg = subprocess.run(["dot", "-Tsvg"], input=dot.encode(), capture_output=True, check=True)
    labels = {text.text for text in ElementTree.fromstring(svg.stdout).findall(".//{*}text")}
    assert labels == {*AWKWARD, '"\\', "east", 'up (a|b")'}


def test_mermaid_labels_hold_no_syntax():
    _, *lines = run(["map", awkward_world(), "--format", "mermaid"]).stdout.splitlines()
    label = r'"((?:[\w ]|#\d+;)+)"'
    nodes = [re.fullmatch(rf"  r\d+\(?\[{label}\]\)?", line)[1] for line in lines[:6]]
    assert [re.sub(r"#(\d+);", lambda code: chr(int(code[1])), node) for node in nodes] == AWKWARD
    assert [bool(re.fullmatch(rf"  r\d+ -\.?->\|{label}\| r\d+", x)) for x in lines[6:]] == [
        True
    ] * 7


def test_mermaid_keeps_a_label_that_looks_like_its_own_command():
    write("w.json", json.dumps({"rooms": [{"name": "direction LR"}]}))
    assert '"direction#32;LR"' in run("map w.json --format mermaid").stdout


@pytest.mark.parametrize(("count", "is_told"), [(500, False), (501, True)])
def test_a_diagram_too_large_for_mermaid_comes_with_a_notice(count, is_told):
    rooms = [{"name": f"r{n}", "up": f"r{(n + 1) % count}"} for n in range(count)]
    write("w.json", json.dumps({"rooms": rooms}))
    assert ("maxEdges" in run("map w.json --format mermaid").stderr) == is_told
