"""The page's Open button, which takes a record or a world from the player's own disk."""

import os
from pathlib import Path

from adventure.core.scene import Passage, Span, Tone
from adventure.core.text import harmless
from adventure.house.checker.check import check_world
from adventure.house.checker.report import report_lines
from adventure.house.load.worldfile import read_world
from adventure.screen.entries import Entry
from adventure.storage.files import explained, text_of
from adventure.storage.home import new_save_path
from adventure.storage.record import Record, begins_like_a_record
from adventure.web.address import Address
from adventure.web.menus import BACK, WebMenu

REPORT_TONES: dict[str, Tone] = {"Error": "bad", "Warning": "warning"}


def upload(name: str, data: bytes) -> Record | WebMenu:
    """The file is put in the working folder under its own name, which any message will use."""
    name = os.path.basename(harmless(name)).lstrip("-")  # A dash would make it look like an option.
    with explained(f"Cannot open {name}"):
        Path(name).write_bytes(data)
    if name.lower().endswith(".rec") or begins_like_a_record(text_of(data, name)):
        return copy_to_saves(Record(name))
    return report_on(name)


def copy_to_saves(record: Record) -> Record:
    """Copy a record to the saved games. `restore` first refuses one that is damaged."""
    path = new_save_path(record.restore().rules.game)
    Path(path).write_bytes(record.text.encode())
    return Record(path)


def report_on(path: str) -> WebMenu:
    """What `adventure check` says. A world can be played unless it has mistakes."""
    world, mistakes = read_world(path)
    text = "\n".join(report_lines(world, check_world(world, mistakes)))
    lines = text.replace(",\n  ", ", ").split("\n")  # A browser wraps a walkthrough by itself.
    report = [report_line(line) for line in lines]
    play = [] if mistakes else [Entry("p", "Play", world.title, ["house", "--world", path])]
    return WebMenu(Address("menu", {"page": "check"}), path, {"": [*play, BACK]}, report)


def report_line(line: str) -> Passage:
    first_word = line.split(":")[0]
    return Passage([[Span(line, REPORT_TONES.get(first_word, ""))]])
