"""Showing that a long search is still going."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn

QUIET = 1  # seconds before anything is shown


@contextmanager
def search_progress() -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of positions so far."""
    count = TextColumn("Searching: {task.completed:,} positions so far")
    progress = Progress(SpinnerColumn(), count, console=Console(stderr=True), redirect_stdout=False)
    task, due = progress.add_task("", total=None), time.monotonic() + QUIET

    def show(positions: int) -> None:
        progress.update(task, completed=positions)
        if time.monotonic() >= due:
            progress.start()

    try:
        yield show
    finally:
        if progress.live.is_started:
            progress.stop()
