"""A demo's first line, which is the command that starts its game: "# adventure grid --seed 7".

The line is only read, never run. It is given to the same parser as a typed command, and then the
options that make no sense in a demo are refused.
"""

import os

import click

from adventure.cli.game import Options, game_command
from adventure.core.errors import Problem
from adventure.core.games import GAMES, Game, game_called
from adventure.core.options import refuse_options
from adventure.core.text import listed, quoted
from adventure.scripts.demofile import Demo


def options_in(demo: Demo) -> Options:
    name, *args = demo.args
    if name not in GAMES:
        raise Problem(f"a demo plays {listed(GAMES, 'or')}, not {quoted(name)}.")
    parser = click.Command(name, params=game_command(name).params, add_help_option=False)
    options = parser.make_context(name, args).params
    refuse_unsuitable(game_called(name), options)
    return options | files_beside(demo, game_called(name), options)


def refuse_unsuitable(game: Game, options: Options) -> None:
    refuse_options("to a demo, which never writes a file", save=options["save"], log=options["log"])
    others = {"script": options["script"]}
    if game.printout:  # A flag such as --reveal prints something in place of playing.
        others[game.printout.flag] = options[game.printout.flag]
    refuse_options("to a demo, which plays its own lines", **others)


def files_beside(demo: Demo, game: Game, options: Options) -> Options:
    """A file that a demo names, such as a world, is looked for in the demo's own folder."""
    paths = {}
    for option in game.options:
        path = options[option.name]
        if option.kind == "file" and path is not None and path.lower() not in option.names:
            paths[option.name] = os.path.join(os.path.dirname(demo.path), path.replace("\\", "/"))
    return paths
