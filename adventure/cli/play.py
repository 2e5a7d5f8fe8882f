"""Playing a game whose commands come from a script or a pipe. A `Keeper` saves and logs it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from adventure.cli.keeper import Keeper
from adventure.cli.settings import Settings
from adventure.core.reply import Event, Reply
from adventure.core.session import Session
from adventure.scripts.script import script_events
from adventure.storage.files import read_text
from adventure.storage.record import Record
from adventure.terminal.plain.output import JsonLines
from adventure.terminal.plain.pipe import piped_lines
from adventure.terminal.plain.transcript import Transcript
from adventure.terminal.signals import Signals


def play_script(session: Session[Any], settings: Settings, resumed: Record | None) -> None:
    script = None
    if settings.script is not None and settings.script != "-":  # "-" means standard input.
        script = read_text(settings.script).split("\n")
    keeper = Keeper(session, settings, resumed)
    with keeper.playing() as signals:
        if settings.uses_screen:
            from adventure.cli import screens  # Its libraries take 0.15 s to load.

            lines = script or piped_lines(session)
            screens.play_events(keeper, events_from(lines, keeper), signals)
        else:
            play_in_lines(keeper, script, signals)
    if keeper.has_failed:
        raise click.exceptions.Exit(1)  # The keeper has given the reason.


def play_in_lines(keeper: Keeper, script: list[str] | None, signals: Signals) -> None:
    """Write plain lines or JSON. With no script, the commands come from standard input."""
    with line_output(keeper.session, keeper.settings) as output:
        keeper.begin(output.notice)
        lines = script or piped_lines(keeper.session, before_waiting=output.await_input)
        with signals.released():  # In this block, Ctrl-C stops the game at once.
            for event in events_from(lines, keeper):
                if keeper.recorder and isinstance(event, Reply):
                    with signals.held():  # Ctrl-C must wait until the move is saved.
                        keeper.save()
                output.follow(event)


@contextmanager
def line_output(session: Session[Any], settings: Settings) -> Iterator[JsonLines | Transcript]:
    """Give the output that the settings ask for. However play stops, it is properly ended."""
    output_class = JsonLines if settings.json else Transcript
    output = output_class(session, settings.delay)
    try:
        yield output
    finally:
        session.stop()
        output.close()


def events_from(lines: Iterable[str], keeper: Keeper) -> Iterator[Event]:
    """Play the lines one by one, giving each command and then its reply."""
    path = keeper.settings.script
    source = "The input" if path in (None, "-") else path

    def notice(number: int, text: str) -> None:
        keeper.notice(f"{source}, line {number}: {text}")

    return script_events(keeper.session, lines, notice)
