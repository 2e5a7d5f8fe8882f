"""The half of a game's screen that shows replies. The other half, in controller.py, takes keys.

A reply is shown in up to three stages. First come its beats, one at each tick of the clock. Then
comes its own scene. If the game has ended, the lesson is added as soon as the adviser is ready.
"""

from typing import Any

from adventure.core.reply import Reply
from adventure.core.scene import GAP, Part, Passage, Scene, Size, Span
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.core.views import in_tone
from adventure.screen import scenes
from adventure.screen.base import Screen
from adventure.screen.cursor import Cursor, placed
from adventure.screen.frames import Frame, beat_frames
from adventure.screen.onward import Onward
from adventure.screen.preparation import Preparation


class ReplyScreen(Screen):
    def __init__(
        self, session: Session[Any], size: Size, onward: Onward | None, delay: float | None
    ) -> None:
        super().__init__(size)
        self.session = session
        self.onward = onward  # It says what can follow an ending. With None, the screen closes.
        self.delay = delay  # This is the --delay option, which sets the length of a beat.
        self.shown = Scene()  # This is the game's own scene for the latest reply.
        self.beats: list[Frame] = []  # These are still to be shown, before that scene.
        self.preparation = Preparation(session.adviser.preparation())  # It readies the adviser.
        self.cursor: Cursor | None = None
        self.notices: list[Part] = []  # These stand below a page until the next command.

    def show(self, reply: Reply) -> None:
        self.shown = scenes.game_scene(self.session, reply, self.size)
        self.beats = beat_frames(self.shown, self.delay)
        if self.beats:
            # A key that comes during a frame of no length must have been pressed before the beats
            # began. This extra frame lets the controller recognise such a key.
            self.beats.insert(0, Frame(self.beats[0].scene, seconds=0))
        if self.shown.board and self.shown.board.has_cursor:
            self.cursor = placed(self.cursor, self.shown.board)
        if self.session.state.outcome:
            self.preparation.then(lambda: self.show_ending(reply))
        else:
            self.story += self.shown.story

    def show_ending(self, reply: Reply) -> None:
        """Show the last reply again, now with the lesson and the result."""
        full_reply = scenes.with_lesson(self.session, reply)
        self.shown = scenes.game_scene(self.session, full_reply, self.size)
        self.story += self.shown.story
        if self.onward:
            verdict = Passage(in_tone(self.onward.verdict(), "accent"))
            if self.shown.is_page:
                self.shown = self.shown._replace(parts=[*self.shown.parts, verdict])
            else:
                self.story += [GAP, Passage([scenes.result_words(self.session)]), verdict]

    def notice(self, text: str) -> None:
        """Tell the player of trouble, such as a full disk."""
        place = self.notices if self.shown.is_page else self.story
        place.append(Passage([[Span(harmless(text), "warning")]]))

    @property
    def wait(self) -> float | None:
        if self.beats:
            return self.beats[0].seconds
        return None if self.preparation.is_done else 0

    def tick(self) -> None:
        if self.beats:
            self.beats.pop(0)
        else:
            self.preparation.step()

    @property
    def has_slow_beats(self) -> bool:
        """Whether beats are on show that last long enough for a player to want to skip them."""
        return bool(self.beats) and not self.shown.quick_beat

    @property
    def has_end_screen(self) -> bool:
        """Whether the game has been won or lost, and the player is asked what to do next."""
        return self.onward is not None and self.session.state.outcome is not None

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
