import json
import re
import shutil
import subprocess
from random import Random
from xml.etree import ElementTree

import pytest

from adventure.core.lines import texts
from adventure.core.text import width
from adventure.house.floorplan import draw
from adventure.house.world import DIRECTIONS
from tests.helpers import in_world, run, says, write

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
    lines = texts(draw(in_world({"rooms": rooms}).rules.world, names))
    text = "\n".join(lines)
    assert max(map(len, lines)) <= 78
    assert sorted(re.findall(r"[│*] +(r\d+)(?= +[│*])", text)) == sorted(names)
    two_way = text.count("/") + text.count("\\") + len(re.findall("│──│", text))
    two_way += sum(line.count("│") for line in lines if "r" not in line)
    arrows = len(re.findall("[↑→↓←↗↘↙↖]", text))
    assert text.count(" to r") + arrows + 2 * two_way == 75


def test_wide_letters_keep_the_boxes_square():
    lines = run(["map", awkward_world()]).stdout.splitlines()
    assert [width(line) for line in lines if "│" in line and ("玄" in line or "下" in line)] == [
        78,
        78,
    ]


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
