"""A bare `adventure`: the menu runs one command after another."""

from collections.abc import Callable

from adventure.cli.signals import stoppable
from adventure.ui.menu import Menu


def run_menu(run: Callable[[list[str]], object]) -> None:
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
