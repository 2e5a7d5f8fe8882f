"""The screen of a game that someone is playing.

    a key, a click or a line ──► a command ──► the session ──► a reply ──► a scene

The game's own view makes most of the scene, and says which command each of its keys gives. The
controller adds what all games share: the cursor, the prompt, and keys such as z for undo.
"""

from collections.abc import Iterable
from typing import Any

from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Board, Cell, Choice, Part, Passage, Scene, Size, Span, Words
from adventure.core.session import COMMON, Session
from adventure.core.text import fold, harmless
from adventure.core.views import in_tone
from adventure.screen import scenes
from adventure.screen.base import END_OF_INPUT, Screen
from adventure.screen.cursor import Cursor, placed, steered
from adventure.screen.frames import Frame, beat_frames
from adventure.screen.onward import Onward
from adventure.screen.preparation import Preparation

COMMON_KEYS = {"z": "undo", "h": "hint", "?": "help", "q": "quit"}
KEYS = COMMON_KEYS | {"t": "retry", "n": "new", "m": "menu"}
# During play these need two presses, so that one stray key cannot take a game away.
RESTARTS = {"t": "start over", "n": "start a new game"}
ONWARD_HELP = Line("retry starts again, and menu leaves for the menu.")


class Controller(Screen):
    """With no `onward`, the screen closes when the game ends. `delay` is the --delay option."""

    def __init__(
        self, session: Session[Any], size: Size, onward: Onward | None, delay: float | None = None
    ) -> None:
        super().__init__(size)
        self.session = session
        self.onward = onward
        self.delay = delay
        self.shown = Scene()  # This is the game's own scene for the latest reply.
        self.beats: list[Frame] = []  # These are shown first, such as the rounds of a fight.
        self.preparation = Preparation(session.adviser.preparation())
        self.cursor: Cursor | None = None
        self.notices: list[Part] = []
        self.key_to_confirm = ""
        self.choice = ""  # This becomes the offer that the player takes, such as "retry".

        self.show(session.begin())
        if self.shown.first_command:
            self.play(self.shown.first_command)

    # Events come in here.

    def press(self, key: str) -> None:
        key = key.lower()
        is_confirmed = key == self.key_to_confirm
        was_typed_ahead = self.wait == 0
        only_skips = self.has_slow_beats and not was_typed_ahead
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
        elif key not in self.restart_keys():
            self.press_in_play(key)
        elif is_confirmed or not self.session.can_undo:  # With no move made, nothing is lost.
            self.take_offer(KEYS[key])
        else:
            self.key_to_confirm = key

    def press_in_play(self, key: str) -> None:
        commands = COMMON_KEYS | {choice.key: choice.command for choice in self.shown.choices}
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
            self.story.append(scenes.echo(self.prompt(), line))
        if self.onward and (offer := self.onward.offer_in(line, self.session)):
            self.take_offer(offer)
        elif not self.session.outcome:
            self.play(line)

    def tick(self) -> None:
        if self.beats:
            self.beats.pop(0)
        else:
            self.preparation.step()

    def notice(self, text: str) -> None:
        """Tell the player of trouble, such as a full disk. A page shows it until a command."""
        place = self.notices if self.shown.is_page else self.story
        place.append(Passage([[Span(harmless(text), "warning")]]))

    # The events become commands, and the replies become scenes.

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
        if not scenes.is_silent_quit(reply):
            self.show(reply)

    def show(self, reply: Reply) -> None:
        self.shown = scenes.game_scene(self.session, reply, self.size)
        self.beats = beat_frames(self.shown, self.delay)
        if self.beats:
            # This extra frame takes no time, so a key that comes during it was typed ahead.
            self.beats.insert(0, Frame(self.beats[0].scene))
        if self.shown.board and self.shown.board.has_cursor:
            self.cursor = placed(self.cursor, self.shown.board)
        if self.session.state.outcome:
            self.preparation.then(lambda: self.show_ending(reply))
        else:
            self.story += self.shown.story

    def show_ending(self, reply: Reply) -> None:
        """Show the last reply again, now with the lesson and the result."""
        session = self.session
        self.shown = scenes.game_scene(session, scenes.with_lesson(session, reply), self.size)
        self.story += self.shown.story
        if self.onward:
            verdict = Passage(in_tone(self.onward.verdict(), "accent"))
            if self.shown.is_page:
                self.shown = self.shown._replace(parts=[*self.shown.parts, verdict])
            else:
                self.story += [GAP, Passage([scenes.result_words(session)]), verdict]

    # The rest changes nothing, and only says how things stand.

    def offers(self) -> list[str]:
        return self.onward.offers(self.session) if self.onward else []

    def restart_keys(self) -> list[str]:
        return [key for key in RESTARTS if KEYS[key] in self.offers()]

    @property
    def has_slow_beats(self) -> bool:
        """A key only skips slow beats. During quick ones it is also a command."""
        return bool(self.beats) and not self.shown.quick_beat

    @property
    def has_end_screen(self) -> bool:
        return self.onward is not None and self.session.state.outcome is not None

    @property
    def is_over(self) -> bool:
        if self.has_end_screen or not self.session.outcome:
            return self.choice != ""
        return not self.beats and not self.preparation.waiting

    @property
    def wait(self) -> float | None:
        if self.beats:
            return self.beats[0].seconds
        return None if self.preparation.is_done else 0

    @property
    def scene(self) -> Scene:
        if self.has_slow_beats:
            return self.beats[0].scene._replace(prompt=[Span("Press any key to skip to the end")])
        if self.beats:
            return self.beats[0].scene._replace(prompt=self.shown.prompt, choices=self.choices())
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

    def farewell(self) -> Scene:
        session = self.session
        if self.has_end_screen and not self.shown.is_page:
            return Scene()  # The story has told the result already.
        if session.state.outcome:
            return scenes.farewell(session, self.shown, self.shown.parting_tip)
        if session.reply.kind == "quit" and session.reply.say:
            return scenes.farewell(session, self.shown)  # The game has said why it quit.
        # The player is leaving, so a help page or a refusal should not be what stays behind.
        as_it_stands = scenes.game_scene(session, Reply("look", session.state), self.size)
        return scenes.farewell(session, as_it_stands)


def choices_for(words: Iterable[str]) -> list[Choice]:
    key_for = {word: key for key, word in KEYS.items()}
    return [Choice(key_for[word], word, word) for word in words]
