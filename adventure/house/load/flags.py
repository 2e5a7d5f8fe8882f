"""Checking the flags of a world file, once all of it has been read.

Any fact that is about no item, room or counter is a flag, so a misspelt name is read as one too.
"""

import re
from collections.abc import Iterable

from adventure.core.text import quoted
from adventure.house.load.context import Context
from adventure.house.load.parts.facts import cuts_at_signs
from adventure.house.world import Item

# A flag such as "chest open" is kept by an item that has the right key.
KEYS_FOR_FLAGS = {"open": "open = false", "worn": "wearable = true", "on": "switch = true"}


def check_flags(context: Context, items: list[Item]) -> None:
    """A flag that is tested must be set by something."""
    kept = [(item.name, fact.flag) for item in items for fact in item.flags()]
    set_flags = dict.fromkeys(context.set_flags + [flag for _, flag in kept])
    for flag, place in context.tested_flags.items():
        if flag not in set_flags:
            mistake = f"there is no item called {quoted(flag)}, and no rule sets such a flag."
            context.note(place, mistake + advice_on_flag(context, flag, set_flags))
    for owner, flag in kept:
        if context.named("item", flag):  # "tap on" cannot be both a switch's flag and an item.
            mistake = f"{quoted(owner)} keeps a flag of that name, so choose another."
            context.note(f"Item {quoted(flag)}, name", mistake)


def advice_on_flag(context: Context, flag: str, set_flags: Iterable[str]) -> str:
    if counter := would_be_counter(flag):
        return context.guess(counter, context.names["counter"]) or f" {how_to_declare(counter)}"
    name, _, last_word = flag.rpartition(" ")
    if (item := context.named("item", name)) and last_word in KEYS_FOR_FLAGS:
        return f' To have the game keep it, give {quoted(item)} "{KEYS_FOR_FLAGS[last_word]}".'
    return context.guess(flag, [*context.names["item"].values(), *set_flags])


def would_be_counter(flag: str) -> str:
    """If a flag looks like "coins >= 3" or "coins + 1", this is "coins". "door-1" does not."""
    for name, sign, amount in cuts_at_signs(flag):
        if name.strip() and amount[:1].isdigit() and (sign != "-" or name.endswith(" ")):
            return name.strip()
    return ""


def how_to_declare(counter: str) -> str:
    key = counter if re.fullmatch(r"[a-z0-9_-]+", counter) else quoted(counter)
    return f"To count with it, write {key} = 0 under [counters]."
