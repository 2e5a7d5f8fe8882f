"""The display for games of single keys: one page, redrawn in place."""

from functools import cache
from typing import Any

from rich.text import Text

from adventure.core.reply import Reply
from adventure.core.text import harmless
from adventure.terminal import streams
from adventure.ui.choices import Choices
from adventure.ui.display import Cue, Display, Source
from adventure.ui.frames import Painter, farewell, frame
from adventure.ui.pace import Pace
from adventure.ui.terminal import Terminal
from adventure.ui.views import COMMON_KEYS, KeyHelp, PageView
from adventure.ui.widgets import ACCENT, FAINT, Layout, Size, caption, key_line

CAPTION_LINES = 4  # at most, or the game would have no room


class Page(Display):
    def __init__(
        self,
        view: PageView[Any],
        source: Source,
        delay: float | None,
        terminal: Terminal,
        choices: Choices | None,
    ) -> None:
        self.view, self.session, self.source, self.terminal = view, view.session, source, terminal
        self.painter = Painter(for_file=not terminal.is_live)
        self.pace = Pace(terminal, delay, source)
        self.reply = self.session.reply  # the one on the page
        self.entry = ""  # what stands after the prompt
        self.footnote = ""  # stands instead of the prompt
        self.caption = ""
        self.choices, self.standing = choices, ""  # which is set while the end screen is up
        self.notices: list[str] = []
        self.fresh_notices: list[str] = []  # shown until the player does something

    def show(self, reply: Reply) -> None:
        if reply.kind == "start":
            uses_mouse = self.view.uses_mouse and self.source == "keyboard"
            self.terminal.open(page=True, keys=True, mouse=uses_mouse)
        if reply.kind == "quit" and not reply.say:
            return
        self.entry = self.standing = ""
        if self.source == "keyboard" and reply.kind != "head start":
            self.fresh_notices = []
        self.view.prepare(reply)
        self.animate(reply)
        view = self.view if self.source == "keyboard" else self.view.plain
        self.reply, self.footnote = reply, view.pause(reply)
        self.terminal.show_page(self.draw)
        if lesson := self.lesson():  # which is slow, so it follows at the next painting
            self.reply = reply._replace(say=[*reply.say, *lesson])

    def show_progress(self, text: str) -> None:
        if self.terminal.is_live:  # an export is the same however slow the machine
            self.footnote = text
            self.terminal.repaint()

    def animate(self, reply: Reply) -> None:
        beats, pace, brisk = self.view.beats(reply), self.pace, self.view.brisk_beat
        seconds = pace.seconds() / 2 if pace.delay is None else pace.delay
        seconds = min(seconds, brisk or seconds)
        if not beats or not seconds or (not pace.is_watched and self.terminal.has_keys()):
            return  # keys that were typed ahead are commands, not impatience
        can_skip = self.source == "keyboard" and not brisk
        self.footnote = "Press any key to skip to the end" if can_skip else ""
        for beat in beats:
            self.reply = beat
            self.terminal.repaint()
            if brisk and self.source == "keyboard":
                if self.terminal.has_keys(seconds):  # which are left to be the next commands
                    break
            elif pace.wait(seconds) and not pace.paused:
                break

    def echo(self, command: str) -> None:
        self.pace.wait(self.pace.seconds(self.reply.say[-3:]) * 0.7)
        self.footnote, text = "", harmless(command)[:40]
        for letters in self.pace.typing(text) if self.session.question else [text]:
            self.entry += letters  # a name is typed, but any other command is one key
            self.terminal.repaint()
        if not self.pace.paused:
            self.pace.wait(self.pace.seconds() * 0.3)

    def take(self, cue: Cue) -> None:
        if cue.kind == "typing":
            self.entry, self.fresh_notices = cue.text, []
            self.terminal.repaint()
        elif cue.kind == "go on":
            self.show(Reply("look", self.session.state))
        elif cue.kind == "asking":
            self.footnote = cue.text
            self.terminal.repaint()
        elif cue.kind == "ending":
            self.standing = cue.text
            self.terminal.repaint()
        elif cue.kind == "wound back":
            self.reply, self.entry, self.footnote = self.session.reply, "", ""
            self.terminal.repaint()
        elif cue.kind == "notice":
            self.notices.append(cue.text)  # for afterwards: there can be one a line
        elif cue.kind == "say":
            self.caption = cue.text
            self.terminal.mark("say", cue.text)
            self.terminal.repaint()
            self.pace.after_caption(cue.text)
        elif cue.kind == "pause":
            self.pace.wait(cue.seconds)
        elif cue.kind == "still":
            self.terminal.mark("still")
        elif cue.kind == "end" and self.source != "keyboard":
            self.pace.wait(0 if self.session.outcome else self.pace.seconds(self.reply.say[-3:]))

    def notice(self, text: str) -> None:
        self.notices.append(text)
        self.fresh_notices.append(harmless(text))
        self.terminal.repaint()

    def draw(self, width: int, height: int) -> list[str]:
        size = Size(min(width, self.view.max_width), height)
        return frame(self.painter, self.view, self.reply, self.footer(size.width), size)

    def footer(self, width: int) -> Layout:
        prompt = Text.assemble(self.view.prompt(), (self.entry[-(width // 2) :], ACCENT))
        if self.session.question:
            prompt.append(" ", "reverse")  # a cursor
        listing = key_lines(*map(tuple, self.keys()), width)
        line = Text(self.footnote) if self.footnote else Text() if self.session.outcome else prompt
        if self.standing:
            line = Text(" ").join([farewell(self.session), Text(self.standing, ACCENT)])
        notices = [Text(notice, "yellow") for notice in self.fresh_notices]
        if not self.caption:
            return [*notices, line, listing]
        gap = width - line.cell_len - listing.cell_len  # the keys make way for the caption
        if listing and gap > 1:
            line = Text.assemble(line, " " * gap, listing)
        return [*notices, line, *self.captions(width)]

    def captions(self, width: int) -> list[Text]:
        text = caption(self.caption)
        text.truncate(CAPTION_LINES * width, overflow="ellipsis")
        return [text] if self.caption else []

    def keys(self) -> tuple[KeyHelp, KeyHelp]:
        """Those that can be pressed now: the game's own, and the others."""
        if self.source != "keyboard":
            return (), self.pace.key_help()
        if self.session.question:
            return self.view.question_help, ()
        undo, hint, help, quit = COMMON_KEYS.items()
        others = self.choices.key_help(at_end=bool(self.standing)) if self.choices else []
        if self.standing:
            return (), [*[undo] * self.session.has_moved, *others, quit]
        return self.view.key_help, [undo, *[hint] * self.view.has_hints, *others, help, quit]

    def close(self) -> None:
        """The last frame is printed again on the ordinary screen, where it stays."""
        reply, state = self.reply, self.session.state
        is_passing = self.source == "keyboard" and reply.kind in ("help", "hint", "refused")
        if is_passing or reply.state is not state:
            reply = Reply("look", state)
        try:
            self.terminal.close()
            width, height = self.terminal.size()
            size = Size(min(width, self.view.max_width), max(height - 1, 12))
            tip = self.view.tip() if self.source == "keyboard" and state.outcome else ""
            footer = [*([Text(tip, FAINT)] if tip else []), farewell(self.session)]
            lines = frame(self.painter, self.view, reply, footer + self.captions(size.width), size)
            self.terminal.write("\n".join(lines) + "\n")
        finally:
            for text in self.notices:
                streams.tell(text)


@cache  # they are drawn at every key, and seldom change
def key_lines(own: KeyHelp, others: KeyHelp, width: int) -> Text:
    """On one line if they fit, then on two, and at the last without their meanings."""
    for groups in [[*own, *others]], [own, others]:
        for gap in "   ", "  ":
            lines = [key_line(keys, gap) for keys in groups]
            if all(line.cell_len <= width for line in lines):
                return Text("\n").join(lines)
    return Text(" ".join(key for key, _ in [*own, *others]), FAINT)
