import json
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pyte
import pytest

from adventure.cli.commands.demo import DEMOS
from tests.helpers import TESTS, run, spawn, spawn_short_of_space, write
from tests.terminal.seat import slow
from tests.test_demos import EXAMPLE, demo

SVG = "{http://www.w3.org/2000/svg}"
FLAGS = ["--cast", "--svg", "--animation"]


def frames(svg):
    """What each frame shows, by following its references as a browser would."""
    root = ElementTree.fromstring(svg)
    parts = {part.get("id"): part for part in root.find(f"{SVG}defs")}

    def runs(element, y=0):
        for child in element:
            if child.tag == f"{SVG}use":
                yield from runs(parts[child.get("href")[1:]], y + int(child.get("y", 0)))
            elif child.tag == f"{SVG}text":
                yield y // 17, int(child.get("x")) // 9, child.text

    def drawn(frame):
        rows = {}
        for row, column, text in runs(frame):
            rows[row] = rows.get(row, "").ljust(column) + text
        return "\n".join(rows.get(row, "") for row in range(max(rows, default=0) + 1))

    return [drawn(frame) for frame in root.find(f"{SVG}svg/{SVG}g")]


def exported(args, flag):
    return run(f"{args} {flag} -").stdout


def still(args):
    [picture] = frames(exported(args, "--svg"))
    return picture


def cast(args):
    header, *events = map(json.loads, exported(args, "--cast").splitlines())
    return header, events


@pytest.mark.parametrize("name", ["grid", "house", slow("lab"), slow("battle")])
def test_an_animation_shows_what_a_terminal_would(name):
    screen, shown = pyte.Screen(80, 24), {}
    stream = pyte.Stream(screen)
    for time, kind, text in cast(f"demo {name}")[1]:
        if kind == "o":
            stream.feed(text)
            shown[time] = "\n".join(line.rstrip() for line in screen.display).rstrip()
    assert set(frames(exported(f"demo {name}", "--animation"))) == set(shown.values())


@pytest.mark.parametrize("name", [name if name == "fair" else slow(name) for name in DEMOS])
def test_an_animation_is_small_loops_and_loads_nothing(name):
    svg = exported(f"demo {name}", "--animation")
    seconds = float(re.search(r"play ([\d.]+)s step-end infinite", svg)[1])
    starts = [float(share) / 100 * seconds for share in re.findall(r"(?m)^([\d.]+)% ", svg)]
    assert (starts[0], starts, len(starts)) == (0, sorted(set(starts)), len(frames(svg)))
    assert seconds - starts[-1] > 2.99
    assert len(svg.encode()) / seconds < 300_000 / 30
    assert re.findall(r"https?://[^\"]*|<script|url\(|@import", svg) == [SVG[1:-1]]
    assert "Tired of luck" not in svg


@pytest.mark.slow
def test_an_animation_grows_in_step_with_its_length():
    def size(laps):
        return len(exported(f"demo {demo(*['north', 'south'] * laps)}", "--animation"))

    assert size(60) - size(40) < 1.1 * (size(40) - size(20))


def test_lines_are_typed():
    last_lines = [f.split("\n")[-1] for f in frames(exported(f"demo {demo('up')}", "--animation"))]
    assert last_lines[:3] == [">", "> u", "> up"]
    names = frames(exported(f"demo {demo('Al', game='battle')}", "--animation"))
    assert any(frame.endswith("name: A") for frame in names)


def test_directives_in_exports():
    args = f"demo {write('d.script', EXAMPLE)}"
    picture, (header, events) = still(args), cast(args)
    assert all(words in picture for words in ("SAFE", "▌ Each clue counts", "Score 1"))
    assert header["title"] == "adventure grid --rules fair --seed 24"
    assert [event for event in events if event[1] == "m"] == [[0, "m", EXAMPLE.split("\n")[1][7:]]]
    assert not any("move: u" in frame for frame in frames(exported(args, "--animation")))
    write("d.script", EXAMPLE.replace("pause 2", "pause 12"))
    assert cast(args)[1][-1][0] == pytest.approx(events[-1][0] + 10)


