"""The menu that a bare `adventure` opens. Each entry is a command line, such as "grid"."""

from collections.abc import Callable
from datetime import date

from adventure.cli.screens import show_alone
from adventure.screen.entries import Entry, Sections, front_page
from adventure.screen.menu import Menu
from adventure.screen.pause import Pause
from adventure.stats.results import own_results
from adventure.terminal.streams import window_size


def run_menu(run: Callable[[list[str]], object]) -> None:
    """Show the menu and `run` the entry that is picked, again and again until the player leaves."""
    here = 0  # The cursor comes back to the entry that was picked last.
    while True:
        menu = Menu(window_size(), front_page(own_results(), date.today()), here=here)
        show_alone(menu)
        if not menu.was_picked:
            return
        here = menu.here
        entry = menu.entry
        picked = pick_inside(entry.name, entry.inside) if entry.inside else entry
        if picked is None:  # The player has backed out of the inner menu.
            continue
        choice = run(list(picked.args))  # A game can return where the player wants to go next.
        if choice == "quit":
            return
        if choice != "menu":  # The command has printed something, which the menu would cover.
            show_alone(Pause(window_size()))


def pick_inside(title: str, sections: Sections) -> Entry | None:
    menu = Menu(window_size(), sections, title)
    show_alone(menu)
    return menu.entry if menu.was_picked else None
