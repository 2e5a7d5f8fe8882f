"""A command, which is a verb and a noun, and the answers that a verb can give to it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from adventure.core.rules import Refusal, Remark
from adventure.house.state import Question


class Steps(NamedTuple):
    """The built-in moves that a verb asks for. A rule or a locked door may still prevent them."""

    moves: Sequence[str]


Answer = Steps | Remark | Refusal


class Verb(NamedTuple):
    name: str
    phrasings: str  # These are the ways to type it, with commas between them.
    handler: Callable[[Any, "Command"], Answer]  # It is given a Scope and the command.
    reply: str = ""  # This is said when nothing comes of it, with the thing in place of {}.
    alone: str = ""  # This is said when no thing is named. Without it, the player is asked.
    usage: tuple[str, str] | None = None  # The help shows this example and this meaning.


class Command(NamedTuple):
    """In "pick up the lamp", the verb is take, the phrase "pick up" and the noun "the lamp"."""

    verb: Verb | None  # A verb that is not built in may still be in a world's rules.
    phrase: str
    noun: str = ""
    typed: str = ""  # This is the whole command, unless the parser has changed it.

    @property
    def name(self) -> str:
        return self.verb.name if self.verb else self.phrase

    @property
    def text(self) -> str:
        return self.typed or f"{self.phrase} {self.noun}".strip()

    def about(self, noun: str) -> "Command":
        """The same verb with another noun."""
        return self if noun == self.noun else Command(self.verb, self.phrase, noun)


class Unclear(Exception):
    """A verb cannot tell what is meant, but the player can put it right with their next words.

    "take lmap" has the slip "lmap", which "oops lamp" replaces. "take" alone gets a question.
    """

    def __init__(
        self, text: str, slip: str = "", question: Question | None = None, stops: bool = True
    ) -> None:
        self.text = text
        self.slip = slip
        self.question = question
        # A failed "take key" stops the rest of its line, which may count on the key. A failed
        # "smell key" need not, since it would have changed nothing.
        self.stops = stops
