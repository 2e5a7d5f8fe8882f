"""Enemies as people and rule books write them, brought to one standard shape.

A *key* is what a file calls one of an enemy's four *fields*, such as "Hit Points" for "hp".
"""

import re
from collections.abc import Iterable
from typing import Any

from adventure.core.text import fold, squeezed
from adventure.dice import DiceError, parse

FIELDS = ("name", "attack", "defense", "hp")
# These two tables have their keys *squeezed*, which means in small letters and with no spaces.
SPELLINGS = {"defence": "defense", "maxhp": "hp"} | {field: field for field in FIELDS}
# A stand-in counts only if no key spells its field. Otherwise it may head somebody's notes.
STAND_INS = {
    **dict.fromkeys(["enemy", "monster", "creature"], "name"),
    **dict.fromkeys(["atk", "damage", "dmg", "attackdice", "attackroll"], "attack"),
    **dict.fromkeys(["def", "defensedice", "defenseroll"], "defense"),
    **dict.fromkeys(["hitpoints", "health", "maxhealth", "healthpoints", "life"], "hp"),
}
LIST_KEYS = ("enemies", "enemy", "monsters")
# This matches "5 (1d6 + 2) piercing damage".
MEAN_AND_DICE = r"(?P<mean>\d{1,10}) ?\((?P<dice>[^()]*\d[^()]*)\)[A-Za-z .]*"


def field_of(key: str) -> str | None:
    """The field that a key can name: "Hit Points" gives "hp", and "notes" gives None."""
    return SPELLINGS.get(squeezed(key)) or STAND_INS.get(squeezed(key))


def fields_in(keys: Iterable[str]) -> dict[str, str]:
    """The field for each key that counts. Of "HP" and "life", only "HP" does."""
    words = {key: squeezed(key) for key in keys}
    fields = {key: SPELLINGS[word] for key, word in words.items() if word in SPELLINGS}
    spelt_out = set(fields.values())
    for key, word in words.items():
        if word in STAND_INS and STAND_INS[word] not in spelt_out:
            fields[key] = STAND_INS[word]
    return fields


def enemy_list(data: Any) -> list[Any] | None:
    """Find the enemies in a JSON or TOML file's data, or return None if that cannot be done."""
    if isinstance(data, list):
        return data
    if not isinstance(data, dict):
        return None
    # They may be under a key: {"enemies": [...]}.
    for list_key in LIST_KEYS:
        values = [value for key, value in data.items() if fold(key) == list_key]
        groups = [value for value in values if isinstance(value, dict | list)]
        if groups:
            return enemy_list(groups[0]) if len(groups) == 1 else None
    # Each may be under its name: {"rat": {...}, "bat": {...}}.
    if data and all(isinstance(enemy, dict) for enemy in data.values()):
        return [with_name(enemy, name) for name, enemy in data.items()]
    # There may be just one: {"name": "rat", "hp": 5, ...}.
    fields = set(fields_in(data).values())
    return [data] if len(fields) > 1 else None


def with_name(enemy: dict[str, Any], name: str) -> dict[str, Any]:
    has_own_name = "name" in fields_in(enemy).values()
    return enemy if has_own_name else enemy | {"name": name}


def mean_or_dice(field: str, text: str) -> str:
    """A rule book gives a mean with its dice, as in 7 (2d6). We take 7 for hp, and else 2d6."""
    match = re.fullmatch(MEAN_AND_DICE, text)
    if field == "name" or not match:
        return text
    try:
        dice = parse(match["dice"])
    except DiceError:
        return text
    true_mean = (dice.min + dice.max) / 2
    if abs(int(match["mean"]) - true_mean) >= 1:
        return text  # The number is not the mean. In 2(1d6), it was probably meant to multiply.
    return match["mean"] if field == "hp" else dice.text
