"""Putting each kind of screen on the terminal: a game, a game that plays itself, and a list.

A screen knows what each key does and what to show. `show` passes it keys and draws it. A `Keeper`
saves the game, and gives *notices*, which are warnings such as that the disk is full.
"""

from collections.abc import Iterable
from typing import Any

from adventure.cli.keeper import Keeper
from adventure.core.reply import Event
from adventure.core.scene import Table
from adventure.core.session import Session
from adventure.screen.base import Screen
from adventure.screen.controller import Controller
from adventure.screen.onward import Onward
from adventure.screen.picker import Picker
from adventure.screen.playback import Playback
from adventure.terminal import streams
from adventure.terminal.application import show
from adventure.terminal.signals import Signals, stoppable


def play_by_keys(keeper: Keeper, onward: Onward | None, signals: Signals) -> str | None:
    """Let someone play. Returns what they chose to do next, such as "retry", if anything."""
    controller = Controller(keeper.session, streams.window_size(), onward, keeper.settings.delay)
    notices = []

    def notice(text: str) -> None:
        controller.notice(text)
        if controller.scene.is_page:
            notices.append(text)

    keeper.begin(notice)
    show_with_notices(controller, keeper, notices, signals)
    return controller.offer_taken or None


def play_events(keeper: Keeper, events: Iterable[Event], signals: Signals) -> None:
    """Show a script as it plays."""
    notices: list[str] = []
    keeper.begin(notices.append)
    size = streams.window_size()
    playback = Playback(keeper.session, events, size, keeper.settings.delay, has_controls=False)
    show_with_notices(playback, keeper, notices, signals)


def show_with_notices(screen: Screen, keeper: Keeper, notices: list[str], signals: Signals) -> None:
    """A page is wiped away when its game ends, so the notices are printed afterwards."""
    try:
        show(screen, signals, keeper.save)
    finally:
        for text in notices:
            streams.tell(text)


def watch(session: Session[Any], events: Iterable[Event], delay: float | None) -> bool:
    """Show a replay or a demo. Returns whether it was watched to its end."""
    playback = Playback(session, events, streams.window_size(), delay, streams.has_keyboard())
    show_alone(playback)
    return not playback.was_stopped


def pick(title: str, table: Table) -> int | None:
    picker = Picker(streams.window_size(), title, table)
    show_alone(picker)
    return picker.here if picker.was_picked else None


def show_alone(screen: Screen) -> None:
    """Show a screen that has no game to save."""
    with stoppable() as signals:
        show(screen, signals)
