"""Playing at a keyboard.

This differs from playing a script in two ways. The result counts in `adventure stats`. And at the
end, the player makes a *choice* of what to do next: "retry", "new", "menu" or "quit".
"""

from typing import Any

import click

from adventure.cli.keeper import Keeper
from adventure.cli.play import line_output, play_in_lines
from adventure.cli.screens import play_by_keys
from adventure.cli.settings import Settings, is_from_menu
from adventure.core.session import Session
from adventure.core.starting import another_session
from adventure.screen.onward import Onward
from adventure.stats.tally import Tally
from adventure.storage import saves
from adventure.storage.record import Record
from adventure.terminal import streams
from adventure.terminal.plain.transcript import Transcript
from adventure.terminal.plain.typist import Typist
from adventure.terminal.progress import sign_of_life
from adventure.terminal.signals import Signals


class KeyboardKeeper(Keeper):
    """Besides the record and the log, it keeps a *tally*: the game's result, for the stats."""

    def __init__(self, session: Session[Any], settings: Settings, resumed: Record | None) -> None:
        super().__init__(session, settings, resumed)
        assert self.recorder  # A game at the keyboard is always recorded.
        self.tally = Tally(self.recorder, resumed is not None, self.notice)

    def warnings(self) -> list[str]:
        return super().warnings() + self.tally.warnings()

    def save(self) -> None:
        super().save()
        self.tally.update()

    def verdict(self) -> list[str]:
        """How an ending stands among the player's own results."""
        self.save()
        return self.tally.verdict()

    def finish_record(self) -> None:
        super().finish_record()
        saves.make_room()  # This clears away old saves.


def play_games(session: Session[Any], settings: Settings, resumed: Record | None) -> str | None:
    """Play one game, and then as many more as the player asks for. Returns their last choice."""
    has_failed = False
    while True:
        keeper = KeyboardKeeper(session, settings, resumed)
        with keeper.playing() as signals:
            choice = play_game(keeper, signals)
        has_failed = has_failed or keeper.has_failed
        if choice not in ("retry", "new"):
            break
        with sign_of_life("Setting up the game..."):
            session = another_session(session, same_seed=choice == "retry")
        settings = settings._replace(save=None)  # That file belongs to the first game.
        resumed = None
        if not settings.uses_screen and session.rules.uses_seed:
            streams.tell(f"Seed: {session.seed}")
    if has_failed:
        raise click.exceptions.Exit(1)  # The keeper has given the reason.
    return choice


def play_game(keeper: KeyboardKeeper, signals: Signals) -> str | None:
    session = keeper.session
    settings = keeper.settings
    # A course exercise offers no choice, unless it was resumed or was started from the menu.
    stops_at_end = session.rules.is_exercise and not keeper.resumed and not is_from_menu()
    onward = None  # If the player is to have a choice at the end, this will offer it.
    if settings.is_interactive and not stops_at_end:
        onward = Onward(has_menu=streams.is_screen(), verdict=keeper.verdict)

    choice = None
    if settings.uses_screen:
        choice = play_by_keys(keeper, onward, signals)
    elif settings.json:
        play_in_lines(keeper, None, signals)
    else:
        choice = play_by_typing(keeper, onward, signals)

    if stops_at_end and session.state.outcome and keeper.tally.is_daily:
        line_to_share = keeper.verdict()[-1]  # There was no end screen to show this.
        streams.tell(line_to_share)
    return choice


def play_by_typing(keeper: Keeper, onward: Onward | None, signals: Signals) -> str | None:
    def save() -> None:
        with signals.held():  # Ctrl-C must wait until the game is saved.
            keeper.save()

    with line_output(keeper.session, keeper.settings) as output:
        assert isinstance(output, Transcript)
        keeper.begin(output.notice)
        with signals.released():
            return Typist(output, onward).play(save)
