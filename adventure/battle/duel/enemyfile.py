"""Enemies from a CSV, JSON or TOML file.

A file is cut into *entries*, each with one enemy's keys and values, and then those are checked.
"""

import re
from collections.abc import Iterator
from typing import Any

from adventure.battle.duel.csvtable import Entry, table_entries
from adventure.battle.duel.spellings import FIELDS, enemy_list, fields_in, mean_or_dice
from adventure.core.errors import Problem
from adventure.core.text import MAX_NAME, did_you_mean, listed, quoted, tidy
from adventure.dice import DiceError, Expression, parse
from adventure.fights.fighters import Fighter
from adventure.fights.limits import MAX_HP
from adventure.storage.datafile import is_json, parse_data
from adventure.storage.files import read_text

MAX_ENEMIES = 10_000

# This matches a line that starts as [[enemies]] or [enemies.rat] does.
TOML_HEADING = re.compile(r"^[ \t]*\[(\[[ \t]*enem|enemies\.)", re.IGNORECASE | re.MULTILINE)
WITH_EXPONENT = r"\d(\.\d{1,9})?[eE]\+0?\d"  # This matches 1.5E+06, as a spreadsheet writes it.
# This matches 50, +50, 50.0 and 50,00. It refuses 1,000 and 1.000, which differ between countries.
WHOLE_NUMBER = r"\+?(?P<digits>\d{1,10})([.,]00?)?"

# These help somebody who has left a field out.
MEANINGS = {
    "attack": " It is the damage of a blow, such as 1d6+2.",
    "defense": " It is taken off each blow, unlike an armour class: such as 1d3, or 0.",
    "hp": " It is the hit points, such as 20.",
}


def read_enemies(path: str) -> tuple[Fighter, ...]:
    text = read_text(path)
    is_toml = path.lower().endswith(".toml") or TOML_HEADING.search(text)
    if is_toml or is_json(text, path):
        entries = listed_entries(parse_data(text, path), path)
    else:
        entries = table_entries(text, path)
    enemies = []
    for entry in entries:
        enemies.append(read_enemy(entry))
        if len(enemies) > MAX_ENEMIES:
            raise Problem(f"{path} has too many enemies: the limit is {MAX_ENEMIES:,}.")
    if not enemies:
        raise Problem(f"{path} has no enemies in it.")
    return tuple(enemies)


def listed_entries(data: Any, path: str) -> Iterator[Entry]:
    """The enemies in the data of a JSON or TOML file."""
    enemies = enemy_list(data)
    if enemies is None:
        raise Problem(f'{path} should hold one list of enemies, alone or under the key "enemies".')
    for number, enemy in enumerate(enemies, 1):
        place = f"{path}, enemy {number}"
        if not isinstance(enemy, dict):
            raise Problem(f"{place}: expected a table of {listed(FIELDS)}.")
        yield Entry(place, list(enemy.items()))


def read_enemy(entry: Entry) -> Fighter:
    texts = field_texts(entry)
    for field in FIELDS:
        if not texts.get(field):
            raise Problem(f"{entry.place}, {field}: it is missing.{advice(entry, field)}")
    if len(texts["name"]) > MAX_NAME:
        raise Problem(f"{entry.place}, name: a name has at most {MAX_NAME:,} characters.")
    return Fighter(
        texts["name"],
        read_dice(texts["attack"], f"{entry.place}, attack"),
        read_dice(texts["defense"], f"{entry.place}, defense"),
        read_hp(texts["hp"], f"{entry.place}, hp"),
    )


def field_texts(entry: Entry) -> dict[str, str]:
    """The text of each field that is given. Any other key is ignored, as it may be a note."""
    fields = fields_in(key for key, _ in entry.pairs)
    texts: dict[str, str] = {}
    for key, value in entry.pairs:
        if key not in fields:
            continue
        field = fields[key]
        if isinstance(value, bool | list | dict):
            raise Problem(f"{entry.place}, {field}: expected text or a number.")
        text = "" if value is None else mean_or_dice(field, tidy(str(value)))
        if field in texts and texts[field] != text:
            raise Problem(f"{entry.place}, {field}: it is given twice, with different values.")
        texts[field] = text
    return texts


def advice(entry: Entry, missing_field: str) -> str:
    """Point to a key that looks like a misspelling of the field, or else say what it means."""
    keys = [key for key, _ in entry.pairs]
    understood = fields_in(keys)
    for key in keys:
        if key not in understood and did_you_mean(key, [missing_field]):
            return f" Is {quoted(key)} meant to be {missing_field}?"
    return MEANINGS.get(missing_field, "")


def read_dice(text: str, place: str) -> Expression:
    try:
        return parse(text)
    except DiceError as error:
        raise Problem(f"{place}: {error}") from None


def read_hp(text: str, place: str) -> int:
    if re.fullmatch(WITH_EXPONENT, text):
        text = f"{float(text):.12g}"  # This writes it out in full, as 1500000.
    whole = re.fullmatch(WHOLE_NUMBER, text)
    if not whole or not 1 <= int(whole["digits"]) <= MAX_HP:
        raise Problem(
            f"{place}: {quoted(text)} should be a whole number from 1 to {MAX_HP},"
            " in digits with no separators."
        )
    return int(whole["digits"])
