"""Sets of drops, as whole numbers. A *drop* is an item with a place where it could be left.

There is one bit for each item in each place, so `|` and `&` give the union and the intersection of
thousands of drops at once. With a key and a lamp, and the rooms Hall and Den, the bits are:

    lamp in Den    lamp in Hall    key in Den    key in Hall
         8               4              2             1

A set of items is simply the set of all their drops, so the lamp is 8 + 4.
"""

from collections.abc import Iterable

from adventure.house.solver.model.findings import Drop

Drops = int
Items = Drops  # This has each of its items in every place.
NONE: Drops = 0


class DropSets:
    """It makes the sets for some items and places."""

    def __init__(self, items: list[str], places: list[str]) -> None:
        self.items = items
        self.places = places
        self.first_bit = {item: number * len(places) for number, item in enumerate(items)}
        self.place_number = {place: number for number, place in enumerate(places)}
        self.everything = self.of_items(items)

    def of_drop(self, item: str, place: str) -> Drops:
        return 1 << (self.first_bit[item] + self.place_number[place])

    def of_items(self, items: Iterable[str]) -> Items:
        """Any item that is not one of ours is ignored."""
        every_place = (1 << len(self.places)) - 1  # With two places, this is 0b11.
        ours = self.first_bit.keys() & items
        return sum(every_place << self.first_bit[item] for item in ours)

    def members(self, drops: Drops) -> list[Drop]:
        found = []
        for item in self.items:
            if drops & self.of_items([item]):
                found += [(item, one) for one in self.places if drops & self.of_drop(item, one)]
        return found


def without(drops: Drops, others: Drops) -> Drops:
    return drops & ~others
