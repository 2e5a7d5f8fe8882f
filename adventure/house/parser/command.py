"""A command that has been parsed, and the answers that a verb can give to it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from adventure.core.rules import Refusal, Remark


class Steps(NamedTuple):
    """The built-in moves that a command asks for. A rule may yet step in, or a way be barred."""

    moves: Sequence[str]


class Unclear(Exception):
    """A verb cannot tell what is meant. The player may put it right with their next words."""

    def __init__(
        self, text: str, slip: str = "", gap: str | None = None, options: Sequence[str] = ()
    ) -> None:
        self.text = text
        self.slip = slip  # "oops" replaces this word.
        self.gap = gap  # If the text is a question, the answer replaces these words.
        self.options = tuple(options)
        self.stops = True  # The rest of the line is not obeyed.

    def in_passing(self, is_harmless: bool = True) -> "Unclear":
        """For a command that would have changed nothing anyway, so that the line can go on."""
        self.stops = not is_harmless
        return self


Answer = Steps | Remark | Refusal


class Verb(NamedTuple):
    name: str  # All its phrasings mean the same, to a world's rules too.
    phrasings: str
    handler: Callable[[Any, "Command"], Answer]  # It is given a Scope and the command.
    reply: str = ""  # This is said when nothing comes of it, with the thing in place of {}.
    alone: str = ""  # This is said when no thing is named. Without it, the player is asked.
    usage: tuple[str, str] | None = None  # This is its line in the help.


class Command(NamedTuple):
    verb: Verb | None  # A verb that is not built in may still be in a world's rules.
    phrase: str  # This is the verb as it was typed.
    noun: str = ""  # These are all the words after it.
    typed: str = ""

    @property
    def name(self) -> str:
        return self.verb.name if self.verb else self.phrase

    @property
    def text(self) -> str:
        return self.typed or f"{self.phrase} {self.noun}".strip()

    def about(self, noun: str) -> "Command":
        return self if noun == self.noun else Command(self.verb, self.phrase, noun)
