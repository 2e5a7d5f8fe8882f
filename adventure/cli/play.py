"""Playing a game from start to finish, at a keyboard or from a script."""

import os
from collections.abc import Callable, Iterator
from typing import Any

import click

from adventure.cli.keeper import Keeper
from adventure.cli.options import PlayOptions, log_path
from adventure.core.errors import WrongUsage
from adventure.core.reply import Event
from adventure.core.session import Session
from adventure.core.starting import another_session
from adventure.screen.onward import Onward
from adventure.scripts.script import script_events
from adventure.storage.files import read_text
from adventure.storage.record import Record
from adventure.terminal import streams
from adventure.terminal.reading import Typist, piped_lines
from adventure.terminal.signals import Signals, stoppable
from adventure.terminal.transcript import JsonLines, Transcript


def play(
    session: Session[Any], how: PlayOptions, record: Record | None = None, stop_at_end: bool = False
) -> str:
    """Play a new game, or the one in `record`, and then as many more as the player asks for.

    Returns "menu" or "quit" if the player has chosen one of those at the end.
    """
    check_files(how, record.path if record else how.save)
    lines = None if how.script in (None, "-") else read_text(how.script or "").split("\n")
    if how.json:
        session.skip_question()
    is_all_kept = True
    while True:
        keeper = Keeper(session, how, record)
        onward = None
        if how.is_interactive and not stop_at_end:
            onward = Onward(streams.is_screen(), keeper.standing)
        with stoppable() as signals:
            try:
                choice = play_once(keeper, onward, lines, signals)
            finally:
                is_all_kept &= keeper.finish(is_hurried=signals.have_come)
        if choice not in ("retry", "new"):
            break
        session = another_session(session, same_seed=choice == "retry")
        how, record = how._replace(save=None), None
        if not how.uses_screen and session.rules.uses_seed:
            streams.tell(f"Seed: {session.seed}")
    if not is_all_kept:
        raise click.exceptions.Exit(1)  # The reason has been given.
    return choice


def check_files(how: PlayOptions, saved_to: str | None) -> None:
    if how.log and how.no_log:
        raise WrongUsage("Choose either --log or --no-log.")
    if saved_to and os.path.realpath(saved_to) == os.path.realpath(log_path(how.log)):
        raise WrongUsage(f"{saved_to} cannot be both the record and the log.")


def play_once(
    keeper: Keeper, onward: Onward | None, lines: list[str] | None, signals: Signals
) -> str:
    """Returns what the player chose to do next, if anything. `lines` are a script's."""
    session, how = keeper.session, keeper.how
    if how.uses_screen:
        from adventure.cli import screens  # Its libraries take 0.15 s to load, and pipes need none.

        if how.is_at_keyboard:
            return screens.play_by_keys(keeper, onward, signals)
        screens.play_script(keeper, script(keeper, lines, before_waiting=lambda: None), signals)
        return ""

    output = JsonLines(session, how.delay) if how.json else Transcript(session, how.delay)
    keeper.begin(output.notice)
    try:
        with signals.released():
            if isinstance(output, Transcript) and how.is_at_keyboard:
                return Typist(output, onward).play(lambda: keeper.save_whole(signals))
            for event in script(keeper, lines, output.await_input):
                keeper.save_whole(signals)  # A move is on the disk before it is answered.
                output.follow(event)
            return ""
    finally:
        session.stop()
        output.close()


def script(
    keeper: Keeper, lines: list[str] | None, before_waiting: Callable[[], None]
) -> Iterator[Event]:
    """With no lines, the script is whatever comes on standard input."""
    session, name = keeper.session, "The input" if lines is None else keeper.how.script

    def notice(number: int, text: str) -> None:
        keeper.notice(f"{name}, line {number}: {text}")

    return script_events(session, lines or piped_lines(session, before_waiting), notice)
