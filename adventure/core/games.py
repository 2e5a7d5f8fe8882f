"""The table of games. A new game is one folder, and one line here.

Each folder has a module called `game`, which holds a `Game` called GAME. It is imported by name,
so that playing one game does not load the others.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from adventure.core.adviser import Adviser
from adventure.core.errors import WrongUsage
from adventure.core.options import Option
from adventure.core.rules import Json, Rules
from adventure.core.scene import Passage, Scene
from adventure.core.text import listed, quoted
from adventure.core.views import PlainView, Sight, in_tone, messages

GAMES = {
    "grid": "adventure.grid.game",
    "battle": "adventure.battle.game",
    "house": "adventure.house.game",
}


class Printout(NamedTuple):
    """A flag that prints something about the set-up, in place of playing."""

    flag: str
    help: str
    lines: Callable[[Any], Sequence[str]]  # It is given the rules.
    ignores: Sequence[str] = ()  # The options with these names make no difference to it.


class Game(NamedTuple):
    """All that the rest of the package knows about a game. Only the first three are required."""

    about: str  # This describes the game in the help.
    new_rules: Callable[..., Rules[Any]]  # It is given a seed, and any options by name.
    restore: Callable[[Json], Rules[Any]]  # It reads what `Rules.describe` wrote.
    options: Sequence[Option] = ()
    example: str = ""  # Some options, for the end of --help.
    printout: Printout | None = None

    # In some games the seed decides the set-up, such as the board. Given the rules, these two make
    # the same kind from another seed, and say whether a set-up is too dull to be worth playing.
    deal_again: Callable[[Any, str], Rules[Any]] = lambda rules, seed: rules
    is_dull: Callable[[Any], bool] = lambda rules: False

    # The first two of these are given the rules.
    adviser: Callable[[Any], Adviser[Any]] = lambda rules: Adviser()
    plain: Callable[[Any], PlainView[Any]] = PlainView
    view: Callable[[Sight[Any]], Scene] | None = None  # With none, the screen shows plain output.


def game_called(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise WrongUsage(f"There is no game called {quoted(name)}. Try {listed(GAMES, 'or')}.")
    game: Game = import_module(GAMES[name]).GAME
    return game


def plain_view(rules: Rules[Any]) -> PlainView[Any]:
    return game_called(rules.game).plain(rules)


def plain_scene(sight: Sight[Any]) -> Scene:
    """The view of a game that has none of its own: its plain output, as a story."""
    plain = plain_view(sight.rules)
    reply = sight.reply
    lines = messages(reply)
    if plain.is_drawn(reply):
        lines = [*in_tone(plain.above(reply)), *lines, *in_tone(plain.below(reply))]
    return Scene(story=[Passage(lines)], wants_line=True)
