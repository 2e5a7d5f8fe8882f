"""Playing a game from start to finish, at a keyboard or from a script."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import click

from adventure.cli.keeper import Keeper
from adventure.cli.settings import Settings, log_path
from adventure.core.errors import WrongUsage
from adventure.core.reply import Event
from adventure.core.session import Session
from adventure.core.starting import another_session
from adventure.screen.onward import Onward
from adventure.scripts.script import script_events
from adventure.storage.files import read_text
from adventure.storage.record import Record
from adventure.terminal import streams
from adventure.terminal.pipe import piped_lines
from adventure.terminal.progress import sign_of_life
from adventure.terminal.signals import Signals, stoppable
from adventure.terminal.transcript import JsonLines, Transcript
from adventure.terminal.typist import Typist

SETTING_UP = "Setting up the game..."


def play(
    session: Session[Any],
    settings: Settings,
    record: Record | None = None,
    stop_at_end: bool = False,
) -> str | None:
    """Play a new game, or the one in `record`, and then as many more as the player asks for.

    Returns "menu" or "quit" if the player has chosen one of those at the end.
    """
    settings.check()
    check_files(settings, record.path if record else settings.save)
    script = read_script(settings.script)
    if settings.json:
        session.skip_question()
    has_failed = False
    while True:
        keeper = Keeper(session, settings, record)
        with stoppable() as signals:
            try:
                choice = play_once(keeper, script, signals, stop_at_end)
                if stop_at_end and session.state.outcome:
                    keeper.tell_of_daily()
            finally:
                was_kept = keeper.finish(is_hurried=signals.have_come)
        has_failed = has_failed or not was_kept
        if choice not in ("retry", "new"):
            break
        with sign_of_life(SETTING_UP):
            session = another_session(session, same_seed=choice == "retry")
        settings = settings._replace(save=None)  # That file belongs to the first game.
        record = None
        if not settings.uses_screen and session.rules.uses_seed:
            streams.tell(f"Seed: {session.seed}")
    if has_failed:
        raise click.exceptions.Exit(1)  # The keeper has given the reason.
    return choice


def check_files(settings: Settings, saved_to: str | None) -> None:
    if saved_to and os.path.realpath(saved_to) == os.path.realpath(log_path(settings.log)):
        raise WrongUsage(f"{saved_to} cannot be both the record and the log.")


def read_script(path: str | None) -> list[str] | None:
    """The lines of a script, or None if the commands come on standard input."""
    if path is None or path == "-":
        return None
    return read_text(path).split("\n")


def play_once(
    keeper: Keeper, script: list[str] | None, signals: Signals, stop_at_end: bool
) -> str | None:
    """Play one game. Returns what the player chose to do next, if anything."""
    settings = keeper.settings
    onward = None
    if settings.is_interactive and not stop_at_end:
        onward = Onward(streams.is_screen(), keeper.verdict)
    if not settings.uses_screen:
        return play_in_lines(keeper, script, signals, onward)

    from adventure.cli import screens  # Its libraries take 0.15 s to load, and pipes need none.

    if settings.is_at_keyboard:
        return screens.play_by_keys(keeper, onward, signals)
    lines = script or piped_lines(keeper.session)
    screens.play_script(keeper, events_from(lines, keeper), signals)
    return None


def play_in_lines(
    keeper: Keeper, script: list[str] | None, signals: Signals, onward: Onward | None
) -> str | None:
    """Play with plain output or JSON."""
    session, settings = keeper.session, keeper.settings
    output_class = JsonLines if settings.json else Transcript
    output = output_class(session, settings.delay)
    keeper.begin(output.notice)
    try:
        with signals.released():
            if isinstance(output, Transcript) and settings.is_at_keyboard:
                return Typist(output, onward).play(partial(keeper.save_uninterrupted, signals))
            lines = script or piped_lines(session, before_waiting=output.await_input)
            for event in events_from(lines, keeper):
                keeper.save_uninterrupted(signals)  # A move is on the disk before it is answered.
                output.follow(event)
            return None
    finally:
        session.stop()
        output.close()


def events_from(lines: Iterable[str], keeper: Keeper) -> Iterator[Event]:
    path = keeper.settings.script
    source = "The input" if path in (None, "-") else path

    def notice(number: int, text: str) -> None:
        keeper.notice(f"{source}, line {number}: {text}")

    return script_events(keeper.session, lines, notice)
