"""`adventure new`: starting a world of your own."""

import json
import os

import click

from adventure.cli.options import FILE
from adventure.cli.suggestions import suggestion
from adventure.core.errors import Problem
from adventure.house.load.snapshot import as_json
from adventure.house.load.worldfile import BUNDLED, load_world
from adventure.storage.files import bundled, explained, read_text


@click.command("new", epilog="Example: adventure new mill.toml")
@click.argument("file", type=FILE)
def command(file: str) -> None:
    """Write a small world to a new file, for you to make your own."""
    if file.lower() in BUNDLED:
        raise Problem(f"{file} is the name of a built-in world. Try {file}.toml.")
    if os.path.lexists(file):
        raise Problem(f"{file} already exists, and is never overwritten.")
    starter = bundled("house", "worlds", "starter.toml")
    text = read_text(starter)
    if file.lower().endswith(".json"):  # JSON has no comments, so those are lost.
        text = json.dumps(as_json(load_world(starter)), indent=2) + "\n"
    with explained(f"Cannot write {file}"), open(file, "x", encoding="utf-8") as output:
        output.write(text)
    print(f"Wrote {file}. Change it in any text editor.")
    print(f"  To play it:   {suggestion('house --world', file)}")
    print(f"  To check it:  {suggestion('check', file)}")
