"""The counters of a world file, such as `coins = 0` or `battery = { start = 20, max = 20 }`."""

import re
from collections.abc import Collection

from adventure.core.text import fold, quoted
from adventure.fights.fighters import Fighter
from adventure.house.facts import HP
from adventure.house.load.declarations import check_length
from adventure.house.load.keys import TOP_KEYS
from adventure.house.load.tables import MAX_COUNT, Field
from adventure.house.prose import PLAYER_NAME
from adventure.house.world import Counter

USUAL_MAX = 1_000  # A counter goes up to this, unless it has a max of its own.
COUNTER_NAME = r"[^\W\d][\w' -]{0,99}"  # Examples are "coins" and "hit-points".


def read_counters(field: Field, player: Fighter | None) -> dict[str, Counter]:
    """Read the counters, and declare their names. The player's hp is one of them."""
    given = field.value
    if not isinstance(given, dict):
        field.note("expected a table, such as coins = 0 under [counters].")
        given = {}
    table = field.part(given, "The counters")
    check_length(given, "counters")
    counters = {HP: Counter(player.hp, player.hp)} if player else {}
    for typed, value in given.items():
        name = fold(typed)
        is_top_key = name in TOP_KEYS and isinstance(value, list | dict | str)
        if is_top_key and field.context.format == "TOML":
            table[name].note("in TOML it belongs at the top of the file, above [counters].")
        elif mistake := mistake_in_name(name, counters, has_player=player is not None):
            table[quoted(name)].note(mistake)
        else:
            counters[name] = read_counter(table.part(value, f"Counter {quoted(name)}"))
    for name in counters:
        field.context.add_name("counter", name)
    return counters


def mistake_in_name(name: str, taken: Collection[str], has_player: bool) -> str:
    if has_player and name == HP:
        return "[player] has it already."
    if name in taken:
        return "it is given twice."
    if not re.fullmatch(COUNTER_NAME, name) or name == PLAYER_NAME:
        return 'a name starts with a letter, and is not "player".'
    return ""


def read_counter(field: Field) -> Counter:
    """A counter is given by the number that it starts at, or by a table."""
    is_table = isinstance(field.value, dict)
    table = field.table(Counter._fields) if is_table else field.part({"start": field.value})
    most = table.get("max", USUAL_MAX).number(1, MAX_COUNT)
    start = table.get("start", 0).number(0, MAX_COUNT)
    if start > most:
        example = f"{{ start = {start}, max = {start} }}"
        table["start"].note(f"it is above the max of {most:,}. Write {example}.")
    return Counter(start, most)
