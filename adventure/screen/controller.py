"""The screen of a game that someone is playing.

    a key, a click or a line ──► a command ──► the session ──► a reply ──► a scene ──► the stage

The game's own view makes most of the scene, and says which command each of its keys gives. The
controller adds what all games share: the cursor, the prompt, and keys such as z for undo.

An *offer* is a word such as "retry" or "menu", which is obeyed here and not by the game's rules.
A session has an `outcome` once it has stopped, even by a quit. Its state has one only if the game
was won or lost.
"""

from typing import Any

from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.scene import Board, Cell, Choice, Passage, Scene, Size, Span, Words
from adventure.core.session import COMMON, Session
from adventure.core.text import fold, harmless
from adventure.screen import scenes
from adventure.screen.base import END_OF_INPUT, Screen
from adventure.screen.cursor import Cursor, steered
from adventure.screen.keys import KEYS, RESTARTS, choices_for, choices_in_play, command_for
from adventure.screen.onward import Onward
from adventure.screen.preparation import Preparation
from adventure.screen.stage import Stage

OFFERS_HELP = Line("retry starts again, and menu leaves for the menu.")


class Controller(Screen):
    def __init__(
        self, session: Session[Any], size: Size, onward: Onward | None, delay: float | None = None
    ) -> None:
        super().__init__(size)
        self.session = session
        self.onward = onward  # It makes the offers. With None, the screen closes at an ending.
        self.stage = Stage(delay)
        self.preparation = Preparation(session.adviser.preparation())  # Hints may need slow work.
        self.key_to_confirm = ""  # This is one of the RESTARTS, after its first press.
        self.offer_taken = ""  # Once this is set, the screen closes.

        self.show(session.begin())
        if self.stage.scene.first_command:
            self.play(self.stage.scene.first_command)

    # First, a key, a click or a line becomes a command or an offer.

    def press(self, key: str) -> None:
        key = key.lower()
        is_second_press = key == self.key_to_confirm
        self.key_to_confirm = ""
        only_skips = self.stage.skip_beats()
        self.preparation.hurry()

        if key == END_OF_INPUT:
            self.take_offer("quit")
            self.session.stop()
        elif only_skips:
            return
        elif self.session.outcome:
            self.take_offer(KEYS.get(key, ""))
        elif key in RESTARTS and KEYS[key] in self.offers():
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
        stage = self.stage
        if command := command_for(key, stage.scene):
            self.play(command)
        elif stage.scene.pause:  # Any other key leaves a page such as the help.
            self.show(Reply("look", self.session.state))
        elif stage.scene.board and stage.cursor:
            stage.cursor = steered(stage.cursor, key, stage.scene.board)
            if not stage.cursor.is_half_typed:
                self.use_cell(stage.scene.board, stage.cursor.cell, key)
        elif len(key) == 1 and key != " ":
            self.play(key)  # The rules will say what is wrong with it.

    def click(self, cell: Cell, button: str) -> None:
        self.key_to_confirm = ""
        if self.stage.scene.board and not self.session.outcome:
            self.stage.cursor = Cursor(cell)
            self.use_cell(self.stage.scene.board, cell, button)

    def enter(self, line: str) -> None:
        self.preparation.hurry()
        if not self.stage.scene.is_page:
            self.story.append(scenes.echo(self.prompt(), line))
        if self.onward and (offer := self.onward.offer_in(line, self.session)):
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
            self.offer_taken = offer

    # Second, the session plays the command, and the scene of its reply goes on the stage.

    def play(self, command: str) -> None:
        self.stage.notices = []
        if fold(command) == "hint":  # A hint must wait until the slow work is done.
            self.preparation.then(lambda: self.show(self.session.do(command)))
            return
        reply = self.session.do(command)
        if reply.kind == "help" and self.onward and not self.stage.scene.is_page:
            reply = reply._replace(say=[*reply.say, OFFERS_HELP])
        if not scenes.is_silent_quit(reply):
            self.show(reply)

    def show(self, reply: Reply) -> None:
        scene = self.session.scene(reply, self.size)
        self.stage.put_up(scenes.framed(scene, self.session, reply))
        if self.session.state.outcome:  # The lesson must wait for the slow work too.
            self.preparation.then(lambda: self.show_ending(reply))
        else:
            self.story += scene.story

    def show_ending(self, reply: Reply) -> None:
        """Show the last reply again, now with the lesson and the result."""
        scene = scenes.game_scene(self.session, scenes.with_lesson(self.session, reply), self.size)
        if self.onward:
            scene = scenes.with_verdict(scene, self.session, self.onward.verdict())
        self.stage.scene = scene  # Its beats are under way already, and must not start again.
        self.story += scene.story

    def notice(self, text: str) -> None:
        """Tell the player of trouble, such as a full disk."""
        place = self.stage.notices if self.stage.scene.is_page else self.story
        place.append(Passage([[Span(harmless(text), "warning")]]))

    # Between keys, the clock's ticks go to the beats, and then to the slow work.

    @property
    def wait(self) -> float | None:
        if self.stage.beats:
            return self.stage.wait
        return None if self.preparation.is_done else 0

    def tick(self) -> None:
        if self.stage.beats:
            self.stage.next_beat()
        else:
            self.preparation.step()

    # The remaining methods change nothing. They say what is on offer and on show.

    def offers(self) -> list[str]:
        return self.onward.offers(self.session) if self.onward else []

    @property
    def has_end_screen(self) -> bool:
        """Whether the game has been won or lost, and the player is asked what to do next."""
        return self.onward is not None and self.session.state.outcome is not None

    @property
    def is_over(self) -> bool:
        if self.session.outcome and not self.has_end_screen:
            is_still_showing = self.stage.beats or self.preparation.waiting
            return not is_still_showing
        return self.offer_taken != ""

    @property
    def scene(self) -> Scene:
        stage = self.stage
        if stage.has_slow_beats:
            return stage.beats[0].scene._replace(prompt=[Span("Press any key to skip to the end")])
        if stage.beats:
            return stage.beats[0].scene._replace(prompt=stage.scene.prompt, choices=self.choices())
        return Scene(
            parts=stage.parts(has_cursor=not self.session.outcome),
            prompt=self.prompt(),
            choices=self.choices(),
            wants_line=stage.scene.wants_line,
            completions=[*stage.scene.completions, *COMMON, *self.offers()],
        )

    def prompt(self) -> Words:
        scene = self.stage.scene
        if self.preparation.waiting:
            return [Span(f"Working out the odds: {self.preparation.share:.0%}")]
        if self.session.outcome and self.onward and not scene.is_page:
            return [Span(self.onward.question(self.session))]
        if self.session.outcome:
            return scenes.result_words(self.session)
        if self.key_to_confirm:
            return [Span(f"Press {self.key_to_confirm} again to {RESTARTS[self.key_to_confirm]}.")]
        if scene.pause:
            return [Span(scene.pause)]
        return [Span(self.stage.cursor.words)] if self.stage.cursor else scene.prompt

    def choices(self) -> list[Choice]:
        if self.stage.scene.wants_line:
            return []
        if self.session.outcome and not self.stage.beats:
            return choices_for(self.offers())
        return choices_in_play(self.stage.scene, self.offers())

    def farewell(self) -> Scene:
        if self.has_end_screen and not self.stage.scene.is_page:
            return Scene()  # The story has told the result already.
        return scenes.farewell_to_player(self.session, self.stage.scene, self.size)
