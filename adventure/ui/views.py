"""How a game looks on the screen. A view turns a reply into things that rich can draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, cast

from rich.text import Text

from adventure.core.plain import R, plain_view
from adventure.core.reply import Reply
from adventure.core.session import Session
from adventure.core.text import fold
from adventure.ui.widgets import MAX_WIDTH, Layout, Size, messages

KeyHelp = Sequence[tuple[str, str]]  # keys, and what each does


COMMON_KEYS = {"z": "undo", "h": "hint", "?": "help", "q": "quit"}


class View(Generic[R]):
    def __init__(self, session: Session[Any]) -> None:
        self.session, self.rules = session, cast(R, session.rules)
        self.plain = plain_view(session.rules)

    def prompt(self) -> str:
        return self.session.question or self.plain.prompt


class PageView(View[R], ABC):
    """For a game of single keys, on one page that is redrawn in place."""

    keys: Mapping[str, str] = {}  # the command for each key, besides undo, hint, help and quit
    key_help: KeyHelp = ()
    question_help: KeyHelp = (("Enter", "accepts"),)
    has_hints = True
    uses_mouse = False
    max_width = MAX_WIDTH
    brisk_beat = 0.0  # seconds, if its beats are too short to need skipping
    top = 0  # the line of the screen on which the latest layout starts

    def first_commands(self) -> list[str]:
        """What is played for someone at the keyboard, before their first key."""
        return []

    def idle_work(self) -> Iterable[object]:
        """Short steps of work, to be taken while the player thinks."""
        return ()

    def press(self, key: str) -> str:
        """The command that a key or a click gives, if any."""
        return self.keys.get(key.lower(), "" if key.isspace() else key)

    def ends_pause_and_acts(self, key: str) -> bool:
        """A move is obeyed during a pause. Any other key only ends it."""
        return key.lower() in self.keys or fold(key) in self.rules.moves(self.session.state)

    def prepare(self, reply: Reply) -> None:
        """Called once with each new reply, before it is drawn."""

    def help(self, reply: Reply) -> list[Text]:
        return [Text(line.text) for line in reply.say]

    @abstractmethod
    def layouts(self, reply: Reply, size: Size) -> Iterator[Layout]:
        """Ways to draw the game, the roomiest first. The first that fits is used."""

    def welcome(self, size: Size) -> Iterator[Layout]:
        """Ways to draw it while its opening question is asked."""
        yield []

    def tip(self) -> str:
        """A last word for someone who has played the game to its end themselves."""
        return ""

    def beats(self, reply: Reply) -> Sequence[Reply]:
        """Moments to show, at the game's pace, on the way to a reply."""
        return ()

    def pause(self, reply: Reply) -> str:
        """What a player at the keyboard is told, if the page waits for a key after this reply."""
        if reply.kind == "help" and not self.session.question:
            return "Press Enter to go back"
        return self.plain.pause(reply)


class StoryView(View[R]):
    """For a game of typed lines, in a transcript that scrolls. Any game can be shown this way."""

    def passage(self, reply: Reply, size: Size) -> Layout:
        if not self.plain.is_drawn(reply):
            return messages(reply)
        above, below = self.plain.above(reply), self.plain.below(reply)
        return [*map(Text, above), *messages(reply), *map(Text, below)]

    def words(self) -> list[str]:
        """Whole commands, for Tab to complete."""
        return self.rules.moves(self.session.state)
