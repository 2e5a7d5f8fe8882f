"""Writing a whole file so that, whatever stops us, it is either the old one or the new one."""

import os
import stat


def replace(path: str, data: bytes, draft: str) -> None:
    """Write a draft beside the file, and then rename it. The draft must not exist yet."""
    with open(draft, "xb") as file:
        try:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            file.close()
            if os.path.exists(path):
                copy_mode(path, draft)
            os.replace(draft, path)
        finally:
            if os.path.lexists(draft):
                os.remove(draft)


def copy_mode(source: str, target: str) -> None:
    """As `shutil.copymode`, whose module would add a twentieth to every launch."""
    os.chmod(target, stat.S_IMODE(os.stat(source).st_mode))
