"""The Python behind the web page. It decides which screen is on show: a menu or a game.

The page's script sends each event as JSON, and gets one answer, which says all that is on show:

    {"kind": "key", "key": "left", ...}  ──►  Site.answer  ──►  {"parts": [...], "prompt": ...}

An *address* follows the # in the URL. The *edition* is what was published: a world, or all games.
"""

import json
from base64 import b64decode
from typing import Any

from adventure.core.errors import Problem, WrongUsage
from adventure.core.games import game_called
from adventure.core.lines import texts
from adventure.core.options import fresh_seed
from adventure.core.rules import Json
from adventure.core.scene import Size
from adventure.core.session import Session, tidy_name
from adventure.core.starting import another_session, new_session
from adventure.core.text import harmless
from adventure.storage.home import save_files
from adventure.storage.record import Record
from adventure.web.address import Address, as_in_an_address, game_options, read_address
from adventure.web.download import download
from adventure.web.folder import Mirror, path_of, shortcuts
from adventure.web.game import WebGame
from adventure.web.menus import Edition, WebMenu, main_menu, saves_menu, stats_menu
from adventure.web.view import view_of

HEIGHT = 24  # A page scrolls, so only a story's map is ever fitted to this.
OLDER_STORY = (
    "This story has been changed since you began. You are going on with the older one."
    " For the new one, choose New game in the menu."
)


class Site:
    def __init__(self, edition: str) -> None:
        self.edition = Edition(*json.loads(edition))
        self.mirror = Mirror()  # It copies the saved games to and from the browser's storage.
        self.screen: WebGame | WebMenu | None = None
        self.screen_number = 0  # When this changes, the script clears the page.
        self.notices: list[str] = []
        self.size = Size(80, HEIGHT)
        self.delay: float | None = None

    def answer(self, message: str) -> str:
        event = json.loads(message)
        self.mirror.take(event["files"])
        self.size = Size(event["columns"], HEIGHT)
        self.delay = 0 if event["is_still"] else None  # The player may want nothing to move.
        if event["kind"] != "tick":
            self.notices.clear()
        try:
            self.handle(event)
        except WrongUsage as problem:
            self.notices.append(f"The address has a mistake. {as_in_an_address(str(problem))}")
            self.show(main_menu(self.edition))
        except Problem as problem:
            self.notices.append(str(problem))
            if event["kind"] == "visit":  # The address has changed already, so the screen must.
                self.show(main_menu(self.edition))
        assert self.screen
        view = view_of(self.screen) | {"screen": self.screen_number, "notices": self.notices}
        if event["kind"] == "download" and isinstance(self.screen, WebGame):
            view["download"] = download(self.screen, event["name"])
        return json.dumps(view | {"files": self.mirror.changes()})

    def handle(self, event: Json) -> None:
        if event["kind"] == "visit":
            self.visit(read_address(event["address"]))
        elif event["kind"] == "open":
            self.open(event["name"], b64decode(event["data"]))
        elif self.screen:
            self.pass_on(event, self.screen)
        if isinstance(self.screen, WebGame):
            self.screen.save()

    def pass_on(self, event: Json, screen: WebGame | WebMenu) -> None:
        """Give the player's input, or a tick of the clock, to the screen. Others are ignored."""
        screen.size = self.size
        match event:
            case {"kind": "key", "key": key}:
                screen.press(key)
            case {"kind": "click", "cell": [row, col], "button": button}:
                screen.click((row, col), button)
            case {"kind": "line", "line": line}:
                screen.enter(line)
            case {"kind": "tick"}:
                screen.tick()
        if screen.is_over:
            self.move_on_from(screen)

    def move_on_from(self, screen: WebGame | WebMenu) -> None:
        if isinstance(screen, WebMenu):
            self.go_to(screen.take_destination())
        elif screen.offer_taken in ("retry", "new"):
            session = another_session(screen.session, same_seed=screen.offer_taken == "retry")
            self.play(session, screen.link)
        else:
            if screen.session.outcome == "quit":  # A course exercise may say why it has stopped.
                self.notices += texts(screen.session.reply.say)
            self.visit(Address("menu"))

    def visit(self, address: Address) -> None:
        """An address that has been played at before goes on where it stopped."""
        self.leave()
        saved_as = shortcuts().get(address.text)
        if not address.place and self.edition.setup:  # A page of one world has no menu at first.
            address = Address("house")
            newest_first = save_files()
            saved_as = newest_first[0].path if newest_first else None
        if saved_as:
            try:
                self.resume(saved_as)
                return
            except Problem as problem:
                self.notices.append(f"{problem} So this is a new game.")
        self.go_to(address)

    def go_to(self, address: Address) -> None:
        match address:
            case Address("" | "menu", options):
                self.show(main_menu(self.edition, options.get("page", "")))
            case Address("stats"):
                self.show(stats_menu())
            case Address("resume", {"file": name}):
                self.resume(name)
            case Address("resume"):
                self.show(saves_menu())
            case _:  # Any other place is the name of a game.
                self.play(self.new_game(address), address)

    def new_game(self, address: Address) -> Session[Any]:
        seed = address.options.get("seed")
        name = address.options.get("name", "")
        if setup := self.edition.world_at(address):
            rules = game_called("house").restore(setup)
            return Session(rules, harmless(seed or fresh_seed()), tidy_name(name))
        return new_session(address.place, seed, name, **game_options(address))

    def resume(self, name: str) -> None:
        path = path_of(name)
        if not path.is_file():
            raise Problem("That game is not saved in this browser.")
        addresses = [text for text, saved_as in shortcuts().items() if saved_as == path.name]
        link = read_address(addresses[0]) if addresses else None
        record = Record(str(path))
        self.play(record.restore(), link, record)
        published = self.edition.world_at(link) if link else None
        if published is not None and published != record.header["setup"]:
            self.notices.append(OLDER_STORY)

    def open(self, name: str, data: bytes) -> None:
        from adventure.web.upload import upload  # Only an author should wait for the checker.

        found = upload(name, data)
        if isinstance(found, Record):
            self.play(found.restore(), link=None, record=found)
        else:
            self.show(found)

    def play(
        self, session: Session[Any], link: Address | None, record: Record | None = None
    ) -> None:
        self.show(WebGame(session, record, link, self.size, self.delay, self.notices.append))

    def show(self, screen: WebGame | WebMenu) -> None:
        self.leave()
        self.screen = screen
        self.screen_number += 1

    def leave(self) -> None:
        if isinstance(self.screen, WebGame):
            self.screen.leave()
        self.screen = None
