"""A bare `adventure`: the menu runs one command after another."""

from collections.abc import Callable

from adventure.screen.menu import MENU, choose, linger
from adventure.terminal.signals import stoppable


def run_menu(run: Callable[[list[str]], object]) -> None:
    """A command that is run returns "menu" or "quit" if the player has said where to go next."""
    chosen: int | None = 0
    while True:
        with stoppable() as signals:
            signals.release()
            chosen = choose(chosen or 0)
        if chosen is None:
            return
        choice = run(MENU[chosen].command.split())
        if choice == "quit":
            return
        if choice != "menu":
            with stoppable() as signals:
                signals.release()
                linger()
