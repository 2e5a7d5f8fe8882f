"""A player who needs no terminal: keys go straight to a screen, and its scene is read as text."""

from adventure.core.past import moments_since
from adventure.core.scene import Size
from adventure.core.starting import new_session
from adventure.drawing.page import whole_page
from adventure.drawing.parts import story_rows
from adventure.drawing.rows import without_codes
from adventure.screen.controller import Controller
from adventure.screen.onward import Onward

SIZE = Size(80, 24)
ONWARD = Onward(has_menu=True, verdict=lambda: ["Time: 0:01."])


def as_text(scene, size=SIZE):
    rows = [*story_rows(scene.story, size), *whole_page(scene, size)]
    return "\n".join(map(without_codes, rows))


class Player:
    def __init__(self, screen):
        self.screen = screen

    @property
    def text(self):
        """The whole story so far, and then the page."""
        return as_text(self.screen.scene._replace(story=self.screen.story), self.screen.size)

    def press(self, keys):
        """A string is one key for each letter. Named keys come in a list."""
        for key in keys:
            self.screen.press(key)
        return self.text

    def enter(self, *lines):
        """Returns only what is new."""
        self.screen.story.clear()
        for line in lines:
            self.screen.enter(line)
        return self.text

    def wait(self):
        """Let all the time pass that the screen asks for."""
        while self.screen.wait is not None and not self.screen.is_over:
            self.screen.tick()
        return self.text

    @property
    def commands(self):
        return [moment.step.command for moment in moments_since(None, self.screen.session.now)]


def playing(game, size=SIZE, onward=ONWARD, delay=0, **options):
    return Player(Controller(new_session(game, **options), Size(*size), onward, delay))
