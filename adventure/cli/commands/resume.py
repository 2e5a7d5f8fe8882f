"""The command that lists saved games, and goes on with one."""

from typing import Any

import click

from adventure.cli import saves as choosing
from adventure.cli.keeper import suggestion
from adventure.cli.options import FILE, PlayOptions, is_from_menu, play_options
from adventure.cli.play import play
from adventure.cli.tables import print_parts
from adventure.core.errors import Problem, WrongUsage
from adventure.core.options import refuse_options
from adventure.core.rules import Json
from adventure.core.text import harmless
from adventure.storage import saves
from adventure.storage.home import data_folder
from adventure.storage.record import Record
from adventure.terminal.streams import write_json, write_lines


@click.command("resume", epilog="Example: adventure resume monday.rec")
@click.argument("file", type=FILE, required=False, metavar="[FILE|NUMBER]")
@click.option("--list", "list_", is_flag=True, help="List the automatic saves, newest first.")
@play_options
def command(file: str | None, list_: bool, **options: Any) -> str | None:
    """Go on with a saved game. With no file, the latest unfinished one."""
    how = PlayOptions(**options)
    if list_:
        if file is not None:
            raise WrongUsage("Give either a file or --list.")
        refuse_options("with --list", script=how.script, log=how.log, delay=how.delay)
        list_saves(how.json)
        return None
    if file is not None:
        file = choosing.named(file)
    elif not is_from_menu():
        file = choosing.latest_unfinished()
    elif not (file := choosing.picked("Resume", prefer_unfinished=True)):
        return "menu"

    record = Record(file)
    session = record.restore(not how.no_debrief)
    if session.outcome and not how.is_interactive:  # At a keyboard, an ending can be undone.
        watch = suggestion("replay", file)
        raise Problem(f"{file} is a finished game ({session.outcome}). To watch it: {watch}")
    return play(session, how, record)


def list_saves(json: bool) -> None:
    found = saves.newest_first()
    if json:
        write_json([save_report(save) for save in found])
    elif found:
        print_parts([choosing.save_table(found)])
        write_lines(["Give a number to resume or replay, as in: adventure replay 1"])
    else:
        write_lines([harmless(f"There are no saved games in {data_folder()} yet.")])


def save_report(save: saves.Save) -> Json:
    report = {"file": save.path, "game": save.game}
    if not save.summary:
        unknown = dict.fromkeys(("rules", "turn", "score"))
        return report | unknown | {"outcome": "damaged", "problem": save.problem}
    _, rules, _, turn, score, outcome, _ = save.summary
    return report | {"rules": rules, "turn": turn, "score": score, "outcome": outcome}
