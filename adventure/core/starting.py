"""Starting a game: by its name and options, or again after it has ended."""

from collections.abc import Callable
from functools import partial
from typing import Any

from adventure.core import options
from adventure.core.games import Game, game_called
from adventure.core.options import fresh_seed
from adventure.core.rules import Rules
from adventure.core.session import Session, tidy_name
from adventure.core.text import harmless


def new_session(
    game: str, seed: object = None, name: object = None, debrief: object = True, **given: Any
) -> Session[Any]:
    """Start a game with the options given. `debrief` asks for a lesson at its end."""
    player = tidy_name(options.text("name", name or ""))
    entry = game_called(game)
    deal = partial(entry.new_rules, **options.checked(game, given, entry.options))
    if seed is None:
        seed_text, rules = good_deal(entry, deal)
    else:
        seed_text = harmless(str(seed))
        rules = deal(seed_text)
    return Session(rules, seed_text, player, options.flag("debrief", debrief))


def another_session(old: Session[Any], same_seed: bool) -> Session[Any]:
    """The same kind of game from its start, for the same player."""
    if same_seed:
        seed = old.seed
        rules = old.rules
    else:
        game = game_called(old.rules.game)
        seed, rules = good_deal(game, partial(game.deal_again, old.rules))
    session = Session(rules, seed, old.player, old.debrief)
    session.skip_question()
    return session


def good_deal(game: Game, deal: Callable[[str], Rules[Any]]) -> tuple[str, Rules[Any]]:
    """Try fresh seeds until `deal` makes a set-up, such as a board, that is not dull."""
    while True:
        seed = fresh_seed()
        rules = deal(seed)
        if not game.is_dull(rules):
            return seed, rules
