"""Showing games that play themselves, which are records and demos, or making pictures of them."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from adventure.cli.play import line_output
from adventure.cli.settings import Settings
from adventure.core.reply import Event
from adventure.core.session import Session
from adventure.terminal.signals import stoppable

SECONDS_BETWEEN = 2.5  # When there are several demos, each one's ending stays this long.


class Showing(NamedTuple):
    """One game to show. It is played step by step, as a loop goes through its events."""

    title: str
    session: Session[Any]
    events: Iterable[Event]
    delay: float | None


def present(showings: Sequence[Showing], settings: Settings) -> None:
    settings.check()
    if settings.exports:
        export(showings, settings)
    elif settings.uses_screen:
        show_on_screen(showings, settings)
    else:
        for showing in showings:
            write_in_lines(showing, settings)


def write_in_lines(showing: Showing, settings: Settings) -> None:
    session = showing.session
    with stoppable() as signals, line_output(session, settings) as output, signals.released():
        for event in showing.events:
            output.follow(event)


def show_on_screen(showings: Sequence[Showing], settings: Settings) -> None:
    from adventure.cli.screens import watch  # Only a screen should wait for its libraries.

    for number, showing in enumerate(showings):
        if number > 0:
            time.sleep(SECONDS_BETWEEN if settings.delay is None else settings.delay)
        if not watch(showing.session, showing.events, showing.delay):
            return  # The watcher has stopped it.


def export(showings: Sequence[Showing], settings: Settings) -> None:
    from adventure.export.files import check_paths, write_film  # These two are slow to load.
    from adventure.export.film import Film

    settings.refuse("to an export", "plain", "json")
    check_paths(settings.exports)
    film = Film(showings[0].title if len(showings) == 1 else "adventure")
    for number, showing in enumerate(showings):
        if number > 0:
            film.wait(SECONDS_BETWEEN)
        film.shoot(showing.session, showing.events, showing.delay)
    write_film(film, settings.exports)
