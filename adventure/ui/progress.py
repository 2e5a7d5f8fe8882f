"""Showing that a long search is still going."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

QUIET = 1.0  # seconds before anything is shown, or rich is even loaded
EVERY = 0.1


@contextmanager
def search_progress() -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of positions so far."""
    due, update = time.monotonic() + QUIET, None

    def show(positions: int) -> None:
        nonlocal due, update
        if time.monotonic() >= due:
            due, update = time.monotonic() + EVERY, update or stack.enter_context(spinner())
            update(positions)

    with ExitStack() as stack:
        yield show


@contextmanager
def spinner() -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn

    count = TextColumn("Searching: {task.completed:,} positions so far")
    with Progress(
        SpinnerColumn(), count, console=Console(stderr=True), redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda positions: bar.update(task, completed=positions)
