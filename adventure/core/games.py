"""The games by name. This is the one place that imports by name, so that only what is used loads.

A game is a folder. Only its `setup` is required:

    setup     `OPTIONS`, `new_rules(seed, **options)` and `restore(description)`; and
              `deal_again(rules, seed)` if the seed decides the set-up
    adviser   `make(rules)` gives its hints and lessons
    plain     `make(rules)` gives its prompt, and its layout in plain output
    screen    `make(session)` gives its look on the screen
"""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from adventure.core.errors import WrongUsage
from adventure.core.options import checked
from adventure.core.rules import Json, Rules
from adventure.core.text import listed, quoted

GAMES = {"grid": "adventure.grid", "battle": "adventure.battle", "house": "adventure.house"}
MOVED = {
    ("grid", "adviser"): "fair.adviser",
    ("battle", "adviser"): "coach.adviser",
    ("battle", "plain"): "duel.plain",
    ("house", "screen"): "view",
}


def new_rules(game: str, seed: str, options: Json) -> Rules[Any]:
    if not isinstance(game, str) or game not in GAMES:
        raise WrongUsage(f"There is no game called {quoted(game)}. Try {listed(GAMES, 'or')}.")
    setup = import_module(f"{GAMES[game]}.game")
    rules: Rules[Any] = setup.new_rules(seed, **checked(game, options, setup.OPTIONS))
    return rules


def restore(game: str, description: Json) -> Rules[Any]:
    rules: Rules[Any] = import_module(f"{GAMES[game]}.game").restore(description)
    return rules


def dealt_again(rules: Rules[Any], seed: str) -> Rules[Any]:
    """The same set-up for another seed. Only a game that deals its set-up has work to do."""
    deal = getattr(import_module(f"{GAMES[rules.game]}.game"), "deal_again", None)
    return deal(rules, seed) if deal else rules


def part(game: str, name: str, subject: object) -> Any:
    """A game's adviser or one of its views, or None if it has none of its own."""
    module = optional_module(f"{GAMES[game]}.{MOVED.get((game, name), name)}")
    return module and module.make(subject)


@cache
def optional_module(name: str) -> ModuleType | None:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:  # the module is there, but something that it needs is not
            raise
        return None
