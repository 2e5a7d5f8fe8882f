"""Writing a whole file so that, whatever stops us, it is either the old one or the new one."""

import os
import shutil


def replace(path: str, data: bytes, draft: str) -> None:
    """Write a draft beside the file, and then rename it. The draft must not exist yet."""
    with open(draft, "xb") as file:
        try:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            file.close()
            if os.path.exists(path):
                shutil.copymode(path, draft)
            os.replace(draft, path)
        finally:
            if os.path.lexists(draft):
                os.remove(draft)
