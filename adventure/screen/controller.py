"""A game at the keyboard: each key, click or line becomes a command, and its reply a scene.

    press, click, enter ──► play ──► the session ──► show ──► scene

The game's own view makes most of a scene. The controller adds the cursor, the prompt and the keys.
"""

from typing import Any

from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Board, Cell, Choice, Part, Passage, Scene, Size, Span, Words
from adventure.core.session import COMMON, Session
from adventure.core.text import fold, harmless
from adventure.core.views import in_tone
from adventure.screen import keys, pages
from adventure.screen.base import END_OF_INPUT, Screen
from adventure.screen.beats import Beats
from adventure.screen.cursor import Cursor, steered
from adventure.screen.onward import Onward
from adventure.screen.preparation import Preparation

ONWARD_HELP = Line("retry starts again, and menu leaves for the menu.")


class Controller(Screen):
    """A course exercise has no `onward`, so it stops at its ending."""

    def __init__(
        self, session: Session[Any], size: Size, onward: Onward | None, delay: float | None = None
    ) -> None:
        super().__init__(size)
        self.session = session
        self.onward = onward
        self.delay = delay
        self.preparation = Preparation(session.adviser.preparation())
        self.cursor: Cursor | None = None
        self.notices: list[Part] = []
        self.key_to_confirm = ""
        self.choice = ""  # The offer that the player has taken, such as "retry".

        self.show(session.begin())
        if self.shown.first_command:
            self.play(self.shown.first_command)

    # Events come in here.

    def press(self, key: str) -> None:
        key = key.lower()
        is_confirmed = key == self.key_to_confirm
        self.key_to_confirm = ""
        only_skips = self.beats.skip()
        self.preparation.stop_waiting()

        if key == END_OF_INPUT:
            self.take_offer("quit")
            self.session.stop()
        elif only_skips:
            return
        elif self.session.outcome:
            self.take_offer(keys.ALL_KEYS.get(key, ""))
        elif keys.RESTART_KEYS.get(key) not in self.offers():
            self.press_in_play(key)
        elif is_confirmed or not self.session.can_undo:  # With no move made, nothing is lost.
            self.take_offer(keys.RESTART_KEYS[key])
        else:
            self.key_to_confirm = key

    def press_in_play(self, key: str) -> None:
        commands = keys.COMMON_KEYS | {choice.key: choice.command for choice in self.shown.choices}
        if commands.get(key):
            self.play(commands[key])
        elif self.shown.pause:
            self.show(Reply("look", self.session.state))
        elif self.shown.board and self.cursor:
            self.cursor = steered(self.cursor, key, self.shown.board)
            if not self.cursor.is_half_typed:
                self.use_cell(self.shown.board, self.cursor.cell, key)
        elif len(key) == 1 and key != " ":
            self.play(key)  # The rules will say what is wrong with it.

    def click(self, cell: Cell, button: str) -> None:
        self.key_to_confirm = ""
        if self.shown.board and not self.session.outcome:
            self.cursor = Cursor(cell)
            self.use_cell(self.shown.board, cell, button)

    def enter(self, line: str) -> None:
        self.preparation.stop_waiting()
        if not self.shown.is_page:
            self.story.append(pages.echo(self.prompt(), line))
        if self.onward and (offer := self.onward.offer_in(line, self.session)):
            self.take_offer(offer)
        elif not self.session.outcome:
            self.play(line)

    def tick(self) -> None:
        if self.beats.scenes:
            self.beats.tick()
        else:
            self.preparation.step()

    def notice(self, text: str) -> None:
        """Something about the program, not the game. A page shows it until the next command."""
        place = self.notices if self.shown.is_page else self.story
        place.append(Passage([[Span(harmless(text), "warning")]]))

    # They become commands, and the replies are shown.

    def use_cell(self, board: Board, cell: Cell, key: str) -> None:
        row, col = cell
        if command := board.squares[row][col].commands.get(key):
            self.play(command)

    def take_offer(self, offer: str) -> None:
        if offer not in self.offers():
            return
        if offer == "undo":
            self.play("undo")
        else:
            self.choice = offer

    def play(self, command: str) -> None:
        self.notices = []
        if fold(command) == "hint":
            self.preparation.then(lambda: self.show(self.session.do(command)))
            return
        reply = self.session.do(command)
        if reply.kind == "help" and self.onward and not self.shown.is_page:
            reply = reply._replace(say=[*reply.say, ONWARD_HELP])
        if not pages.is_silent_quit(reply):
            self.show(reply)

    def show(self, reply: Reply) -> None:
        self.shown: Scene = pages.game_scene(self.session, reply, self.size)
        self.beats = Beats(self.shown, self.delay)
        board = self.shown.board
        if board and board.has_cursor:
            if self.cursor is None or board.calls_cursor:
                self.cursor = Cursor(board.focus)
            self.cursor = Cursor(self.cursor.cell)  # This forgets any half-typed digits.
        if self.session.state.outcome:
            self.preparation.then(lambda: self.show_ending(reply))
        else:
            self.story += self.shown.story

    def show_ending(self, reply: Reply) -> None:
        """Show the last reply again, now with the lesson and the result."""
        session = self.session
        self.shown = pages.game_scene(session, pages.with_lesson(session, reply), self.size)
        self.story += self.shown.story
        if self.onward:
            verdict = Passage(in_tone(self.onward.verdict(), "accent"))
            if self.shown.is_page:
                self.shown = self.shown._replace(parts=[*self.shown.parts, verdict])
            else:
                self.story += [GAP, Passage([pages.result_words(session)]), verdict]

    # The rest only says how things stand.

    def offers(self) -> list[str]:
        return self.onward.offers(self.session) if self.onward else []

    @property
    def has_end_screen(self) -> bool:
        return self.onward is not None and self.session.state.outcome is not None

    @property
    def is_over(self) -> bool:
        if self.has_end_screen or not self.session.outcome:
            return self.choice != ""
        return not self.beats.scenes and not self.preparation.waiting

    @property
    def wait(self) -> float | None:
        if self.beats.scenes:
            return self.beats.wait
        return None if self.preparation.is_done else 0

    @property
    def scene(self) -> Scene:
        if self.beats.scenes:
            return self.beats.scene(self.choices())
        return Scene(
            parts=[*map(self.with_cursor, self.shown.parts), *self.notices],
            prompt=self.prompt(),
            choices=self.choices(),
            wants_line=self.shown.wants_line,
            completions=[*self.shown.completions, *COMMON, *self.offers()],
        )

    def with_cursor(self, part: Part) -> Part:
        if isinstance(part, Board) and self.cursor and not self.session.outcome:
            return part._replace(cursor=self.cursor.cell)
        return part

    def prompt(self) -> Words:
        if self.preparation.waiting:
            return [Span(f"Working out the odds: {self.preparation.share:.0%}")]
        if self.session.outcome and self.onward and not self.shown.is_page:
            return [Span(self.onward.question(self.session))]
        if self.session.outcome:
            return pages.result_words(self.session)
        if self.key_to_confirm:
            return [Span(keys.confirmation(self.key_to_confirm))]
        if self.shown.pause:
            return [Span(self.shown.pause)]
        if self.cursor:
            return [Span(self.cursor.words)]
        return self.shown.prompt

    def choices(self) -> list[Choice]:
        if self.shown.wants_line:
            return []
        if self.session.outcome and not self.beats.scenes:
            return keys.choices_for(self.offers())
        return [*self.shown.choices, *keys.choices_in_play(self.offers())]

    def farewell(self) -> Scene:
        session = self.session
        if self.has_end_screen and not self.shown.is_page:
            return Scene()  # The story has told the result already.
        if session.state.outcome:
            return pages.farewell(session, self.shown, self.shown.parting_tip)
        if session.reply.kind == "quit" and session.reply.say:
            return pages.farewell(session, self.shown)  # The game has said why it quit.
        # The player is leaving, so a help page or a refusal should not be what stays behind.
        as_it_stands = pages.game_scene(session, Reply("look", session.state), self.size)
        return pages.farewell(session, as_it_stands)
