"""Playing a game from start to finish: its input, its display, its record and the log.

What is slow to load is imported where it is first needed, so that the first screen need not wait.
"""

import os
from functools import cache
from typing import TYPE_CHECKING, Any

import click

from adventure.cli.loop import shown, take_turns
from adventure.cli.options import PlayOptions, log_path
from adventure.core.errors import WrongUsage
from adventure.core.session import Session, another_session
from adventure.scripts.script import file_input, piped_input, typed_script_input
from adventure.terminal import streams
from adventure.terminal.signals import stoppable
from adventure.ui.choices import Choices
from adventure.ui.display import Display, Input, Source
from adventure.ui.typed import line_input

if TYPE_CHECKING:
    from adventure.cli.keeper import Keeper
    from adventure.storage.record import Record


def play(
    session: Session[Any],
    how: PlayOptions,
    record: "Record | None" = None,
    stop_at_end: bool = False,
) -> str | None:
    """Play a new game, or the one in `record`, and then as many more as the player asks for.

    Returns "menu" or "quit" if the player has chosen one of those at the end.
    """
    check_files(how, record.path if record else how.save)
    has_choices = is_interactive(how) and not stop_at_end
    choice, was_logged = play_one(session, how, record, has_choices)
    while choice in ("retry", "new"):
        session = another_session(session, same_seed=choice == "retry")
        if not uses_screen(how) and session.rules.uses_seed:
            streams.tell(f"Seed: {session.seed}")
        choice, is_logged = play_one(session, how._replace(save=None), None, has_choices)
        was_logged &= is_logged
    if not was_logged:
        raise click.exceptions.Exit(1)  # the reason has been given
    return choice


def play_one(
    session: Session[Any], how: PlayOptions, record: "Record | None", has_choices: bool
) -> tuple[str | None, bool]:
    """Returns what the player chose to do next, if anything, and whether the log was written."""
    if how.json:
        session.skip_question()

    @cache
    def keeper() -> "Keeper":
        from adventure.cli.keeper import Keeper

        return Keeper(session, how, record, display)

    source: Source = "keyboard" if is_at_keyboard(how) else "script"
    choices = Choices(session.rules.uses_seed, streams.is_screen(), lambda: keeper().standing())
    display, keyboard = connect(session, source, how, choices if has_choices else None)
    commands = keyboard if source == "keyboard" else script(session, how.script)

    with stoppable() as signals:
        try:
            with shown(session, display, signals):
                recorder = keeper().recorder
                signals.release()
                for warning in [*keeper().warnings(), *session.rules.warnings()]:
                    display.notice(warning)
                choice = take_turns(session, commands, display, signals, recorder)
        finally:
            is_logged = keeper().finish(is_hurried=lambda: bool(signals.caught))
    return choice, is_logged


def check_files(how: PlayOptions, saved_to: str | None) -> None:
    if how.log and how.no_log:
        raise WrongUsage("Choose either --log or --no-log.")
    if saved_to and os.path.realpath(saved_to) == os.path.realpath(log_path(how.log)):
        raise WrongUsage(f"{saved_to} cannot be both the record and the log.")


def is_at_keyboard(how: PlayOptions) -> bool:
    return how.script is None and streams.has_keyboard()


def is_interactive(how: PlayOptions) -> bool:
    """Whether a person is playing, who can be asked what to do next."""
    return is_at_keyboard(how) and streams.is_watched() and not how.json


def uses_screen(how: PlayOptions) -> bool:
    if how.plain and how.json:
        raise WrongUsage("Choose either --plain or --json.")
    return streams.is_screen() and not (how.plain or how.json)


def connect(
    session: Session[Any], source: Source, how: PlayOptions, choices: Choices | None = None
) -> tuple[Display, Input]:
    """The display, and the input from the keyboard that goes with it."""
    if uses_screen(how):
        from adventure.ui.screens import on_screen

        return on_screen(session, source, how.delay, choices=choices)
    from adventure.terminal.transcript import JsonLines, Transcript

    if how.json:
        return JsonLines(session, source, how.delay), typed_script_input(session)
    return Transcript(session, source, how.delay), line_input(session, choices)


def script(session: Session[Any], path: str | None) -> Input:
    return piped_input(session) if path is None or path == "-" else file_input(session, path)
