"""The web page's screens between games: the menu, the saved games and the stats.

`Sections` maps each heading ("" for none) to its entries: `Entry(key, name, remark, command)`.
"""

import time
from collections.abc import Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from adventure.core.rules import Json
from adventure.core.scene import Heading, Part, Passage, Scene, Size, Span
from adventure.core.text import counted
from adventure.screen.entries import MORE, Entry, Sections, front_page
from adventure.screen.menu import Menu
from adventure.stats.results import Mode, own_results
from adventure.stats.view import stats_parts
from adventure.storage import saves
from adventure.web.address import Address, address_for

ANY_SIZE = Size(80, 24)  # A browser lays a menu out by itself.
BACK = Entry("q", "Back", "to the menu", ["menu"])
NEW_GAME = Entry("n", "New game", "from the beginning", ["house"])
OWN_PAGES = [entry for entry in MORE if entry.args[0] in ("resume", "stats")]
MOTTO = "Three games, one pair of dice"
ABOUT = "A treasure hunt that you win by logic, a battle of dice, and houses full of puzzles."
ABOUT_OPEN = "Have you a saved game, or a world of your own? Choose Open, at the top."


class Edition(NamedTuple):
    """What was published: one world, or else the whole collection."""

    title: str = "adventure"
    setup: Json | None = None  # The world is described as it is in a record.

    def world_at(self, address: Address) -> Json | None:
        """The published world, if the address means that one."""
        is_meant = address.place == "house" and "world" not in address.options
        return self.setup if is_meant else None


class WebMenu(Menu):
    """A menu with an address, and with something to read above it."""

    def __init__(
        self, address: Address, title: str, sections: Sections, above: Sequence[Part] = ()
    ) -> None:
        super().__init__(ANY_SIZE, sections, title)
        self.address = address
        self.above = above

    @property
    def scene(self) -> Scene:
        return Scene([Heading(self.title), *self.above, self.table._replace(chosen=self.here)])

    def take_destination(self) -> Address:
        """Where the player has asked to go. The menu opens again, in case going there fails."""
        was_picked = self.was_picked
        self.was_picked = False
        self.was_left = False
        if not was_picked:
            return Address("menu")
        if self.entry.inside:
            return Address("menu", {"page": self.entry.key})
        return address_for(self.entry.args)


def note(text: str) -> Passage:
    return Passage([[Span(text, "faint")]])


def main_menu(edition: Edition, page: str = "") -> WebMenu:
    """`page` is the key of the entry that has been opened, if any."""
    is_collection = edition.setup is None
    sections = front_page(own_results(), date.today()) if is_collection else {"Play": [NEW_GAME]}
    for entry in chain(*sections.values()):
        if entry.inside and entry.key == page:
            address = Address("menu", {"page": page})
            return WebMenu(address, entry.name, entry.inside | {"": [BACK]})

    sections["More"] = OWN_PAGES
    for save in saves.newest_first():
        if save.is_under_way:
            sections = {"Go on": [save_entry("c", save)]} | sections
            break
    if edition.setup:
        return WebMenu(Address("menu"), edition.title, sections)
    return WebMenu(Address("menu"), MOTTO, sections, [note(ABOUT), note(ABOUT_OPEN)])


def saves_menu() -> WebMenu:
    """A finished game is listed too, since its record can still be downloaded."""
    found = enumerate(saves.newest_first(), 1)
    entries = [save_entry(str(number), save) for number, save in found]
    about = "These games are kept in this browser." if entries else "There are no saved games yet."
    return WebMenu(Address("resume"), "Resume", {"": [*entries, BACK]}, [note(about)])


def save_entry(key: str, save: saves.Save) -> Entry:
    when = time.strftime("%d %b %H:%M", time.localtime(save.when))
    name = save.game
    about = "damaged"
    if game := save.summary:
        name = Mode(game.game, game.rules, game.level).title
        about = f"{counted(game.turn, 'move')}, {game.outcome or 'unfinished'}"
    return Entry(key, name, f"{about} · {when}", ["resume", save.path])


def stats_menu() -> WebMenu:
    results = own_results()
    no_results = [note("There are no results yet. Every game that you finish here is counted.")]
    above = stats_parts(results, date.today()) if results else no_results
    return WebMenu(Address("stats"), "Stats", {"": [BACK]}, above)
