"""A bare `adventure`: the menu runs one command after another."""

from collections.abc import Callable

from adventure.cli.screens import show_alone
from adventure.screen.menu import MENU, Menu, Pause
from adventure.terminal.streams import window_size


def run_menu(run: Callable[[list[str]], object]) -> None:
    """A command that is run returns "menu" or "quit" if the player has said where to go next."""
    here = 0
    while True:
        menu = Menu(window_size(), here)
        show_alone(menu)
        if not menu.was_picked:
            return
        here = menu.here
        choice = run(MENU[here].command.split())
        if choice == "quit":
            return
        if choice != "menu":  # The command has printed something, which the menu would cover.
            show_alone(Pause(window_size()))
