"""Writing a whole file so that, whatever stops us, it is either the old one or the new one."""

import os
import shutil
from contextlib import suppress
from pathlib import Path


def replace(path: str, data: bytes, draft: str = "", like: str = "") -> None:
    """Write a draft beside the file, and then rename it.

    The new file gets the permissions of the old one, or of the file that it should be `like`.
    """
    folder = os.path.dirname(path) or "."
    like = like or path
    draft = draft or os.path.join(folder, f".adventure-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(like):
                shutil.copystat(like, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    sync_folder(folder)


def sync_folder(folder: str) -> None:
    """A new name is safe from a power cut only once its folder has reached the disk."""
    with suppress(OSError):  # Windows cannot open a folder, and does not need to.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
