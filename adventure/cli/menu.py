"""A bare `adventure`: the menu runs one command after another."""

from collections.abc import Callable

from adventure.cli.screens import show_alone
from adventure.screen.menu import MENU, Menu
from adventure.screen.picker import Pause
from adventure.terminal.streams import window_size


def run_menu(run: Callable[[list[str]], object]) -> None:
    """A command that is run returns "menu" or "quit" if the player has said where to go next."""
    here = 0
    while True:
        menu = Menu(window_size(), here)
        show_alone(menu)
        here = menu.here
        choice = run(MENU[here].command.split()) if menu.was_picked else "quit"
        if choice == "quit":
            return
        if choice != "menu":
            show_alone(Pause(window_size()))
