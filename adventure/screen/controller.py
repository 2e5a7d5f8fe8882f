"""A game at the keyboard: each key, click or line becomes a command, and its reply a scene."""

from collections.abc import Callable
from typing import Any

from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Board, Cell, Choice, Part, Passage, Scene, Size, Span, Words
from adventure.core.session import COMMON, Session
from adventure.core.text import fold, harmless
from adventure.core.views import in_tone
from adventure.screen import pages
from adventure.screen.base import END_OF_INPUT, Screen
from adventure.screen.beats import Beats
from adventure.screen.cursor import Cursor, steered
from adventure.screen.onward import Onward

COMMON_KEYS = {"z": "undo", "h": "hint", "?": "help", "q": "quit"}
ONWARD_KEYS = {"t": "retry", "n": "new", "m": "menu"}
AIMS = {"retry": "start over", "new": "start a new game"}
ONWARD_HELP = Line("retry starts again, and menu leaves for the menu. This game stays saved.")


class Controller(Screen):
    def __init__(
        self, session: Session[Any], size: Size, onward: Onward | None, delay: float | None = None
    ) -> None:
        super().__init__(size)
        self.session, self.onward, self.delay = session, onward, delay
        self.choice = ""  # This becomes "retry", "new", "menu" or "quit" if the player picks one.
        self.unconfirmed = ""  # A key that must be pressed again before it is obeyed.
        self.cursor: Cursor | None = None
        self.notices: list[str] = []
        self.standing = ""

        # The adviser prepares while the player thinks. A hint or a lesson may have to wait for it.
        self.preparation = session.adviser.preparation()
        self.share_prepared: float | None = 0  # It is None once all is ready.
        self.postponed: Callable[[], None] | None = None

        self.shown, self.beats = Scene(), Beats(Scene(), delay)
        self.show(session.begin())
        if self.shown.first_command:
            self.play(self.shown.first_command)

    # Events come in here.

    def press(self, key: str) -> None:
        was_a_skip = self.beats.skip()
        self.catch_up()
        key, unconfirmed, self.unconfirmed = key.lower(), self.unconfirmed, ""
        if key == END_OF_INPUT:
            self.go_onward("quit" if self.session.outcome else "")
            self.session.stop()
        elif was_a_skip or self.is_over:
            return
        elif self.session.outcome:
            self.go_onward((COMMON_KEYS | ONWARD_KEYS).get(key, ""))
        elif (way := ONWARD_KEYS.get(key, "")) in AIMS and way in self.offers():
            # One stray key must not take a game away.
            if key == unconfirmed or not self.session.can_undo:
                self.go_onward(way)
            self.unconfirmed = key
        else:
            self.press_in_play(key)

    def press_in_play(self, key: str) -> None:
        commands = COMMON_KEYS | {choice.key: choice.command for choice in self.shown.choices}
        board = self.shown.board
        if commands.get(key):
            self.play(commands[key])
        elif self.shown.pause:
            self.show(Reply("look", self.session.state))
        elif board and self.cursor:
            self.cursor = steered(self.cursor, key, board)
            if not self.cursor.is_half_typed:
                self.act_on(board, self.cursor.cell, key)
        elif len(key) == 1 and key != " ":
            self.play(key)  # The rules say what is wrong with it.

    def click(self, cell: Cell, button: str) -> None:
        if self.shown.board and self.cursor and not self.session.outcome:
            self.cursor, self.unconfirmed = Cursor(cell), ""
            self.act_on(self.shown.board, cell, button)

    def enter(self, line: str) -> None:
        self.catch_up()
        if not self.shown.parts:
            self.story.append(pages.echo(self.prompt(), line))
        if self.onward and (offer := self.onward.typed(self.session, line)):
            self.go_onward(offer)
        elif not self.session.outcome:
            self.play(line)

    def tick(self) -> None:
        if self.beats.scenes:
            self.beats.tick()
        else:
            self.prepare()

    def notice(self, text: str) -> None:
        """Something about the program, not the game. A page shows it until the next command."""
        if self.shown.parts:
            self.notices.append(harmless(text))
        else:
            self.story.append(Passage(in_tone([harmless(text)], "warning")))

    # They turn into commands here.

    def act_on(self, board: Board, cell: Cell, key: str) -> None:
        if command := board.squares[cell[0]][cell[1]].commands.get(key):
            self.play(command)

    def go_onward(self, offer: str) -> None:
        if offer == "undo" and offer in self.offers():
            self.play("undo")
        elif offer in self.offers():
            self.choice = offer

    def play(self, command: str) -> None:
        self.notices = []
        if fold(command) == "hint":
            self.when_prepared(lambda: self.show(self.session.do(command)))
            return
        reply = self.session.do(command)
        if reply.kind == "help" and self.onward and not self.shown.parts:
            reply = reply._replace(say=[*reply.say, ONWARD_HELP])
        if not pages.is_silent_quit(reply):
            self.show(reply)

    def when_prepared(self, action: Callable[[], None]) -> None:
        self.postponed = action
        self.prepare()

    def prepare(self) -> None:
        """Let the adviser take one short step."""
        self.share_prepared = next(self.preparation, None)
        if self.share_prepared is None:
            self.catch_up()

    def catch_up(self) -> None:
        """Do what was waiting for the adviser, however long that takes."""
        action, self.postponed = self.postponed, None
        if action:
            action()

    def show(self, reply: Reply) -> None:
        self.shown = pages.game_scene(self.session, reply, self.size)
        self.beats = Beats(self.shown, self.delay)
        if (board := self.shown.board) and board.has_cursor:
            cell = board.focus if board.calls_cursor or not self.cursor else self.cursor.cell
            self.cursor = Cursor(cell)
        if self.session.state.outcome:
            self.when_prepared(lambda: self.show_ending(reply))
        else:
            self.story += self.shown.story

    def show_ending(self, reply: Reply) -> None:
        session = self.session
        self.shown = pages.game_scene(session, pages.with_lesson(session, reply), self.size)
        self.story += self.shown.story
        self.standing = self.onward.standing() if self.onward else ""
        if self.onward and not self.shown.parts:
            self.story += [GAP, Passage([pages.result_words(session, self.standing)])]

    # The rest says how things stand.

    @property
    def is_over(self) -> bool:
        is_busy = self.beats.scenes or self.postponed
        has_end_screen = self.onward and self.session.state.outcome
        return bool(self.choice or (self.session.outcome and not is_busy and not has_end_screen))

    @property
    def wait(self) -> float | None:
        if self.beats.scenes:
            return self.beats.wait
        return None if self.share_prepared is None else 0

    @property
    def scene(self) -> Scene:
        if self.beats.scenes:
            return self.beats.scene(self.choices())
        parts = [self.with_cursor(part) for part in self.shown.parts]
        if self.notices:
            parts.append(Passage(in_tone(self.notices, "warning")))
        return Scene(
            parts,
            prompt=self.prompt(),
            choices=self.choices() if parts and not self.shown.wants_line else (),
            wants_line=self.shown.wants_line,
            completions=[*self.shown.completions, *COMMON, *self.offers()],
        )

    def with_cursor(self, part: Part) -> Part:
        if isinstance(part, Board) and self.cursor and not self.session.outcome:
            return part._replace(cursor=self.cursor.cell)
        return part

    def offers(self) -> list[str]:
        return self.onward.offers(self.session) if self.onward else []

    def prompt(self) -> Words:
        if self.postponed:
            return [Span(f"Working out the odds: {self.share_prepared:.0%}")]
        if self.session.outcome and self.onward and not self.shown.parts:
            return [Span(self.onward.question(self.session))]
        if self.session.outcome:
            return pages.result_words(self.session, self.standing)
        if self.unconfirmed:
            aim = AIMS[ONWARD_KEYS[self.unconfirmed]]
            return [Span(f"Press {self.unconfirmed} again to {aim}. This game is saved.")]
        if self.shown.pause:
            return [Span(self.shown.pause)]
        return [Span(self.cursor.words)] if self.cursor else self.shown.prompt

    def choices(self) -> list[Choice]:
        keys = {word: key for key, word in (COMMON_KEYS | ONWARD_KEYS).items()}
        if self.session.outcome and not self.beats.scenes:
            return [Choice(keys[word], word, word) for word in self.offers()]
        words = ["undo", *(way for way in self.offers() if way in AIMS), "help", "quit"]
        return [*self.shown.choices, *(Choice(keys[word], word, word) for word in words)]

    def farewell(self) -> Scene:
        session, last = self.session, self.shown
        session.stop()
        if not last.parts and self.standing and session.state.outcome:
            return Scene()  # The story has told the result already.
        if session.outcome == "quit" and not session.reply.say and not last.beats:
            last = pages.game_scene(session, Reply("look", session.state), self.size)
        return pages.farewell(session, last, last.parting_tip if session.state.outcome else "")
