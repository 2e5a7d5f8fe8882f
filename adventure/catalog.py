"""The games by name. Each is imported only when it is played.

A game's `setup` module has `new_game(seed, player, **options)` and
`restore(description, seed, player)`.
"""

from importlib import import_module
from typing import Any

from adventure.dice.source import fresh_seed
from adventure.errors import WrongUsage
from adventure.game import Game, Json
from adventure.text import harmless, listed, quoted

GAMES = {name: f"adventure.{name}.setup" for name in ("grid", "battle", "house")}


def new_game(game: str, seed: object = None, name: str | None = None, **options: Any) -> Game[Any]:
    if game not in GAMES:
        raise WrongUsage(f"There is no game called {quoted(game)}. Try {listed(GAMES, 'or')}.")
    seed = fresh_seed() if seed is None else harmless(str(seed))
    player = harmless(name or "").strip()
    started: Game[Any] = import_module(GAMES[game]).new_game(seed, player, **options)
    return started


def restore(game: str, description: Json, seed: str, player: str) -> Game[Any]:
    restored: Game[Any] = import_module(GAMES[game]).restore(description, seed, player)
    return restored
