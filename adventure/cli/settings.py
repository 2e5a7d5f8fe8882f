"""How a game is to be played and shown, as opposed to which game it is."""

import os
from typing import Any, NamedTuple

import click

from adventure.core.errors import WrongUsage
from adventure.core.options import refuse_options
from adventure.terminal import streams

EXPORTS = ("cast", "svg", "animation")
FROM_MENU = "from the menu"  # The menu leaves this mark on each command that it runs.


class Settings(NamedTuple):
    """Each field is an option, such as --no-log."""

    script: str | None = None
    save: str | None = None
    log: str | None = None
    no_log: bool = False
    plain: bool = False
    json: bool = False
    delay: float | None = None
    no_debrief: bool = False
    cast: str | None = None
    svg: str | None = None
    animation: str | None = None

    def check(self) -> None:
        if self.plain and self.json:
            raise WrongUsage("Choose either --plain or --json.")
        if self.log and self.no_log:
            raise WrongUsage("Choose either --log or --no-log.")

    def refuse(self, where: str, *names: str) -> None:
        """Raise an error if one of these options was given, since it does not apply here."""
        refuse_options(where, **{name: getattr(self, name) for name in names})

    @property
    def exports(self) -> dict[str, str]:
        """The file for each export that is wanted, such as {"svg": "game.svg"}."""
        paths = {name: getattr(self, name) for name in EXPORTS}
        return {name: path for name, path in paths.items() if path is not None}

    @property
    def log_path(self) -> str:
        return self.log or os.environ.get("ADVENTURE_LOG") or "gamelog.json"

    @property
    def uses_screen(self) -> bool:
        return streams.is_screen() and not (self.plain or self.json)

    @property
    def is_at_keyboard(self) -> bool:
        return self.script is None and streams.has_keyboard()

    @property
    def is_interactive(self) -> bool:
        """Whether a person is playing, who can be asked what to do next."""
        return self.is_at_keyboard and streams.is_watched() and not self.json


def settings_from(options: dict[str, Any]) -> Settings:
    """Pick the settings out of all the options that a command was given."""
    return Settings(**{name: options[name] for name in Settings._fields if name in options})


def is_from_menu() -> bool:
    return bool(click.get_current_context().obj == FROM_MENU)
