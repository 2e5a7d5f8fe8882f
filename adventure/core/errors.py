"""Faults that the user can put right. The message is all that they will see."""

import os


class Problem(ValueError):
    """A bad file, or something that could not be written."""

    exit_code = 1


class WrongUsage(Problem):
    """Options that make no sense, alone or together."""

    exit_code = 2


def cause(error: OSError) -> str:
    """Why the system refused, as the end of a sentence."""
    if isinstance(error, FileNotFoundError):
        return "there is no such file or folder"
    # On opening a folder, Windows says only that permission is denied.
    is_windows_folder = isinstance(error, PermissionError) and os.path.isdir(error.filename or "")
    if isinstance(error, IsADirectoryError) or is_windows_folder:
        return "it is a folder, not a file"
    why = error.strerror or str(error)
    return why[:1].lower() + why[1:]
