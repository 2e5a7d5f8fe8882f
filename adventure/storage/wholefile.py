"""Replacing a file so that a crash leaves either the old one or the new one, and never a mixture.

The new contents go to a draft, which is then renamed. The system renames a file in a single step.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path


def replace(path: str, data: bytes, draft: str = "", like: str = "") -> None:
    """Make the file hold `data`. It keeps its permissions, or takes those of the file `like`."""
    folder = os.path.dirname(path) or "."
    like = like or path
    # Unless the caller names the draft, it gets a random name in the same folder.
    draft = draft or os.path.join(folder, f".adventure-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(like):
                shutil.copystat(like, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # This asks the system to put it on the disk now.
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
