"""What a game's views start from: the one for the screen, and the one for plain output.

A *tone*, such as "good" or "faint", decides a colour. A *span* is some text in one tone, and
`Words` is one line of spans.
"""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from adventure.core.lines import Line, LineKind
from adventure.core.past import Moment
from adventure.core.reply import Reply
from adventure.core.rules import Rules
from adventure.core.scene import Choice, Size, Span, Tone, Words

R = TypeVar("R", bound=Rules[Any])

HINT = Choice("h", "hint", "hint")
REPLY_TONES: dict[str, Tone] = {"refused": "warning", "hint": "advice"}
LINE_TONES: dict[LineKind, Tone] = {
    "gain": "good",
    "danger": "bad",
    "tally": "faint",
    "items": "prize",
    "dark": "aside",
    "heading": "strong",
}


class Sight(NamedTuple, Generic[R]):
    """A view is a function from one of these to a scene."""

    rules: R
    now: Moment
    reply: Reply
    size: Size
    is_asking_name: bool = False


def messages(reply: Reply) -> list[Words]:
    return [toned(line, REPLY_TONES.get(reply.kind, "")) for line in reply.say]


def toned(line: Line, tone: Tone = "") -> Words:
    """Turn a line into spans. Unless a tone is given, the line's kind decides it."""
    tone = tone or LINE_TONES.get(line.kind, "")
    if not line.stress:
        return [Span(line.text, tone)]
    start, end = line.stress
    stressed = Span(line.text[start:end], "accent" if line.kind == "usage" else "strong")
    return [Span(line.text[:start], tone), stressed, Span(line.text[end:], tone)]


def in_tone(texts: Iterable[str], tone: Tone = "") -> list[Words]:
    return [[Span(text, tone)] for text in texts]


def caption_words(text: str) -> Words:
    return [Span(f"▌ {text}", "special")]


def joined(pieces: Iterable[Words], between: Span) -> Words:
    """Like `str.join`, for words."""
    words: list[Span] = []
    for piece in pieces:
        words += [between, *piece]
    return words[1:]  # Nothing goes before the first piece.


class PlainView(Generic[R]):
    """How a game is laid out in plain output, for pipes and screen readers.

    This one shows only the messages. A subclass can add lines, such as a board, above and below.
    """

    prompt = "> "
    lines_a_beat = 0  # If this is 4, --delay also waits after every 4 lines of one move.

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def is_drawn(self, reply: Reply) -> bool:
        """Whether this reply gets the lines above and below it."""
        return reply.shows_state

    def above(self, reply: Reply) -> list[str]:
        return []

    def below(self, reply: Reply) -> list[str]:
        return []

    def pause(self, reply: Reply) -> str:
        """Words such as "Press enter to return home", if the game waits after this reply."""
        return ""
