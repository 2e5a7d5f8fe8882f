"""Showing or exporting games that play themselves: records and demos."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from adventure.cli.settings import Settings
from adventure.core.options import refuse_options
from adventure.core.reply import Event
from adventure.core.session import Session
from adventure.terminal.signals import stoppable
from adventure.terminal.transcript import JsonLines, Transcript

EXPORTS = ("cast", "svg", "animation")
SECONDS_BETWEEN = 2.5  # When there are several demos, each one's ending stays this long.


class Showing(NamedTuple):
    """One game to show. Asking for its events plays it."""

    title: str
    session: Session[Any]
    events: Iterable[Event]
    delay: float | None


def exports_from(options: dict[str, Any]) -> dict[str, str]:
    """The file for each export that is wanted, such as {"svg": "game.svg"}."""
    return {name: options[name] for name in EXPORTS if options[name] is not None}


def present(showings: Sequence[Showing], exports: dict[str, str], settings: Settings) -> None:
    settings.check()
    if exports:
        export(showings, exports, settings)
    elif settings.uses_screen:
        show_on_screen(showings, settings)
    else:
        for showing in showings:
            write_in_lines(showing, settings)


def write_in_lines(showing: Showing, settings: Settings) -> None:
    output_class = JsonLines if settings.json else Transcript
    output = output_class(showing.session, settings.delay)
    with stoppable() as signals:
        try:
            with signals.released():
                for event in showing.events:
                    output.follow(event)
        finally:
            showing.session.stop()
            output.close()


def show_on_screen(showings: Sequence[Showing], settings: Settings) -> None:
    from adventure.cli.screens import watch  # Only a screen should wait for its libraries.

    for number, showing in enumerate(showings):
        if number > 0:
            time.sleep(SECONDS_BETWEEN if settings.delay is None else settings.delay)
        was_watched = watch(showing.session, showing.events, showing.delay)
        if not was_watched:
            return


def export(showings: Sequence[Showing], exports: dict[str, str], settings: Settings) -> None:
    from adventure.export.files import check_paths, write_film  # These two are slow to load.
    from adventure.export.film import Film

    refuse_options("to an export", plain=settings.plain, json=settings.json)
    check_paths(exports)
    film = Film(showings[0].title if len(showings) == 1 else "adventure")
    for number, showing in enumerate(showings):
        if number > 0:
            film.wait(SECONDS_BETWEEN)
        film.shoot(showing.session, showing.events, showing.delay)
    write_film(film, exports)
