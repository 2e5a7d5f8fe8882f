"""What follows the # in the page's address. It says what a command line would say.

These two start the same game:

    adventure grid --rules fair --seed 7
    page.html#grid?rules=fair&seed=7
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from adventure.core.games import game_called
from adventure.core.options import checked, chosen_seed

YES_OR_NO = {"": True, "yes": True, "no": False}  # A flag needs no value.


class Address(NamedTuple):
    place: str  # This is a game, or "menu", "resume" or "stats".
    options: Mapping[str, str] = {}

    @property
    def text(self) -> str:
        """The options are sorted, so that one game has one address."""
        query = urlencode(sorted(self.options.items()))
        return f"{self.place}?{query}" if query else self.place


def read_address(text: str) -> Address:
    place, _, query = text.partition("?")
    return with_todays_seed(Address(place, dict(parse_qsl(query, keep_blank_values=True))))


def address_for(args: Sequence[str]) -> Address:
    """Turn the command behind one of the menu's entries into an address."""
    place, *words = args
    options = {}
    name = "file"  # Only `resume` has a value that follows no option.
    for word in words:
        if word.startswith("--"):
            name = word.removeprefix("--")
            options[name] = ""
        else:
            options[name] = word
    return with_todays_seed(Address(place, options))


def as_in_an_address(message: str) -> str:
    """A message that speaks of `--rules fair` should here speak of `rules=fair`."""
    message = re.sub(r"--rules (\w+)", r"rules=\1", message)
    return re.sub(r"--(\w+)", r'"\1"', message)  # Any other option, like --seed, becomes "seed".


def with_todays_seed(address: Address) -> Address:
    """Turn "daily" into today's seed, so that a reload after midnight finds the same game."""
    options = dict(address.options)
    is_daily = options.pop("daily", "no") != "no"
    if seed := chosen_seed(options.get("seed"), is_daily):
        options["seed"] = seed
    return Address(address.place, options)


def game_options(address: Address) -> dict[str, Any]:
    """The game's own options, with their types. A bad value stays text, and so is refused."""
    known = game_called(address.place).options
    options: dict[str, Any] = dict(address.options)
    options.pop("seed", None)  # These two belong to every game.
    options.pop("name", None)
    for option in known:
        value = options.get(option.name)
        if value is not None and option.kind == "flag":
            options[option.name] = YES_OR_NO.get(value, value)
        elif value is not None and option.kind == "number":
            with suppress(ValueError):
                options[option.name] = int(value)
    return checked(address.place, options, known)
