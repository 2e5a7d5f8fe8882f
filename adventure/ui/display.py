"""What passes through the loop, from an input to a display. The two never call each other."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from adventure.core.lines import Line
from adventure.core.reply import Reply, Step
from adventure.core.session import Session
from adventure.terminal import streams

PATIENCE, PROGRESS_EVERY = 0.5, 0.1  # seconds

Source = Literal["keyboard", "script", "replay", "demo"]  # where the commands come from


CueKind = Literal[
    "waiting",  # nothing more has been typed yet, so now is the time to write everything out
    "typing",  # this text stands after the prompt
    "go on",  # the player has ended a pause
    "notice",  # this text is about the input itself
    "asking",  # this text asks the player to confirm a key
    "ending",  # the player is about to choose what follows the game; the text says how it compares
    "leave",  # they have chosen this, and the loop ends
    "wound back",  # a replay has gone back to the session's present reply
    "end",  # there is no more input
    # A demo's directives:
    "say",
    "pause",
    "hide",
    "show",
    "still",
]


class Cue(NamedTuple):
    """Something from an input that is not a command, and concerns only the display."""

    kind: CueKind
    text: str = ""
    seconds: float = 0


WAITING, GO_ON = Cue("waiting"), Cue("go on")

Input = Iterator[str | Step | Cue]  # a command is text, or a step from a record


class Display(ABC):
    """Screen, plain or JSON."""

    session: Session[Any]
    source: Source

    @abstractmethod
    def show(self, reply: Reply) -> None: ...

    def catch_up(self) -> None:
        """Show how the game stands, after commands that were played unseen."""
        self.show(Reply("move", self.session.state))

    def lesson(self) -> list[Line]:
        if self.session.has_lesson:
            self.wait_for_adviser()
        return self.session.lesson()

    def wait_for_adviser(self) -> None:
        """Let it do its slow work, and show how far that has got if it takes a while."""
        first = due = time.monotonic() + PATIENCE
        try:
            for share in self.session.adviser.preparation():
                if time.monotonic() >= due:
                    due = time.monotonic() + PROGRESS_EVERY
                    self.show_progress(f"Working out the odds: {share:.0%}")
        finally:
            if due != first:
                self.show_progress("")

    def show_progress(self, text: str) -> None:
        """No text means that the work is over."""
        streams.tell_in_passing(text)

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