@pytest.mark.parametrize("game", ["house", "grid"])
def test_captions_and_names_stay_text(game):
    words = "[bold]</text><script>&amp; {font} ]]> \x1b[31m\uffff"
    args = ["demo", demo(f"#: say {words}", game=f"{game} --seed '</title>{{0}}'")]
    for flag in "--svg", "--animation":
        svg = run([*args, flag, "-"]).stdout
        assert re.sub("[\x1b\uffff]", "\ufffd", words) in frames(svg)[-1]
        assert "</title>{0}" in ElementTree.fromstring(svg).find(f"{SVG}title").text


@pytest.mark.parametrize("ending", ["", "quit\n"])
def test_a_closing_hint_is_shown(ending):
    run("grid --rules fair --seed 24 --save g.rec", "r\nu\nhint\n" + ending)
    assert ("SAFE" in still("replay g.rec"), "is safe" in still("replay g.rec")) == (True, True)
    assert "SAFE" in frames(exported("replay g.rec", "--animation"))[-1]


def test_a_picture_never_cuts_through_a_reply():
    run("house --save g.rec", "n\nw\ne\ns\nu\ne\nw\ns\nmap\nquit")
    for picture in still("demo house"), still("replay g.rec"):
        assert picture.startswith("> map\nGround floor")
    assert "does 3 damage to dracula" in still("demo battle")


@pytest.mark.parametrize("flag", FLAGS)
@pytest.mark.parametrize(
    "content",
    [
        '{"version": 2, "name": "my config"}',
        '{"version": 2, "width": 80, "height": 24}\n[0.1, "o", "$ ls"]\n',
        '{"version": 2, "width": 80, "height": 24, "timestamp": 1, "env": {"TERM": "xterm"}}\n',
        '<svg xml:space="preserve" viewBox="0 0 9 9" xmlns="http://www.w3.org/2000/svg"/>',
        '<svg xmlns="http://www.w3.org/2000/svg" width="9"/>',
        "{",
    ],
)
def test_an_export_destroys_nothing_that_it_did_not_make(flag, content):
    assert "never overwritten" in run(f"demo lab {flag} {write('x', content)}", code=1).stderr
    assert Path("x").read_text() == content


@pytest.mark.parametrize(
    ("flag", "old"), list(zip(FLAGS, ["lab.cast", "lab.svg", "lab.svg"], strict=True))
)
def test_our_own_exports_are_replaced(flag, old):
    shutil.copy(TESTS / "frozen/v1" / old, "x")
    for name in "x", "x", write("empty", ""):
        run(f"demo {demo('n')} {flag} {name}")
        assert Path(name).read_text("utf-8") == exported("demo d.script", flag)
    assert sorted(os.listdir()) == ["d.script", "empty", "x"]


def test_a_write_that_fails_leaves_the_old_export_whole():
    old = Path(shutil.copy(TESTS / "frozen/v1/lab.svg", "x.svg")).read_bytes()
    done = spawn_short_of_space(1000, "demo house --svg x.svg")
    assert (done.returncode, b"Cannot write x.svg: file too large" in done.stderr) == (1, True)
    assert (Path("x.svg").read_bytes(), os.listdir()) == (old, ["x.svg"])


@pytest.mark.parametrize(
    "args", ["--animation a.png", "--svg a.GIF", "--cast a.mp4", "--svg a.cast", "--cast a.svg"]
)
def test_a_file_never_gets_another_format_than_its_name_says(args):
    assert "cannot write a ." in run(f"demo grid {args}", code=2).stderr
    assert not os.listdir()


def test_a_long_command_wraps():
    picture = still(f"demo {demo('look ' + 'very ' * 30 + 'hard')}")
    assert (picture.count("very") >= 30, "hard" in picture) == (True, True)


def test_where_exports_cannot_go():
    script = demo("n")
    assert "no such file or folder" in run(f"demo {script} --svg no/g.svg", code=1).stderr
    assert "a folder" in run(f"demo {script} --svg .", code=1).stderr
    for target in "-", "x":
        assert "of its own" in run(f"demo lab --svg {target} --cast {target}", code=2).stderr


def test_an_export_is_the_same_whatever_the_terminal():
    env = os.environ | {
        "PYTHONIOENCODING": "ascii",
        "NO_COLOR": "1",
        "COLUMNS": "30",
        "TERM": "dumb",
    }
    assert spawn("demo house --svg -", env=env).stdout.decode() == exported("demo house", "--svg")
