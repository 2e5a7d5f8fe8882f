"""`adventure publish`: writing a world, or all the games, as a web page that Pyodide runs."""

import click

from adventure.cli.options import FILE
from adventure.core.errors import Problem, WrongUsage
from adventure.core.starting import new_session
from adventure.core.text import counted
from adventure.export.files import STANDARD_OUTPUT, check_replaceable, write
from adventure.house.checker.check import check_world
from adventure.house.load.worldfile import read_world
from adventure.house.rules import House
from adventure.terminal.progress import sign_of_life
from adventure.terminal.streams import tell
from adventure.web.page import is_our_page, page_for
from adventure.web.runtime import BESIDE, CDN, copy_runtime


@click.command(
    "publish",
    params=[
        click.Argument(["world"], type=FILE, required=False),
        click.Option(["--to"], type=FILE, metavar="FILE", required=True, help="The page to write."),
        click.Option(
            ["--runtime"],
            type=FILE,
            metavar="FOLDER",
            help="Put this copy of Pyodide beside the page, which then needs no other host.",
        ),
    ],
    epilog="Example: adventure publish shed.toml --to shed.html",
)
def command(world: str | None, to: str, runtime: str | None) -> None:
    """Write a world as one web page. With no world, all the games."""
    if runtime is not None and to == STANDARD_OUTPUT:
        raise WrongUsage("--runtime needs a file to put its copy beside.")
    check_replaceable(to, is_our_page)
    house = None if world is None else checked_house(world)
    if runtime is not None:
        tell(f"Pyodide is in {copy_runtime(runtime, to)}. Keep that folder beside the page.")
    pyodide_address = CDN if runtime is None else BESIDE
    write(to, page_for(house, pyodide_address))


def checked_house(source: str) -> House:
    """The rules of the house game in this world. A world that has an error is refused."""
    with sign_of_life("Checking the world..."):
        errors = check_world(*read_world(source), quick=True).errors
    if errors:
        heading = f"{source} has {counted(len(errors), 'error')}, so it is not published:"
        raise Problem("\n  ".join([heading, *errors]))
    house = new_session("house", world=source).rules
    assert isinstance(house, House)
    return house
