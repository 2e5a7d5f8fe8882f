"""What is on show in a game that someone is playing: the latest scene, its beats and the cursor.

*Beats* are scenes on the way to the latest one, such as the rounds of a fight. They are shown
first, one at each tick of the clock, and any key skips them.
"""

from adventure.core.scene import Board, Part, Scene
from adventure.screen.cursor import Cursor, placed
from adventure.screen.frames import Frame, beat_frames


class Stage:
    def __init__(self, delay: float | None) -> None:
        self.delay = delay  # This is the --delay option, which sets the length of a beat.
        self.scene = Scene()
        self.beats: list[Frame] = []  # These are still to be shown.
        self.have_beats_begun = False
        self.cursor: Cursor | None = None
        self.notices: list[Part] = []  # These stand below a page until the next command.

    def put_up(self, scene: Scene) -> None:
        self.scene = scene
        self.beats = beat_frames(scene, self.delay)
        self.have_beats_begun = False
        if scene.board and scene.board.has_cursor:
            self.cursor = placed(self.cursor, scene.board)

    @property
    def has_slow_beats(self) -> bool:
        """Whether beats are on show that last long enough for a player to want to skip them."""
        return bool(self.beats) and not self.scene.quick_beat

    @property
    def wait(self) -> float:
        """The seconds until `next_beat` is due. The beats begin at the very next tick."""
        return self.beats[0].seconds if self.have_beats_begun else 0

    def next_beat(self) -> None:
        if self.have_beats_begun:
            self.beats.pop(0)
        self.have_beats_begun = True

    def skip_beats(self) -> bool:
        """A key has been pressed. This says whether skipping is all that it was meant to do.

        A quick player can press their next key before the beats begin, and that key is a move.
        """
        was_watching = self.has_slow_beats and self.have_beats_begun
        self.beats = []
        return was_watching

    def parts(self, has_cursor: bool) -> list[Part]:
        parts = list(self.scene.parts)
        for place, part in enumerate(parts):
            if isinstance(part, Board) and self.cursor and has_cursor:
                parts[place] = part._replace(cursor=self.cursor.cell)
        return parts + self.notices
