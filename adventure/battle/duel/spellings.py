"""Enemies as people and rule books write them, brought to the one shape that the reader knows."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from adventure.core.text import fold, squeezed
from adventure.dice import DiceError, parse

FIELDS = ("name", "attack", "defense", "hp")
SPELLINGS = {"defence": "defense", "maxhp": "hp"} | {field: field for field in FIELDS}
# These count only if the field has no key of its own. Otherwise they may be somebody's notes.
STAND_INS = {
    **dict.fromkeys(["enemy", "monster", "creature"], "name"),
    **dict.fromkeys(["atk", "damage", "dmg", "attackdice", "attackroll"], "attack"),
    **dict.fromkeys(["def", "defensedice", "defenseroll"], "defense"),
    **dict.fromkeys(["hitpoints", "health", "maxhealth", "healthpoints", "life"], "hp"),
}
LIST_KEYS = ("enemies", "enemy", "monsters")
MEAN_AND_DICE = r"(\d{1,10}) ?\(([^()]*\d[^()]*)\)[A-Za-z .]*"  # 5 (1d6 + 2) piercing damage


def field_of(key: str) -> str | None:
    return SPELLINGS.get(squeezed(key)) or STAND_INS.get(squeezed(key))


def fields_in(keys: Iterable[str]) -> dict[str, str]:
    """The keys that count, each with its field."""
    words = {key: squeezed(key) for key in keys}
    proper = {key: SPELLINGS[word] for key, word in words.items() if word in SPELLINGS}
    others = {key: STAND_INS[word] for key, word in words.items() if word in STAND_INS}
    return proper | {key: field for key, field in others.items() if field not in proper.values()}


def enemy_list(data: Any) -> list[Any] | None:
    """From a list, a table by name or a single enemy, each alone or under a key."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else None
    for list_key in LIST_KEYS:
        lists = [v for k, v in data.items() if fold(k) == list_key and isinstance(v, dict | list)]
        if lists:
            return enemy_list(lists[0]) if len(lists) == 1 else None
    if data and all(isinstance(enemy, dict) for enemy in data.values()):
        return [
            enemy if "name" in fields_in(enemy).values() else enemy | {"name": name}
            for name, enemy in data.items()
        ]
    return [data] if len(set(fields_in(data).values())) > 1 else None


def usual_value(field: str, text: str) -> str:
    """A rule book gives a mean with its dice, as in 7 (2d6). We roll a blow, but not the hp."""
    if field != "name" and (match := re.fullmatch(MEAN_AND_DICE, text)):
        with suppress(DiceError):
            dice = parse(match[2])
            if abs(int(match[1]) - (dice.min + dice.max) / 2) < 1:  # Or 2(1d6) is a product.
                return match[1] if field == "hp" else dice.text
    return text
