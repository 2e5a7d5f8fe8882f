"""The display for games of typed lines: a transcript that scrolls."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.text import harmless
from adventure.terminal import streams
from adventure.ui.choices import Choices
from adventure.ui.display import Cue, Display, Source
from adventure.ui.frames import Painter, farewell
from adventure.ui.pace import Pace
from adventure.ui.terminal import Terminal
from adventure.ui.views import StoryView
from adventure.ui.widgets import ACCENT, MAX_WIDTH, Layout, Size, caption, key_line

CHOICES_HELP = "retry starts again, and menu leaves for the menu. This game stays saved."


class Story(Display):
    def __init__(
        self,
        view: StoryView[Any],
        source: Source,
        delay: float | None,
        terminal: Terminal,
        choices: Choices | None,
    ) -> None:
        self.view, self.session, self.source, self.terminal = view, view.session, source, terminal
        self.painter = Painter(for_file=not terminal.is_live)
        self.pace = Pace(terminal, delay, source)
        self.at_prompt = False  # the last line is a prompt that has had no answer
        self.choices, self.has_said_farewell = choices, False
        self.unread: Sequence[Line] = ()  # lines that there has been no time to read yet

    @property
    def size(self) -> Size:
        width, height = self.terminal.size()
        return Size(min(width, MAX_WIDTH), height)

    def print(self, parts: Layout) -> None:
        self.terminal.write(
            "".join(line + "\n" for line in self.painter.lines(parts, self.size.width))
        )

    def show(self, reply: Reply) -> None:
        self.at_prompt, self.unread = False, reply.say
        self.has_said_farewell = False
        if reply.kind == "start":
            self.terminal.open(page=False, keys=self.pace.is_watched)
            if keys := self.pace.key_help():
                self.print([key_line(keys)])
        if reply.kind == "help" and self.choices:
            reply = reply._replace(say=[*reply.say, Line(CHOICES_HELP)])
        if lesson := self.lesson():
            reply = reply._replace(say=[*reply.say, *lesson])
        if reply.kind != "quit" or reply.say:
            self.print(self.view.passage(reply, self.size))

    def echo(self, command: str) -> None:
        self.terminal.mark("turn")
        self.terminal.write(self.view.prompt())
        self.at_prompt = True
        self.let_read()
        for letters in self.pace.typing(harmless(command)):
            self.terminal.write(letters)
        self.terminal.write("\n")
        self.at_prompt = False
        if self.pace.delay is None and not self.pace.paused:
            self.pace.wait(self.pace.seconds() / 2)

    def take(self, cue: Cue) -> None:
        if cue.kind == "waiting" and self.source == "keyboard":
            self.at_prompt = True  # the input writes the prompt, as part of editing a line
        elif cue.kind == "ending":
            self.print([Text(), Text(" ").join([farewell(self.session), Text(cue.text, ACCENT)])])
            self.has_said_farewell = True
        elif cue.kind == "wound back":
            self.terminal.write("\n" * self.at_prompt)
            self.at_prompt, self.unread = False, ()
            self.print([Text(), Text(f"◀ Back to move {self.session.turn}", ACCENT)])
            self.print(self.view.passage(self.session.reply, self.size))
        elif cue.kind == "end":
            self.pace.wait(0)  # which lasts for as long as a replay is paused
        elif cue.kind == "notice":
            self.notice(cue.text)
        elif cue.kind == "say" and cue.text:
            if self.unread:
                self.let_read()
            self.terminal.mark("say", cue.text)
            self.print([Text(), caption(cue.text)])
            self.pace.after_caption(cue.text)
        elif cue.kind == "pause":
            self.pace.wait(cue.seconds)
        elif cue.kind == "still":
            self.terminal.mark("still")

    def let_read(self) -> None:
        unread, self.unread = self.unread, ()
        self.pace.wait(self.pace.seconds(unread))

    def notice(self, text: str) -> None:
        streams.tell(text)

    def close(self) -> None:
        self.terminal.close()
        self.terminal.write("\n" * self.at_prompt)
        if not self.has_said_farewell:
            self.print([Text(), farewell(self.session)])
