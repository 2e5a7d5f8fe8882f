"""One game, played from Python. A bot sees exactly what `--json` prints. Nothing is logged."""

import os
from collections.abc import Sequence
from copy import copy
from typing import Any, Self

from adventure.core import options as check
from adventure.core.errors import Problem
from adventure.core.games import plain_view
from adventure.core.lines import Line
from adventure.core.past import moments_since
from adventure.core.reports import report
from adventure.core.rules import Json
from adventure.core.session import MAX_COMMAND
from adventure.core.starting import new_session
from adventure.core.text import harmless, quoted
from adventure.storage.recorder import Recorder


class Match:
    """One game. The options are those of the command, such as `Match("grid", rules="fair")`."""

    def __init__(self, game: str, *, hints: object = True, **options: Any) -> None:
        self._session = new_session(game, **options)
        self._session.gives_hints = check.flag("hints", hints)
        self._session.skip_question()
        self._said: Sequence[Line] = ()  # These are the latest messages.
        self.seen: Json = {}
        self._see(self._session.reply.say)

    def send(self, command: str) -> Json:
        """Give one command. The answer is returned, and kept as `seen`."""
        if self._session.outcome:
            raise Problem("The game has ended.")
        reply = self._session.do(check.text("A command", command))
        self._see(reply.say)
        return self.seen

    def clone(self, seed: object = None) -> Self:
        """An independent copy, as quick to make after a million moves as after one.

        A plain clone will roll the same dice as the original. With a seed, the dice still to come
        are drawn afresh, so a search that plays it out learns nothing of the real game's future.
        """
        twin = object.__new__(type(self))  # Unlike Match(...), this starts no new game.
        twin.__dict__.update(self.__dict__)  # A subclass may have attributes of its own.
        twin._session = copy(self._session)  # The past never changes, so the two can share it.
        twin.seen = report(twin._session, twin._said)
        if seed is not None and not twin._session.outcome:
            # A record keeps the new seed in place of a command, so it is put in readable words.
            new_seed = harmless(f"(dice redrawn from {seed})")[:MAX_COMMAND]
            twin._session.redraw(new_seed)
        return twin

    def __copy__(self) -> Self:
        return self.clone()

    def render(self) -> str:
        """The latest messages, with the board or the status that plain output puts round a move."""
        view, reply = plain_view(self._session.rules), self._session.reply
        lines = [*view.above(reply), *(line.text for line in self._said), *view.below(reply)]
        return "".join(line + "\n" for line in lines)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record, for `adventure replay` and `adventure resume`. It never overwrites."""
        name = check.path("path", path)
        if "\0" in name:
            raise Problem(f"Cannot save to {quoted(name)}: no file can have that name.")
        if os.path.lexists(name):
            raise Problem(f"{name} already exists, and is never overwritten.")
        recorder = Recorder(self._session, name, notice=lambda text: None, timed=False)
        recorder.save()
        if recorder.failure:
            raise Problem(recorder.failure)

    def _see(self, say: Sequence[Line]) -> None:
        self._said = [*say, *self._session.lesson()] if self._session.outcome else say
        self.seen = report(self._session, self._said)

    def __getstate__(self) -> dict[str, Any]:
        """What pickle should save. It would overflow its stack on a long chain of moments.

        But pickle saves each object only once. So if it first meets the moments in a list, oldest
        first, then the one before each has always been saved already.
        """
        return {"_moments": moments_since(None, self._session.now)} | self.__dict__

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self.__dict__.update(saved)
        del self.__dict__["_moments"]  # The session has them all now.
