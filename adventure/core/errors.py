"""Faults that the user can put right. The message is all that they will see."""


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
    if isinstance(error, IsADirectoryError):
        return "it is a folder, not a file"
    return (error.strerror or str(error)).lower()
