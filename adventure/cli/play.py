"""Playing a game from start to finish: its input, its display, its record and the log.

What is slow to load is imported where it is first needed, so that the first screen need not wait.
"""

import os
import shlex
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from adventure.cli.loop import shown, take_turns
from adventure.cli.options import PlayOptions, log_path
from adventure.cli.signals import stoppable
from adventure.core.errors import WrongUsage
from adventure.core.reports import log_entry
from adventure.core.session import Session
from adventure.ui import streams
from adventure.ui.display import Display, Input, Source
from adventure.ui.inputs import file_input, line_input, piped_input, typed_script_input

if TYPE_CHECKING:
    from adventure.store.record import Record
    from adventure.store.recorder import Recorder


def play(session: Session[Any], how: PlayOptions, record: "Record | None" = None) -> None:
    """Play a new game, or go on with the one in `record`."""
    saved_to, started = record.path if record else how.save, time.time()
    check_files(how, saved_to)
    if how.json:
        session.skip_question()
    source: Source = "keyboard" if how.script is None and sys.stdin.isatty() else "script"
    display, keyboard = connect(session, source, how)
    commands = keyboard if source == "keyboard" else script(session, how.script)

    recorder = None
    with stoppable() as signals:
        try:
            with shown(session, display, signals):
                for warning in [*(record.notices() if record else ()), *session.rules.warnings()]:
                    display.notice(warning)
                if saved_to is not None or source == "keyboard":
                    recorder = open_recorder(session, how.save, record, display.notice)
                take_turns(session, commands, display, signals, recorder)
        finally:
            if recorder and recorder.close() and not session.state.outcome:
                streams.tell(f"Saved. To go on: {resume_command(saved_to)}")
            if not how.no_log:
                write_log(session, log_path(how.log), started)


def check_files(how: PlayOptions, saved_to: str | None) -> None:
    if how.log and how.no_log:
        raise WrongUsage("Choose either --log or --no-log.")
    if saved_to and os.path.realpath(saved_to) == os.path.realpath(log_path(how.log)):
        raise WrongUsage(f"{saved_to} cannot be both the record and the log.")


def uses_screen(how: PlayOptions) -> bool:
    if how.plain and how.json:
        raise WrongUsage("Choose either --plain or --json.")
    return streams.is_screen() and not (how.plain or how.json)


def connect(session: Session[Any], source: Source, how: PlayOptions) -> tuple[Display, Input]:
    """The display, and the input from the keyboard that goes with it."""
    if uses_screen(how):
        from adventure.ui.screens import on_screen

        return on_screen(session, source, how.delay)
    from adventure.ui.transcript import JsonLines, Transcript

    if how.json:
        return JsonLines(session, source, how.delay), typed_script_input(session)
    return Transcript(session, source, how.delay), line_input(session)


def script(session: Session[Any], path: str | None) -> Input:
    return piped_input(session) if path is None or path == "-" else file_input(session, path)


def open_recorder(
    session: Session[Any], path: str | None, record: "Record | None", notice: Callable[[str], None]
) -> "Recorder":
    from adventure.store import saves

    def failed(why: str) -> None:
        notice(f"{why} The game goes on unsaved.")

    if record:
        return saves.carry_on(record, failed)
    return saves.begin(session, path, failed)


def write_log(session: Session[Any], path: str, started: float) -> None:
    from adventure.store import gamelog

    gamelog.add(path, started, log_entry(session), streams.tell)


def resume_command(path: str | None) -> str:
    return f"adventure resume {shlex.quote(path)}" if path else "adventure resume"
