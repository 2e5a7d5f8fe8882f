"""Telling a player what they can do with a record."""

import os

from adventure.core.errors import Problem
from adventure.storage.record import Record
from adventure.terminal.system import for_the_shell


def suggestion(command: str, path: str | None) -> str:
    """A command that works when it is pasted."""
    if path is None:
        return f"adventure {command}"
    if path.startswith("-"):  # It would be taken for an option.
        path = os.path.join(".", path)
    return f"adventure {command} {for_the_shell(path)}"


def already_exists(path: str) -> Problem:
    return Problem(f"{path} already exists, and is never overwritten. {advice_on(path)}")


def advice_on(path: str) -> str:
    try:
        game = Record(path).restore() if os.path.isfile(path) else None
    except Problem:
        game = None
    if game is None:
        return "Choose another name."
    if game.outcome:
        return f"To watch that game: {suggestion('replay', path)}"
    return f"To go on with that game: {suggestion('resume', path)}"
