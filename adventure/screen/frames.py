"""A game that plays itself, as frames: scenes, each with the time for which it stays on show.

A terminal shows them as time passes. An export writes them all down at once.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from adventure.core.games import plain_view
from adventure.core.lines import Line
from adventure.core.reply import Directive, Event, Reply
from adventure.core.scene import GAP, Part, Passage, Scene, Size, Span
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.core.views import caption_words
from adventure.screen import pages
from adventure.screen.beats import beat_seconds

PACE = 0.5  # A command takes this many seconds, unless there is a lot to read.
READING_SPEED = 45  # So many characters can be skimmed in the time of one command.
LONGEST_READING = 5  # No text is given more seconds than this.
CAPTION_WEIGHT = 4  # A caption is read word by word, which is this much slower.
PAGE_WEIGHT = 0.7  # A page is taken in at a glance, which is quicker.
NEWS_LINES = 3  # On a page, only the last few lines of a reply are read.
KEYSTROKE, MAX_TYPING = 0.06, 1.5  # These are the seconds for a letter, and for a whole line.
ENTER_SHARE = 0.3  # A typed line waits for this share of --delay before it is entered.
PROMPT_ROOM = 40  # A page shows at most this many characters of a command.


class Frame(NamedTuple):
    scene: Scene
    seconds: float = 0
    event: Event | None = None  # This is set on the one frame that shows the event in full.


def resting_scene(session: Session[Any], reply: Reply, size: Size) -> Scene:
    """A reply's scene for someone who only watches, so it has no keys and no cursor."""
    scene = pages.game_scene(session, pages.with_lesson(session, reply), size)
    pause = plain_view(session.rules).pause(reply)
    prompt = "" if session.outcome else prompt_for(session)
    return scene._replace(prompt=[Span(pause or prompt)], choices=(), wants_line=False)


def prompt_for(session: Session[Any]) -> str:
    return session.question or plain_view(session.rules).prompt


class Camera:
    """Turns each event of one game into frames."""

    def __init__(self, session: Session[Any], size: Size, delay: float | None) -> None:
        self.session = session
        self.size = size
        self.delay = delay  # If --delay was given, it replaces our own timing.
        self.scene = Scene()  # This is on show between events. Its story has been told.
        self.unread: Sequence[Line] = ()  # The watcher has had no time for these yet.
        self.echo: list[Part] = []  # In a story, a command is printed with its reply.

    def frames(self, events: Iterable[Event]) -> Iterator[Frame]:
        for event in events:
            if isinstance(event, str):
                yield from self.command_frames(event)
            elif isinstance(event, Reply):
                yield from self.reply_frames(event)
            elif event.kind == "show":
                yield from self.reply_frames(Reply("move", self.session.state))
            elif event.kind == "say":
                yield from self.caption_frames(event)
            else:  # It is a pause, or marks the still.
                yield Frame(self.scene, event.seconds, event)
        if not self.session.outcome:
            yield self.time_to_read()

    def command_frames(self, command: str) -> Iterator[Frame]:
        """Leave time to read the last reply, and then type the command."""
        yield self.time_to_read()
        text = harmless(command)
        if self.scene.is_page:
            text = text[:PROMPT_ROOM]
        else:
            self.echo = [pages.echo([Span(prompt_for(self.session))], text)]
        # On a page a name is typed, but any other command is a single key.
        if self.session.question or not self.scene.is_page:
            for part in self.keystrokes(text):
                yield Frame(self.while_typing(part), KEYSTROKE)
        before_enter = PACE / 2 if self.delay is None else self.delay * ENTER_SHARE
        yield Frame(self.while_typing(text), before_enter, command)

    def while_typing(self, text: str) -> Scene:
        return self.scene._replace(prompt=[Span(prompt_for(self.session)), Span(text, "accent")])

    def reply_frames(self, reply: Reply) -> Iterator[Frame]:
        story = self.echo
        self.echo = []
        if pages.is_silent_quit(reply):
            self.scene = self.scene._replace(prompt=())
        else:
            caption = self.scene.caption  # It stays until the demo changes it.
            scene = resting_scene(self.session, reply, self.size)
            if seconds := beat_seconds(scene, self.delay):
                for beat in scene.beats:
                    yield Frame(beat._replace(caption=caption), seconds)
            story += scene.story
            self.scene = scene._replace(story=(), beats=(), caption=caption)
            self.unread = reply.say[-NEWS_LINES:] if scene.is_page else reply.say
        yield Frame(self.scene._replace(story=story), event=reply)

    def caption_frames(self, directive: Directive) -> Iterator[Frame]:
        """A page shows a caption at its foot, and a story prints it. An empty one clears it."""
        text = directive.text
        story: list[Part] = []
        if self.scene.is_page:
            self.scene = self.scene._replace(caption=text)
        elif text:
            if self.unread:
                yield self.time_to_read()
            story = [GAP, Passage([caption_words(text)])]
        seconds = self.reading_time(len(text) * CAPTION_WEIGHT) if text else 0
        yield Frame(self.scene._replace(story=story), seconds, directive)

    def time_to_read(self) -> Frame:
        seconds = self.reading_time(sum(len(line.text) for line in self.unread))
        self.unread = ()
        return Frame(self.scene, seconds * PAGE_WEIGHT if self.scene.is_page else seconds)

    def reading_time(self, characters: int) -> float:
        if self.delay is not None:
            return self.delay
        return min(LONGEST_READING, PACE * (1 + characters / READING_SPEED))

    def keystrokes(self, text: str) -> list[str]:
        """The line as it grows: "g", "go", "go ". A long one grows by several letters at once."""
        seconds = MAX_TYPING if self.delay is None else self.delay / 2
        strokes = min(len(text), round(seconds / KEYSTROKE))
        return [text[: len(text) * stroke // strokes] for stroke in range(1, strokes)]
