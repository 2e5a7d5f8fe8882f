"""What a game can be started with: its own options, and the seed that every game has.

The command line checks the types of its values. A Python program can pass anything at all, so its
values are checked here. `text`, `path`, `flag` and `whole_number` each check one type.
"""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from adventure.core.errors import WrongUsage
from adventure.core.text import did_you_mean, listed, quoted

SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # No two of these look alike.
SEED_LENGTH = 6  # A seed should be short enough to read out.


class Option(NamedTuple):
    """An option called level is `--level` on the command line, and `level=` in Python."""

    name: str
    kind: Literal["text", "dice", "file", "flag", "number"]
    help: str
    names: Sequence[str] = ()  # The choices for text, or the names of the built-in files.


def checked(game: str, given: Mapping[str, Any], options: Sequence[Option]) -> dict[str, Any]:
    """Check each value that was given. Those that are None are left out, to take their defaults."""
    kinds = {option.name: option.kind for option in options}
    for name in given:
        if name not in kinds:
            advice = did_you_mean(name, kinds) or f" It has {listed([*kinds, 'seed', 'name'])}."
            raise WrongUsage(f"The {game} has no option {quoted(name)}.{advice}")

    checks = {"text": text, "dice": text, "file": path, "flag": flag, "number": whole_number}
    values = {}
    for name, value in given.items():
        if value is not None:
            check = checks[kinds[name]]
            values[name] = check(name, value)
    return values


def wrong_type(name: str, value: object, wanted: str) -> WrongUsage:
    return WrongUsage(f"{name} must be {wanted}, not {type(value).__name__} {quoted(value)}.")


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, value, "text")
    return value


def path(name: str, value: object) -> str:
    if not isinstance(value, str | bytes | os.PathLike):
        raise wrong_type(name, value, "the path of a file")
    return os.fsdecode(value)


def flag(name: str, value: object) -> bool:
    """1 and 0 count too, and so do the booleans of libraries such as NumPy."""
    if isinstance(value, str) or str(value) not in ("True", "False", "1", "0"):
        raise wrong_type(name, value, "True or False")
    return bool(value)


def whole_number(name: str, value: Any) -> int:
    """3.0 counts as 3, but 3.5 and "3" are refused."""
    with suppress(TypeError, ValueError, OverflowError):
        if int(value) == value:
            return int(value)
    raise wrong_type(name, value, "a whole number")


def refuse_options(where: str, **options: object) -> None:
    """Refuse any of these that was given. `where` ends the message, as in "without --rules"."""
    for name, value in options.items():
        if was_given(value):
            raise WrongUsage(f"--{name} does not apply {where}.")


def was_given(value: object) -> bool:
    """An option that was left out is None, or False if it is a flag. But 0 is a value."""
    return value is not None and value is not False


def chosen_seed(seed: str | None, daily: bool) -> str | None:
    """The player's own seed, or today's date, or None if they have asked for neither."""
    if daily and seed is not None:
        raise WrongUsage("Choose either --seed or --daily.")
    return time.strftime("%Y-%m-%d") if daily else seed


def fresh_seed() -> str:
    return "".join(SEED_LETTERS[byte % len(SEED_LETTERS)] for byte in os.urandom(SEED_LENGTH))
