"""Pyodide, which is Python for a browser: its one version, where it is, and copying it."""

import os

from adventure.core.errors import Problem
from adventure.storage.files import MAX_ARCHIVE, explained, read_bytes
from adventure.storage.wholefile import replace

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
BESIDE = f"pyodide-{VERSION}/"  # A copy goes into this folder, beside the page.
LOADER = "pyodide.mjs"
FILES = (LOADER, "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
HOW_TO_GET_IT = f"To get it: npm install pyodide@{VERSION}, then --runtime node_modules/pyodide"


def read_runtime(folder: str) -> dict[str, bytes]:
    for name in FILES:
        if not os.path.isfile(os.path.join(folder, name)):
            raise Problem(f"{folder} does not hold Pyodide: it has no {name}.\n{HOW_TO_GET_IT}")
    files = {name: read_bytes(os.path.join(folder, name), MAX_ARCHIVE) for name in FILES}
    if f'"{VERSION}"'.encode() not in files[LOADER]:
        raise Problem(f"{folder} holds another Pyodide than {VERSION}.\n{HOW_TO_GET_IT}")
    return files


def copy_runtime(source: str, page: str) -> str:
    """Copy Pyodide beside a page, and return its folder. Pages share it, so old files stay."""
    folder = os.path.join(os.path.dirname(page), BESIDE)
    files = {os.path.join(folder, name): data for name, data in read_runtime(source).items()}
    for path, data in files.items():
        if os.path.lexists(path) and read_bytes(path, MAX_ARCHIVE) != data:
            raise Problem(f"{path} holds something else, which is never overwritten.")
    with explained(f"Cannot write {folder}"):
        if not os.path.isdir(folder):
            os.mkdir(folder)
        for path, data in files.items():
            if not os.path.lexists(path):
                replace(path, data)
    return folder
