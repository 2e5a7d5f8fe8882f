"""JSON output, for the commands that are not games."""

import json

from adventure.terminal.streams import write_lines


def write_json(value: object) -> None:
    write_lines([json.dumps(value)])
