"""Keys as bytes, through prompt_toolkit but in this process, with no pseudo-terminal."""

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from adventure.terminal import progress
from adventure.terminal.application import Terminal
from adventure.terminal.lookalikes import USE_LOOKALIKES
from adventure.terminal.signals import Signals
from tests.screen.player import playing


def typed(player, text, save=lambda: None):
    """The commands that are played, by the time that the input has ended."""
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text(text)
        keys.close()
        Terminal(player.screen, Signals(), save, keys).run()
    return player.commands


def test_the_wheel_a_paste_and_alt_keys_are_no_commands():
    wheel, paste, left = "\x1b[<65;20;9M", "\x1b[200~see you around\r\x1b[201~", "\x1b[D"
    keys = f"{wheel}{paste}\x1bl\x1bu{left}qr"
    assert typed(playing("grid", seed=37), keys) == ["l", "quit"]


def test_each_whole_line_of_a_paste_is_a_command():
    keys = "\x1b[200~north\r\nwest\rea\x1b[201~st\r"
    assert typed(playing("house"), keys) == ["north", "west", "east"]


def test_tab_finishes_what_is_certain_and_lists_the_rest(capsys):
    assert typed(playing("house"), "NOR\t\rzz\t\rh\t\r") == ["north", "zz", "h"]
    assert "help, hint" in capsys.readouterr().out


def test_a_failure_comes_out_of_the_loop():
    with pytest.raises(ZeroDivisionError):
        typed(playing("grid", seed=37), "l", save=lambda: 1 / 0)


def test_a_character_that_cannot_be_written_gets_a_lookalike():
    assert "╭─² ← é".encode("ascii", USE_LOOKALIKES) == b"+-2 < ?"


def test_progress_is_shown_once_work_is_slow_and_is_then_wiped(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(progress, "INTERVAL", 60)
    monkeypatch.setattr(progress, "is_terminal", lambda stream: True)
    with progress.progress() as show:
        show("first")
        show("too soon")
    shown = capsys.readouterr().err.split("\r")
    assert [line.strip() for line in shown if line] == ["first", ""]
