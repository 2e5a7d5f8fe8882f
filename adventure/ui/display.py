"""What passes through the loop, from an input to a display. The two never call each other."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Literal, NamedTuple

from adventure.core.reply import Reply, Step

Source = Literal["keyboard", "script", "replay"]  # where the commands come from


class Cue(NamedTuple):
    """Something from an input that is not a command, and concerns only the display."""

    kind: Literal[
        "waiting",  # nothing more has been typed yet, so now is the time to write everything out
        "typing",  # this text stands after the prompt
        "go on",  # the player has ended a pause
    ]
    text: str = ""


Input = Iterator[str | Step | Cue]  # a command is text, or a step from a record


class Display(ABC):
    """Screen, plain or JSON."""

    source: Source

    @abstractmethod
    def show(self, reply: Reply) -> None: ...

    @abstractmethod
    def echo(self, command: str) -> None:
        """Show a command that did not come from the keyboard."""

    @abstractmethod
    def take(self, cue: Cue) -> None: ...

    @abstractmethod
    def notice(self, text: str) -> None:
        """Something about the program rather than the game."""

    @abstractmethod
    def close(self) -> None:
        """Finish the output and put the terminal back. The session has its outcome by now."""
