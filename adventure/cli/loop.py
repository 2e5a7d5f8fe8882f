"""The one loop, for every game and every way of playing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from adventure.core.replay import replay
from adventure.core.reply import step_of
from adventure.core.session import Session
from adventure.terminal.signals import Signals
from adventure.ui.display import Cue, Display, Input

if TYPE_CHECKING:
    from adventure.storage.recorder import Recorder


@contextmanager
def shown(session: Session[Any], display: Display, signals: Signals) -> Iterator[None]:
    """Show the opening. Afterwards, however the game stops, the display is put away."""
    try:
        display.show(session.begin())
        yield
    finally:
        signals.hold()
        session.stop()
        display.close()


def take_turns(
    session: Session[Any],
    commands: Input,
    display: Display,
    signals: Signals,
    recorder: "Recorder | None" = None,
) -> str | None:
    """Until the input ends, which is its own affair. Returns where the player chose to go next."""
    signals.release()
    for command in commands:
        # Read a command.
        if isinstance(command, Cue):
            if command.kind == "leave":
                return command.text
            display.take(command)
            continue
        text = command if isinstance(command, str) else command.command
        if display.source != "keyboard":
            display.echo(text)

        # Play it. That can be slow, and may be interrupted, since no move counts yet.
        if text.strip().lower() == "hint":
            display.wait_for_adviser()
        reply = session.consider(text) if isinstance(command, str) else replay(session, command)

        # Record it. The game and its record move on together, whatever signal comes.
        signals.hold()
        session.accept(reply)
        if recorder:
            recorder.add(step_of(text, reply))
        signals.release()

        # Show it.
        display.show(reply)
    display.take(Cue("end"))
    return None
