"""A command, which is a verb and a noun, and the answers that a verb can give to it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from adventure.core.rules import Refusal, Remark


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
    """A verb cannot tell what is meant. The player may put it right with their next words."""

    def __init__(
        self, text: str, slip: str = "", gap: str | None = None, options: Sequence[str] = ()
    ) -> None:
        self.text = text
        self.slip = slip  # "oops" replaces this word.
        self.gap = gap  # An answer replaces these words, or is added if "". None is no question.
        self.options = tuple(options)  # The question offers these answers.
        self.stops = True  # The rest of the line is not obeyed.

    def harmless(self, is_harmless: bool = True) -> "Unclear":
        """Let the line go on, because this command would have changed nothing anyway."""
        self.stops = not is_harmless
        return self
