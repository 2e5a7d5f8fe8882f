"""Joining a game to its input, its display, its record and the log."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from adventure.cli.options import Manner
from adventure.errors import Problem, WrongUsage
from adventure.files import read_text
from adventure.game import Game
from adventure.play import Display, Signals, Stopped, play
from adventure.session import Session
from adventure.ui import streams

if TYPE_CHECKING:
    from adventure.record import Record, Recorder


def write_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def write_json(value: object) -> None:
    import json

    write_lines([json.dumps(value)])


def log_path(given: str | None) -> str:
    return given or os.environ.get("ADVENTURE_LOG") or "gamelog.json"


def uses_screen(manner: Manner) -> bool:
    if manner.plain and manner.json:
        raise WrongUsage("Choose either --plain or --json.")
    return streams.is_screen() and not (manner.plain or manner.json)


def display_for(session: Session, manner: Manner) -> Display:
    if uses_screen(manner):
        from adventure.ui.screen import screen_for
        from adventure.ui.terminal import Terminal

        return screen_for(session, manner.delay, Terminal())
    from adventure.ui.plain import JsonLines, Plain

    return (JsonLines if manner.json else Plain)(session, manner.delay)


def announce_seed(game: Game[Any], given: str | None) -> None:
    if given is None and game.uses_seed:
        streams.tell(f"Seed: {game.seed}")


@contextmanager
def stoppable() -> Iterator[Signals]:
    """Ctrl-C and the like end the program with their exit code, once all is tidy."""
    signals = Signals()
    with signals.installed():
        try:
            yield signals
        except (Stopped, OSError):  # a terminal that has hung up also fails every write
            if not signals.caught:
                raise
    if signals.caught:
        streams.abandon_output()
        sys.exit(128 + signals.caught)


def resume_command(path: str | None) -> str:
    import shlex

    return f"adventure resume {shlex.quote(path)}" if path else "adventure resume"


def start(game: Game[Any], seed: str | None, manner: Manner) -> None:
    if manner.save is not None and os.path.lexists(manner.save):
        raise Problem(
            f"{manner.save} already exists, and is never overwritten."
            f" To go on with that game: {resume_command(manner.save)}"
        )
    if not uses_screen(manner) and not manner.json:  # which show the seed themselves
        announce_seed(game, seed)
    sit(Session(game, ask_name=not manner.json), manner)


def sit(session: Session, manner: Manner, record: "Record | None" = None) -> None:
    """One sitting of a game, new or resumed."""
    if manner.log and manner.no_log:
        raise WrongUsage("Choose either --log or --no-log.")
    saved_to = record.path if record else manner.save
    if saved_to and os.path.realpath(saved_to) == os.path.realpath(log_path(manner.log)):
        raise WrongUsage(f"{saved_to} cannot be both the record and the log.")
    display, started = display_for(session, manner), time.time()
    display.at_keyboard = at_keyboard = manner.script is None and sys.stdin.isatty()
    commands = display.typed() if at_keyboard else scripted(manner.script, display)
    recorder: Recorder | None = None

    def start_record() -> "Recorder | None":
        nonlocal recorder
        for warning in [*(record.notices() if record else ()), *session.game.warnings()]:
            display.notice(warning)
        if record or manner.save is not None or at_keyboard:
            recorder = open_recorder(session, display, manner.save, record)
        return recorder

    with stoppable() as signals:
        try:
            play(session, display, commands, signals, start_record)
        finally:
            if recorder and recorder.close() and not session.game.outcome:
                streams.tell(f"Saved. To go on: {resume_command(saved_to)}")
            if not manner.no_log:
                from adventure import gamelog

                gamelog.add(log_path(manner.log), started, session.entry(), streams.tell)


def scripted(path: str | None, display: Display) -> Iterator[str]:
    piped = path is None or path == "-"
    lines = streams.piped_lines(display.flush) if piped else read_text(str(path)).split("\n")
    return display.echoed(streams.script(lines, display.session))


def open_recorder(
    session: Session, display: Display, path: str | None, record: "Record | None"
) -> "Recorder":
    from adventure import saves
    from adventure.record import Recorder

    if record:
        recorder = Recorder(record.path, display.notice)
        recorder.carry_on(record)
    else:
        recorder = Recorder(
            saves.new_path(session.game.name) if path is None else path, display.notice
        )
        recorder.begin(session)
    return recorder


def run_menu(run: Callable[[list[str]], object]) -> None:
    from adventure.ui.menu import Menu

    menu = Menu()
    while True:
        with stoppable() as signals:
            signals.release()
            args = menu.choose()
        if args is None:
            return
        run(args)
        with stoppable() as signals:
            signals.release()
            menu.linger()
