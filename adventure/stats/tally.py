"""Watching one game at the keyboard, to add its result to the player's file of results.

A *daily* is a game whose seed is the day's date, and only the first try at one counts. So it is
added as soon as it begins, as "unfinished", and that entry is replaced when it ends.
"""

import os
from collections.abc import Callable
from datetime import date

from adventure.core.errors import Problem
from adventure.core.past import moments_since
from adventure.core.reports import undos_that_count
from adventure.stats import words
from adventure.stats.results import Mode, Result, add_result, games_if_readable
from adventure.stats.standings import without_repeats
from adventure.storage.recorder import Recorder


class Tally:
    """Call `update` whenever the game has been saved."""

    def __init__(self, recorder: Recorder, is_resumed: bool, notice: Callable[[str], None]) -> None:
        self.recorder = recorder  # It knows the time played, and where the record is.
        self.session = recorder.session
        self.notice = notice
        rules = self.session.rules
        self.mode = Mode(rules.game, rules.name, rules.level)
        self.seed = self.session.seed if rules.uses_seed else ""
        self.last_seen = self.session.now
        self.seconds = int(recorder.seconds)  # The clock stops at each step, and so at an ending.

        tries = [result for result in self.results_in_mode() if result.seed == self.seed]
        self.entry = self.own_entry(tries) if is_resumed else None  # It is what the file has now.
        self.day = self.entry.day if self.entry else date.today().isoformat()
        is_first_try = not tries or tries[0] is self.entry
        self.is_repeat = self.is_daily and not is_first_try

    @property
    def is_daily(self) -> bool:
        return self.seed == self.day

    def results_in_mode(self) -> list[Result]:
        return [result for result in games_if_readable() if result.mode == self.mode]

    def own_entry(self, tries: list[Result]) -> Result | None:
        """A resumed game may be in the file already. It is known by the path of its record."""
        own = [result for result in tries if result.record == self.record_path()]
        return own[-1] if own else None

    def record_path(self) -> str:
        return os.path.realpath(self.recorder.path) if self.recorder.path else ""

    def warnings(self) -> list[str]:
        return [words.NOT_THE_FIRST_TRY] if self.is_repeat else []

    def update(self) -> None:
        """Add the result to the file, if the game has just ended or a daily has just begun."""
        now = self.session.now
        if now is self.last_seen:
            return
        self.last_seen = now
        self.seconds = int(self.recorder.seconds)
        begins_daily = self.is_daily and self.entry is None and now.step.kind in ("move", "note")
        if now.state.outcome or begins_daily:
            replaces_entry = self.entry is not None
            self.entry = self.result()
            try:
                add_result(self.entry, replaces_entry)
            except Problem as problem:
                self.notice(str(problem))

    def result(self) -> Result:
        session = self.session
        kinds = [moment.step.kind for moment in moments_since(None, session.now)]
        return Result(
            *self.mode,
            seed=self.seed,
            day=self.day,
            outcome=session.state.outcome or "unfinished",
            score=session.state.score,
            seconds=self.seconds,
            hints=kinds.count("hint"),
            undos=undos_that_count(session),
            record=self.record_path(),
        )

    def verdict(self) -> list[str]:
        """The lines for the end screen: the time and the best so far, and more for a daily."""
        result = self.result()
        opening = f"Time: {words.clock(result.seconds)}. {words.whether_clean(result)}"
        if self.is_repeat:
            return [opening, words.NOT_THE_FIRST_TRY]

        earlier = without_repeats(self.results_in_mode())
        others = [other for other in earlier if other.is_finished and other != self.entry]
        first_line = f"{opening} {words.against_the_best(result, others)}".rstrip()
        return [first_line, words.line_to_share(result)] if self.is_daily else [first_line]
