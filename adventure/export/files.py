"""Writing a game that was played to a tape: as a cast, a picture or an animation."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from adventure.cli.options import Exports, PlayOptions
from adventure.cli.watch import INTERVAL, Showing, run
from adventure.core.errors import Problem, WrongUsage, cause
from adventure.core.options import refuse_options
from adventure.export.cast import as_cast, is_our_cast
from adventure.export.film import CLEAR, Tape
from adventure.export.svg import as_animation, as_still, is_our_svg
from adventure.storage.files import MAX_ARCHIVE, decode, read_bytes
from adventure.storage.wholefile import replace
from adventure.terminal import streams
from adventure.terminal.signals import Signals
from adventure.ui.screens import on_screen

STANDARD_OUTPUT = "-"


def export(showings: Sequence[Showing], exports: Exports, how: PlayOptions) -> None:
    refuse_options("to an export", plain=how.plain, json=how.json)
    makers = zip(exports, (as_cast, as_still, as_animation), strict=True)
    wanted = [(path, make) for path, make in makers if path is not None]
    if len({os.path.realpath(path) for path, _ in wanted}) < len(wanted):
        raise WrongUsage("Each export needs a file of its own.")
    for path, _ in wanted:
        with explained(path):
            check_replaceable(path)

    tape = Tape(showings[0].title if len(showings) == 1 else "adventure")
    for showing in showings:
        if showing is not showings[0]:
            tape.listen(INTERVAL)
            tape.write(CLEAR)
        display, _ = on_screen(showing.session, showing.source, showing.delay(how), tape)
        run(showing, display, Signals())
    for path, make in wanted:
        write(path, make(tape))


@contextmanager
def explained(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"Cannot write {path}: {cause(error)}.") from None


def check_replaceable(path: str) -> None:
    """An export may replace an earlier export, or an empty file, but nothing else."""
    if path == STANDARD_OUTPUT or not os.path.isfile(path):
        return
    if size := os.path.getsize(path):
        text = decode(read_bytes(path, MAX_ARCHIVE)) if size <= MAX_ARCHIVE else ""
        if not (is_our_cast(text) or is_our_svg(text)):
            raise OSError("it holds something else, which is never overwritten")
    if not os.access(path, os.W_OK):
        raise OSError("it is read-only")


def write(path: str, text: str) -> None:
    if path == STANDARD_OUTPUT:
        streams.write_file_text(text)
        return
    with explained(path):
        if os.path.exists(path) and not os.path.isfile(path):  # a device or a named pipe
            with open(path, "wb") as file:
                file.write(text.encode())
        else:
            target = os.path.realpath(path)
            draft = os.path.join(os.path.dirname(target), f".adventure-{os.urandom(6).hex()}.tmp")
            replace(target, text.encode(), draft)
    streams.tell(f"Wrote {path}.")
