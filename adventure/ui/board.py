"""The screen for games of single keys: one frame, redrawn in place."""

from collections.abc import Callable, Iterator
from typing import Any

from rich.text import Text

from adventure.game import Kind, Reply
from adventure.session import Session
from adventure.text import harmless
from adventure.ui import streams
from adventure.ui.screen import MAX_WIDTH, POLL, WATCH_KEYS, Screen
from adventure.ui.terminal import END_OF_INPUT, Terminal
from adventure.view import ACCENT, FAINT, BoardView, Layout, Size, banner, key_line

COMMON_KEYS = {"z": "undo", "h": "hint", "?": "help", "q": "quit"}


class BoardScreen(Screen):
    def __init__(
        self, session: Session, delay: float | None, terminal: Terminal, view: BoardView[Any]
    ) -> None:
        super().__init__(session, delay, terminal)
        self.view = view
        self.entry = ""  # what stands after the prompt
        self.footnote = ""  # stands instead of the prompt
        self.notices: list[str] = []
        self.fresh_notices: list[str] = []

    def show(self, reply: Reply) -> None:
        game = self.session.game
        if self.reply is None:
            self.terminal.open(page=True, keys=True)
        if reply.kind is Kind.QUIT and not reply.say:
            return
        self.entry = ""
        self.animate(reply)
        self.reply, self.footnote = reply, reply.pause
        if reply.kind is Kind.HELP and self.at_keyboard and not self.session.naming:
            self.footnote = "Press Enter to go back"
        self.draw()
        if game.outcome and (lesson := game.debrief()):
            self.reply = reply._replace(say=[*reply.say, *lesson])

    def animate(self, reply: Reply) -> None:
        beats = self.view.beats(self.session.game, reply)
        pace = self.pace() if self.delay is not None else self.pace() / 2
        if not beats or not pace or (not self.watching and self.terminal.has_keys()):
            return  # keys that were typed ahead are commands, not impatience
        self.footnote = "Press any key to skip to the end" if self.at_keyboard else ""
        for beat in beats:
            self.reply = beat
            self.draw()
            if self.wait(pace) and not self.paused:
                break

    def typed(self) -> Iterator[str]:
        keys = {**COMMON_KEYS, **self.view.keys}
        while (key := self.next_key()) != END_OF_INPUT:
            self.fresh_notices = []
            if self.session.naming:
                yield from self.edit_name(key)
            elif key.lower() in keys:
                yield keys[key.lower()]
            elif self.footnote and not self.session.is_move(key):
                self.show(Reply(Kind.LOOK))
            elif not key.isspace():
                yield key

    def edit_name(self, key: str) -> Iterator[str]:
        if key in ("\r", "\n"):
            yield self.entry
            return
        if key in ("\x7f", "\b", "\x15"):
            self.entry = "" if key == "\x15" else self.entry[:-1]
        elif len(key) == 1 and key.isprintable():
            self.entry += key
        if not self.terminal.has_keys():
            self.draw()

    def next_key(self) -> str:
        while (key := self.terminal.key(POLL)) is None:
            self.refresh()
        return key

    def echo(self, command: str) -> None:
        assert self.reply
        self.wait(self.pace(self.reply.say[-3:]) * 0.7)
        self.entry, self.footnote = harmless(command)[:40], ""
        self.draw()
        if not self.paused:
            self.wait(self.pace() * 0.3)

    def notice(self, text: str) -> None:
        self.notices.append(text)
        self.fresh_notices.append(harmless(text))
        self.refresh(changed=True)

    def refresh(self, changed: bool = False) -> None:
        if self.terminal.paging and (changed or self.terminal.needs_redraw()):
            self.draw()

    def draw(self) -> None:
        size = self.terminal.size()
        self.terminal.show_page(self.frame(size, self.footer), size)

    def frame(self, size: tuple[int, int], footer: Callable[[int], Layout]) -> list[str]:
        width, height = min(size[0], MAX_WIDTH), size[1]
        game = self.session.game
        seed = f"seed {game.seed}" if game.uses_seed else ""
        top = self.painter.lines([banner(self.view.title(game), seed, width)], width)
        bottom = self.painter.lines(footer(width), width)
        for head in top, []:
            room = Size(width, height - len(head) - len(bottom))
            for layout in self.layouts(room):
                body = self.painter.lines(layout, width)
                if len(body) <= room.height:
                    return head + body + bottom
        return self.painter.lines([Text("Please make the window larger. (q quits)")], width)[
            :height
        ]

    def layouts(self, room: Size) -> Iterator[Layout]:
        assert self.reply
        if self.reply.kind is Kind.HELP:
            yield [Text(), *(Text(line + "\n") for line in self.reply.say)]
            yield [Text(line) for line in self.reply.say]
        elif self.session.naming and not self.reply.say:
            yield from self.view.welcome(self.session.game, room)
        else:
            yield from self.view.layouts(self.session.game, self.reply, room)

    def footer(self, width: int) -> Layout:
        session = self.session
        prompt = Text.assemble(session.prompt, (self.entry[-(width // 2) :], ACCENT))
        if session.naming:
            prompt.append(" ", "reverse")
        keys = [*self.view.key_help, *COMMON_KEYS.items()]
        if self.watching:
            keys = [("space", "go on"), *WATCH_KEYS[1:]] if self.paused else WATCH_KEYS
        elif session.naming:
            keys = [("Enter", "accepts, and with no name you are Hero")]
        listing = key_line(keys)
        if listing.cell_len > width:
            listing = Text(" ".join(key for key, _ in keys), FAINT)
        return [
            *(Text(notice, "yellow") for notice in self.fresh_notices),
            Text(self.footnote) if self.footnote else Text() if session.outcome else prompt,
            listing if self.at_keyboard or (self.watching and self.terminal.is_live) else Text(),
        ]

    def close(self) -> None:
        """The last frame is printed again on the ordinary screen, where it stays."""
        try:
            self.terminal.close()
            if self.reply:
                if self.reply.kind in (Kind.HELP, Kind.HINT, Kind.REFUSED):
                    self.reply = Reply(Kind.LOOK)
                width, height = self.terminal.size()
                lines = self.frame((width, max(height - 1, 12)), lambda _: [self.farewell()])
                self.terminal.write("\n".join(lines) + "\n")
        finally:
            for text in self.notices:
                streams.tell(text)
