"""Enemies from a CSV, JSON or TOML file."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from adventure.battle.duel.spellings import FIELDS, enemy_list, field_of, fields_in, usual_value
from adventure.battle.fighters import Fighter
from adventure.core.errors import Problem
from adventure.core.text import MAX_NAME, did_you_mean, listed, quoted, tidy
from adventure.dice import DiceError, Expression, parse
from adventure.storage.datafile import is_json, parse_data
from adventure.storage.files import read_text

MAX_HP = 1_000_000_000
MAX_ENEMIES = 10_000
TOML_HEADING = r"(?im)^[ \t]*\[(\[[ \t]*enem|enemies\.)"
MEANINGS = {
    "name": "",
    "attack": " It is the damage of a blow, such as 1d6+2.",
    "defense": " It is taken off each blow, unlike an armour class: such as 1d3, or 0.",
    "hp": " It is the hit points, such as 20.",
}

Row = tuple[str, Iterable[tuple[str, Any]]]  # Where it stands, and its keys and values.


def read_enemies(path: str) -> tuple[Fighter, ...]:
    text = read_text(path)
    is_toml = path.lower().endswith(".toml") or re.search(TOML_HEADING, text)
    if is_toml or is_json(text, path):
        rows = listed_rows(parse_data(text, path), path)
    else:
        rows = table_rows(text, path)
    enemies = []
    for place, pairs in rows:
        enemies.append(read_enemy(f"{path}, {place}", pairs))
        if len(enemies) > MAX_ENEMIES:
            raise Problem(f"{path} has too many enemies: the limit is {MAX_ENEMIES:,}.")
    if not enemies:
        raise Problem(f"{path} has no enemies in it.")
    return tuple(enemies)


def listed_rows(data: Any, path: str) -> Iterator[Row]:
    if (enemies := enemy_list(data)) is None:
        raise Problem(f'{path} should hold one list of enemies, alone or under the key "enemies".')
    for number, enemy in enumerate(enemies, 1):
        if not isinstance(enemy, dict):
            raise Problem(f"{path}, enemy {number}: expected a table of {listed(FIELDS)}.")
        yield f"enemy {number}", enemy.items()


def table_rows(text: str, path: str) -> Iterator[Row]:
    delimiter, known = find_header(text)
    if known < 2:  # Two will do: a misspelt third is then reported by name.
        raise Problem(f"{path} has no header row with the columns {listed(FIELDS)}.")
    # Strict, or a quote left open would swallow the rows after it. But spaces may follow a quote.
    in_quotes = rf'(?:^|(?<=[{delimiter}])) *+"[^"]*+(?:""[^"]*+)*"'
    text = re.sub(rf"(?m)({in_quotes}) *+(?=[{delimiter}]|$)", r"\1", text)
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    header: list[str] = []
    place = "row 1"
    try:
        for cells in rows:
            if fields_among(cells) >= known:
                header = cells
            elif header and not is_filler(cells):
                if any(map(str.strip, cells[len(header) :])):
                    raise Problem(f"{path}, {place}: there are more cells than the header has.")
                yield place, zip(header, cells + [""] * len(header), strict=False)
            place = f"row {rows.line_num + 1}"
    except csv.Error as error:
        if "field limit" in str(error):
            limit = csv.field_size_limit()
            raise Problem(f"{path}, {place}: a cell is too long: the limit is {limit:,}.") from None
        raise Problem(
            f"{path}, {place}: a quotation mark is not closed properly ({error})."
        ) from None


def fields_among(cells: list[str]) -> int:
    return len({field_of(cell) for cell in cells} - {None})


def is_filler(cells: list[str]) -> bool:
    """An empty row, a rule under the header, a Markdown fence, or a comment."""
    filled = [cell.strip() for cell in cells if cell.strip(" \t\xa0-:=`")]
    return not filled or (filled[0].startswith("# " if filled[1:] else "#") and not filled[3:])


def find_header(text: str) -> tuple[str, int]:
    """The delimiter that finds the most fields in any early line, and how many it finds."""
    lines = [line[:10_000].replace('"', "") for line in text.split("\n", 100)[:100]]
    counts = {d: max(fields_among(line.split(d)) for line in lines) for d in ",;\t|"}
    return max(counts.items(), key=lambda pair: pair[1])


def read_enemy(place: str, pairs: Iterable[tuple[str, Any]]) -> Fighter:
    values: dict[str, str] = {}
    pairs = list(pairs)
    fields = fields_in(key for key, _ in pairs)
    others = [key for key, _ in pairs if key not in fields]  # They may be notes.
    for field, value in ((fields[key], value) for key, value in pairs if key in fields):
        if isinstance(value, bool | list | dict):
            raise Problem(f"{place}, {field}: expected text or a number.")
        text = "" if value is None else usual_value(field, tidy(str(value)))
        if values.setdefault(field, text) != text:
            raise Problem(f"{place}, {field}: it is given twice, with different values.")
    for field in FIELDS:
        if not values.get(field):
            slip = next((key for key in others if did_you_mean(key, [field])), None)
            guess = f" Is {quoted(slip)} meant to be {field}?" if slip else MEANINGS[field]
            raise Problem(f"{place}, {field}: it is missing.{guess}")
    if len(values["name"]) > MAX_NAME:
        raise Problem(f"{place}, name: a name has at most {MAX_NAME:,} characters.")
    attack, defense = (read_dice(values[field], f"{place}, {field}") for field in FIELDS[1:3])
    return Fighter(values["name"], attack, defense, read_hp(values["hp"], f"{place}, hp"))


def read_dice(text: str, place: str) -> Expression:
    try:
        return parse(text)
    except DiceError as error:
        raise Problem(f"{place}: {error}") from None


def read_hp(text: str, place: str) -> int:
    if re.fullmatch(r"\d(\.\d{1,9})?[eE]\+0?\d", text):  # A spreadsheet writes 1.5E+06.
        text = f"{float(text):.12g}"
    # 50.0 and 50,00 are fifty everywhere. 1,000 and 1.000 depend on the country.
    whole = re.fullmatch(r"\+?(\d{1,10})([.,]00?)?", text)
    if not whole or not 1 <= int(whole[1]) <= MAX_HP:
        raise Problem(
            f"{place}: {quoted(text)} should be a whole number from 1 to {MAX_HP},"
            " in digits with no separators."
        )
    return int(whole[1])
