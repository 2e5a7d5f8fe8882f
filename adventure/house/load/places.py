"""Where each item and person starts. That can be told only once all of them have been read.

An item does not name its *holder*. Instead a container or a person lists what it holds.
"""

from adventure.core.text import quoted
from adventure.house.load.tables import Entry, Field
from adventure.house.world import Item, Rule

Holders = dict[str, list[str]]  # Each item has those that list it. There should be at most one.


def with_places(items: list[Item], entries: list[Entry], rules: list[Rule]) -> list[Item]:
    """Give each item its holder, and make sure that each one comes into play somehow."""
    effects = [fact for rule in rules for fact in rule.possible_effects]
    brought_in = {fact.item for fact in effects if fact.item and not fact.negated}
    holders: Holders = {}
    for item in items:
        for name in item.contains or ():
            holders.setdefault(name, []).append(item.name)

    placed = []
    for item, (name, table) in zip(items, entries, strict=True):
        if name in holders:
            placed.append(with_holder(item, table, holders))
        elif has_own_place(item, table) or name in brought_in:
            placed.append(item)
        else:
            placed.append(at_first_stop(item, table))
    return placed


def has_own_place(item: Item, table: Field) -> bool:
    return "room" in table or item.carried


def with_holder(item: Item, table: Field, holders: Holders) -> Item:
    holder, *others = holders[item.name]
    if others or has_own_place(item, table):
        table["room"].note(f"it starts with {quoted(holder)}, so it cannot also start elsewhere.")
        return item
    if is_inside_itself(item.name, holders):
        table["contains"].note("it would be inside itself.")
        return item
    return item._replace(holder=holder)


def at_first_stop(item: Item, table: Field) -> Item:
    """Someone who moves about needs no room. Anything else without a place is a mistake."""
    if item.person and (stops := item.person.route + item.person.wanders):
        return item._replace(room=stops[0])
    table["room"].note("the item does not say where it lies, and no rule brings it in.")
    return item


def is_inside_itself(name: str, holders: Holders) -> bool:
    """Go outwards from holder to holder, until there is no more or one comes up again."""
    seen = set()
    outer = name
    while outer in holders and outer not in seen:
        seen.add(outer)
        outer = holders[outer][0]
    return outer == name
