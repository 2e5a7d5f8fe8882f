"""Turning a script into timed frames, so that it looks as if someone were playing.

For each command there is a pause to read the last reply, then the command is typed, and then its
reply appears. A terminal shows the frames as time passes. An export writes them all down at once.
A demo also has *directives*, such as "pause", or "say" with a *caption* for the watcher to read.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from adventure.core.games import plain_view
from adventure.core.lines import Line
from adventure.core.reply import Directive, Event, Reply
from adventure.core.scene import GAP, Part, Passage, Scene, Size, Span
from adventure.core.session import Session
from adventure.core.text import harmless
from adventure.core.views import caption_words
from adventure.screen import scenes
from adventure.screen.frames import Frame, beat_frames

PACE = 0.5  # A command takes this many seconds, unless there is a lot to read.
READING_SPEED = 45  # So many characters can be skimmed in the time of one command.
LONGEST_READING = 5  # No text is given more seconds than this.
CAPTION_WEIGHT = 4  # A caption is read word by word, which is this much slower.
PAGE_WEIGHT = 0.7  # A page is taken in at a glance, which is quicker.
NEWS_LINES = 3  # On a page, only the last few lines of a reply are read.
KEYSTROKE = 0.06  # A letter takes this many seconds to type.
LONGEST_TYPING = 1.5  # No line takes more seconds than this to type.
ENTER_SHARE = 0.3  # A typed line waits for this share of --delay before it is entered.
PROMPT_ROOM = 40  # A page shows at most this many characters of a command.


class Camera:
    def __init__(self, session: Session[Any], size: Size, delay: float | None) -> None:
        self.session = session
        self.size = size
        self.delay = delay  # If --delay was given, it replaces our own timing.
        self.scene = Scene()  # This scene is on show between events.
        self.unread: Sequence[Line] = ()  # The watcher has had no time to read these lines yet.
        self.echo: list[Part] = []  # A story's latest command waits here, to go above its reply.

    def frames(self, events: Iterable[Event]) -> Iterator[Frame]:
        for event in events:
            match event:
                case str():
                    yield from self.command_frames(event)
                case Reply():
                    yield from self.reply_frames(event)
                case Directive(kind="show"):  # Some moves have been played out of sight.
                    yield from self.reply_frames(Reply("move", self.session.state))
                case Directive(kind="say"):
                    yield from self.caption_frames(event)
                case Directive(kind="pause" | "still"):  # An export will look for the "still".
                    yield Frame(self.scene, event.seconds, event)
        if not self.session.outcome:
            yield self.finish_reading()

    def command_frames(self, command: str) -> Iterator[Frame]:
        """Leave time to read the last reply, and then type the command."""
        yield self.finish_reading()
        text = harmless(command)
        if self.scene.is_page:
            text = text[:PROMPT_ROOM]
        else:
            self.echo = [scenes.echo([Span(prompt_for(self.session))], text)]
        # On a page a name is typed, but any other command is a single key.
        if self.session.question or not self.scene.is_page:
            for part in self.keystrokes(text):
                yield Frame(self.while_typing(part), KEYSTROKE)
        before_enter = PACE / 2 if self.delay is None else self.delay * ENTER_SHARE
        yield Frame(self.while_typing(text), before_enter)

    def keystrokes(self, text: str) -> list[str]:
        """The line as it grows: "g", "go", "go ". A long one grows by several letters at once."""
        seconds = LONGEST_TYPING if self.delay is None else self.delay / 2
        strokes = min(len(text), round(seconds / KEYSTROKE))
        lengths = [len(text) * stroke // strokes for stroke in range(1, strokes)]
        return [text[:length] for length in lengths]

    def while_typing(self, text: str) -> Scene:
        return self.scene._replace(prompt=[Span(prompt_for(self.session)), Span(text, "accent")])

    def reply_frames(self, reply: Reply) -> Iterator[Frame]:
        """Show the reply's beats, and then its scene. Only that last frame adds to the story."""
        echo = self.echo
        self.echo = []
        if scenes.is_silent_quit(reply):
            self.scene = self.scene._replace(prompt=())
            yield Frame(self.scene._replace(story=echo), event=reply)
            return
        scene = watchers_scene(self.session, reply, self.size)
        caption = self.scene.caption  # A caption stays until the demo changes it.
        for beat in beat_frames(scene, self.delay):
            yield Frame(beat.scene._replace(caption=caption), beat.seconds)
        self.scene = scene._replace(story=(), beats=(), caption=caption)
        self.unread = reply.say[-NEWS_LINES:] if scene.is_page else reply.say
        yield Frame(self.scene._replace(story=[*echo, *scene.story]), event=reply)

    def caption_frames(self, directive: Directive) -> Iterator[Frame]:
        """A page shows a caption at its foot, and a story prints it. An empty one clears it."""
        text = directive.text
        story: list[Part] = []
        if self.scene.is_page:
            self.scene = self.scene._replace(caption=text)
        elif text:
            if self.unread:
                yield self.finish_reading()
            story = [GAP, Passage([caption_words(text)])]
        seconds = self.reading_time(len(text) * CAPTION_WEIGHT) if text else 0
        yield Frame(self.scene._replace(story=story), seconds, directive)

    def finish_reading(self) -> Frame:
        """A frame that changes nothing, and lasts while the watcher reads the last reply."""
        seconds = self.reading_time(sum(len(line.text) for line in self.unread))
        self.unread = ()
        return Frame(self.scene, seconds * PAGE_WEIGHT if self.scene.is_page else seconds)

    def reading_time(self, characters: int) -> float:
        if self.delay is not None:
            return self.delay
        return min(LONGEST_READING, PACE * (1 + characters / READING_SPEED))


def watchers_scene(session: Session[Any], reply: Reply, size: Size) -> Scene:
    """A reply's scene for someone who only watches, so it has no keys and no cursor."""
    scene = scenes.game_scene(session, scenes.with_lesson(session, reply), size)
    pause = plain_view(session.rules).pause(reply)
    prompt = "" if session.outcome else prompt_for(session)
    return scene._replace(prompt=[Span(pause or prompt)], choices=(), wants_line=False)


def prompt_for(session: Session[Any]) -> str:
    return session.question or plain_view(session.rules).prompt
