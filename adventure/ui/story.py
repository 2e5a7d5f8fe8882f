"""The screen for games of typed lines: a transcript that scrolls."""

from collections.abc import Iterator
from typing import Any

from rich.text import Text

from adventure.game import Kind, Reply
from adventure.session import Session
from adventure.text import harmless
from adventure.ui import streams
from adventure.ui.screen import MAX_WIDTH, WATCH_KEYS, Screen
from adventure.ui.terminal import Terminal, edit_lines
from adventure.view import Layout, StoryView, key_line


class StoryScreen(Screen):
    def __init__(
        self, session: Session, delay: float | None, terminal: Terminal, view: StoryView[Any]
    ) -> None:
        super().__init__(session, delay, terminal)
        self.view = view
        self.at_prompt = False

    @property
    def width(self) -> int:
        return min(self.terminal.size()[0], MAX_WIDTH)

    def print(self, parts: Layout) -> None:
        self.terminal.write("".join(line + "\n" for line in self.painter.lines(parts, self.width)))

    def show(self, reply: Reply) -> None:
        game = self.session.game
        if self.reply is None:
            self.terminal.open(page=False, keys=self.watching)
            if self.watching and self.terminal.is_live:
                self.print([key_line(WATCH_KEYS)])
        self.reply = reply
        if game.outcome:
            reply = reply._replace(say=[*reply.say, *game.debrief()])
        if reply.kind is not Kind.QUIT or reply.say:
            self.print(self.view.page(game, reply, self.width))

    def typed(self) -> Iterator[str]:
        edit_lines(lambda: [*self.view.words(self.session.game), "help", "hint", "undo", "quit"])
        self.at_prompt = True
        for line in streams.typed_lines(lambda: self.session.prompt):
            self.at_prompt = False
            yield line
            self.at_prompt = True

    def echo(self, command: str) -> None:
        assert self.reply
        self.terminal.write(self.session.prompt)
        self.at_prompt = True
        self.wait(self.pace(self.reply.say))
        self.terminal.write(harmless(command) + "\n")
        self.at_prompt = False
        if self.delay is None and not self.paused:
            self.wait(self.pace() / 2)

    def notice(self, text: str) -> None:
        streams.tell(text)

    def close(self) -> None:
        self.terminal.close()
        self.terminal.write("\n" * self.at_prompt)
        self.print([Text(), self.farewell()])
