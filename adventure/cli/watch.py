"""Showing or exporting games that play themselves: records and demos."""

import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from adventure.cli.options import PlayOptions
from adventure.core.options import refuse_options
from adventure.core.reply import Event
from adventure.core.session import Session
from adventure.terminal.signals import stoppable
from adventure.terminal.transcript import JsonLines, Transcript

EXPORTS = ("cast", "svg", "animation")
INTERVAL = 2.5  # There are so many seconds between two demos.


class Showing(NamedTuple):
    title: str
    session: Session[Any]
    events: Iterable[Event]
    own_delay: float | None = None  # This comes from a demo's first line.

    def delay(self, how: PlayOptions) -> float | None:
        return self.own_delay if how.delay is None else how.delay


def split(options: dict[str, Any]) -> tuple[dict[str, str], PlayOptions]:
    """The file for each export that is wanted, and the other options."""
    paths = {name: options.pop(name) for name in EXPORTS}
    return {name: path for name, path in paths.items() if path is not None}, PlayOptions(**options)


def present(showings: Sequence[Showing], exports: dict[str, str], how: PlayOptions) -> None:
    if exports:
        export(showings, exports, how)
    elif how.uses_screen:
        show_on_screen(showings, how)
    else:
        for showing in showings:
            write_out(showing, how)


def write_out(showing: Showing, how: PlayOptions) -> None:
    output = (JsonLines if how.json else Transcript)(showing.session, how.delay)
    with stoppable() as signals:
        try:
            with signals.released():
                for event in showing.events:
                    output.follow(event)
        finally:
            showing.session.stop()
            output.close()


# These two import what they need themselves, since plain output should not wait for it.


def show_on_screen(showings: Sequence[Showing], how: PlayOptions) -> None:
    from adventure.cli.screens import watch

    for showing in showings:
        if showing is not showings[0]:
            time.sleep(INTERVAL if how.delay is None else how.delay)
        if not watch(showing.session, showing.events, showing.delay(how)):
            return


def export(showings: Sequence[Showing], exports: dict[str, str], how: PlayOptions) -> None:
    from adventure.export.files import check_paths, write_film
    from adventure.export.film import Film

    refuse_options("to an export", plain=how.plain, json=how.json)
    check_paths(exports)
    film = Film(showings[0].title if len(showings) == 1 else "adventure")
    for showing in showings:
        if showing is not showings[0]:
            film.wait(INTERVAL)
        film.shoot(showing.session, showing.events, showing.delay(how))
    write_film(film, exports)
