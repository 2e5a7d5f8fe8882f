"""Playing from Python. A bot sees exactly what `--json` prints; nothing is logged or saved."""

from typing import Any

from adventure.catalog import new_game
from adventure.errors import Problem
from adventure.game import Json
from adventure.session import Session

__all__ = ["Match", "Problem"]


class Match:
    """One game. The options are those of the command, such as `Match("grid", rules="fair")`."""

    def __init__(self, game: str, **options: Any) -> None:
        self._session = Session(new_game(game, **options))
        self.seen: Json = self._session.report(self._session.opening())

    def send(self, command: str) -> Json:
        """Give one command. The answer is returned, and kept as `seen`."""
        if self._session.outcome:
            raise Problem("The game has ended.")
        self.seen = self._session.report(self._session.do(command))
        return self.seen
