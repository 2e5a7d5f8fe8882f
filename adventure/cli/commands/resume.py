"""`adventure resume`: listing the saved games, or going on with one."""

from typing import Any

import click

from adventure.cli.game import play
from adventure.cli.options import PLAY_OPTIONS, SAVED_GAME, flag
from adventure.cli.saves import latest_unfinished, path_for, pick_save, save_table
from adventure.cli.settings import is_from_menu, settings_from
from adventure.cli.suggestions import suggestion
from adventure.cli.tables import print_parts
from adventure.core.errors import Problem, WrongUsage
from adventure.core.rules import Json
from adventure.core.text import harmless
from adventure.storage import saves
from adventure.storage.home import data_folder
from adventure.storage.record import Record
from adventure.terminal.streams import write_json, write_lines


@click.command(
    "resume",
    params=[SAVED_GAME, flag("--list", "List the automatic saves, newest first."), *PLAY_OPTIONS],
    epilog="Example: adventure resume monday.rec",
)
def command(file: str | None, **options: Any) -> str | None:
    """Go on with a saved game. With no file, the latest unfinished one."""
    settings = settings_from(options)
    if options["list"]:
        if file is not None:
            raise WrongUsage("Give either a file or --list.")
        settings.refuse("with --list", "script", "log", "delay")
        list_saves(settings.json)
        return None

    path = chosen_path(file)
    if path is None:  # The player has backed out of the list.
        return "menu"
    record = Record(path)
    session = record.restore(debrief=not settings.no_debrief)
    if session.outcome and not settings.is_interactive:  # At a keyboard, an ending can be undone.
        watch = suggestion("replay", path)
        raise Problem(f"{path} is a finished game ({session.outcome}). To watch it: {watch}")
    return play(session, settings, record)


def chosen_path(file: str | None) -> str | None:
    if file is not None:
        return path_for(file)
    if is_from_menu():
        return pick_save("Resume", only_unfinished=True)
    return latest_unfinished()


def list_saves(json: bool) -> None:
    found = saves.newest_first()
    if json:
        write_json([save_report(save) for save in found])
    elif found:
        print_parts([save_table(enumerate(found, 1))])
        write_lines(["Give a number to resume or replay, as in: adventure replay 1"])
    else:
        write_lines([harmless(f"There are no saved games in {data_folder()} yet.")])


def save_report(save: saves.Save) -> Json:
    report: Json = {"file": save.path, "game": save.game}
    if game := save.summary:
        report.update(rules=game.rules, turn=game.turn, score=game.score, outcome=game.outcome)
    else:
        report.update(rules=None, turn=None, score=None, outcome="damaged", problem=save.problem)
    return report
