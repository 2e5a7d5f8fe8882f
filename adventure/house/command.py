"""What passes between the parser and the handlers of its verbs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from adventure.core.rules import Refusal, Remark
from adventure.house.visit import Visit


class Steps(NamedTuple):
    """The single moves that a command asks for. A rule may yet step in, or a way be barred."""

    moves: Sequence[str]


Answer = Steps | Remark | Refusal


class Verb(NamedTuple):
    name: str  # phrasings with one name mean the same, to a world's rules too
    phrasings: str
    handler: Callable[[Visit, "Command"], Answer]
    reply: str = ""  # when nothing comes of it; {} stands for the thing
    alone: str = ""  # the reply when no thing is named; with none, the player is asked
    usage: tuple[str, str] | None = None  # its line in the help


class Command(NamedTuple):
    verb: Verb | None  # None if the parser does not know it, though a world's rules may
    phrase: str  # the verb as it was typed
    noun: str = ""  # all the rest
    typed: str = ""  # the whole, as it was typed

    @property
    def name(self) -> str:
        return self.verb.name if self.verb else self.phrase

    @property
    def text(self) -> str:
        return self.typed or f"{self.phrase} {self.noun}".strip()


class Unclear(Exception):
    """A handler cannot tell what is meant. The player may put it right with their next words."""

    def __init__(
        self, text: str, slip: str = "", about: str | None = None, options: Sequence[str] = ()
    ) -> None:
        self.text = text
        self.slip = slip  # the word that "oops" replaces
        self.about = about  # if this is a question, the words that its answer replaces
        self.options = tuple(options)
