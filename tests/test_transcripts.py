"""Whole games, each a demo and its output."""

import pytest

from tests.helpers import TESTS, run

SCRIPTS = sorted(TESTS.glob("transcripts/*.script"))
# The expedition's lesson has to solve every fight of every route.
CASES = [
    pytest.param(script, id=script.stem, marks=[pytest.mark.slow] * (script.stem == "expedition"))
    for script in SCRIPTS
]


def test_there_are_transcripts():
    assert len(SCRIPTS) >= 7


@pytest.mark.parametrize("script", CASES)
def test_a_script_a_pipe_a_replay_and_a_demo_give_the_transcript(script):
    commands, expected = script.read_text("utf-8"), script.with_suffix(".txt").read_text("utf-8")
    args = commands.splitlines()[0].split()[2:]
    assert run([*args, "--script", script, "--save", "game.rec"]).stdout == expected
    assert run(args, commands).stdout == expected
    assert run("replay game.rec").stdout == expected
    assert run(["demo", script]).stdout == expected
    assert ": ok" in run(["demo", "--check", script]).stdout
