"""The screen of a game that someone is playing.

    a key, a click or a line ──► a command ──► the session ──► a reply ──► a scene

The game's own view makes most of the scene, and says which command each of its keys gives. The
controller adds what all games share: the cursor, the prompt, and keys such as z for undo. Its base
class, `ReplyScreen`, keeps the scene of the latest reply in `shown`.

An *offer* is a word such as "retry" or "menu", which is obeyed here and not by the game's rules.
"""

from collections.abc import Iterable
from typing import Any

from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import Board, Cell, Choice, Part, Scene, Size, Span, Words
from adventure.core.session import COMMON, Session
from adventure.core.text import fold
from adventure.screen import scenes
from adventure.screen.base import END_OF_INPUT
from adventure.screen.cursor import Cursor, steered
from adventure.screen.onward import Onward
from adventure.screen.replies import ReplyScreen

COMMAND_KEYS = {"z": "undo", "h": "hint", "?": "help", "q": "quit"}
KEYS = COMMAND_KEYS | {"t": "retry", "n": "new", "m": "menu"}
# During play these need two presses, so that one stray key cannot take a game away.
RESTARTS = {"t": "start over", "n": "start a new game"}
OFFERS_HELP = Line("retry starts again, and menu leaves for the menu.")


class Controller(ReplyScreen):
    def __init__(
        self, session: Session[Any], size: Size, onward: Onward | None, delay: float | None = None
    ) -> None:
        super().__init__(session, size, onward, delay)
        self.key_to_confirm = ""  # This is one of the RESTARTS, after its first press.
        self.choice = ""  # This becomes the offer that the player takes, and the screen closes.

        self.show(session.begin())
        if self.shown.first_command:
            self.play(self.shown.first_command)

    # Keys, clicks and lines become commands or offers.

    def press(self, key: str) -> None:
        """Any key skips the beats. If the player was watching slow ones, it does nothing more."""
        key = key.lower()
        is_second_press = key == self.key_to_confirm
        was_pressed_before_beats = self.wait == 0
        only_skips = self.has_slow_beats and not was_pressed_before_beats
        self.key_to_confirm = ""
        self.beats = []
        self.preparation.stop_waiting()

        if key == END_OF_INPUT:
            self.take_offer("quit")
            self.session.stop()
        elif only_skips:
            return
        elif self.session.outcome:
            self.take_offer(KEYS.get(key, ""))
        elif key in self.restart_keys():
            self.press_restart(key, is_second_press)
        else:
            self.press_in_play(key)

    def press_restart(self, key: str, is_second_press: bool) -> None:
        has_moves_to_lose = self.session.can_undo
        if has_moves_to_lose and not is_second_press:
            self.key_to_confirm = key
        else:
            self.take_offer(KEYS[key])

    def press_in_play(self, key: str) -> None:
        commands = COMMAND_KEYS | {choice.key: choice.command for choice in self.shown.choices}
        if commands.get(key):
            self.play(commands[key])
        elif self.shown.pause:  # Any other key leaves a page such as the help.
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
            self.story.append(scenes.echo(self.prompt(), line))
        offer = self.onward.offer_in(line, self.session) if self.onward else None
        if offer:
            self.take_offer(offer)
        elif not self.session.outcome:
            self.play(line)

    def use_cell(self, board: Board, cell: Cell, key: str) -> None:
        """Play the command that the cell has for this key or mouse button, if it has one."""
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
        if fold(command) == "hint":  # A hint must wait until the adviser is ready.
            self.preparation.then(lambda: self.show(self.session.do(command)))
            return
        reply = self.session.do(command)
        if reply.kind == "help" and self.onward and not self.shown.is_page:
            reply = reply._replace(say=[*reply.say, OFFERS_HELP])
        if not scenes.is_silent_quit(reply):
            self.show(reply)

    # The remaining methods change nothing. They say what is on offer and on show.

    def offers(self) -> list[str]:
        return self.onward.offers(self.session) if self.onward else []

    def restart_keys(self) -> list[str]:
        return [key for key in RESTARTS if KEYS[key] in self.offers()]

    @property
    def is_over(self) -> bool:
        if self.session.outcome and not self.has_end_screen:
            is_still_showing = self.beats or self.preparation.waiting
            return not is_still_showing
        return self.choice != ""

    @property
    def scene(self) -> Scene:
        if self.has_slow_beats:
            return self.beats[0].scene._replace(prompt=[Span("Press any key to skip to the end")])
        if self.beats:
            return self.beats[0].scene._replace(prompt=self.shown.prompt, choices=self.choices())
        parts = [self.with_cursor(part) for part in self.shown.parts]
        return Scene(
            parts=parts + self.notices,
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
            return scenes.result_words(self.session)
        if self.key_to_confirm:
            return [Span(f"Press {self.key_to_confirm} again to {RESTARTS[self.key_to_confirm]}.")]
        if self.shown.pause:
            return [Span(self.shown.pause)]
        if self.cursor:
            return [Span(self.cursor.words)]
        return self.shown.prompt

    def choices(self) -> list[Choice]:
        if self.shown.wants_line:
            return []
        if self.session.outcome and not self.beats:
            return choices_for(self.offers())
        restarts = [KEYS[key] for key in self.restart_keys()]
        return [*self.shown.choices, *choices_for(["undo", *restarts, "help", "quit"])]


def choices_for(words: Iterable[str]) -> list[Choice]:
    key_for = {word: key for key, word in KEYS.items()}
    return [Choice(key_for[word], command=word, label=word) for word in words]
