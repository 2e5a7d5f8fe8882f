"""Rooms that share one name, as in a maze, where every room is called "Twisty Passage".

Everywhere else, a room is simply known by its name, which is a string. So that this works in a maze
too, such a room's name is a special string, which also holds the id that its author gave it:

    first = Namesake("Twisty Passage", id="maze 1")
    second = Namesake("Twisty Passage", id="maze 2")

Both are printed as Twisty Passage, but they are not equal, and so they are two keys in a dict.
"""

from typing import Self


class Namesake(str):
    id: str

    def __new__(cls, name: str, id: str) -> Self:
        """A string cannot change, so it is given its text here and not in `__init__`."""
        namesake = super().__new__(cls, name)
        namesake.id = id
        return namesake

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        """`pickle` and `copy` pass these to `__new__`, to make the object again."""
        return str(self), self.id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Namesake) and self.id == other.id

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.id)


def as_written(room: str) -> str:
    """What a world file has to call a room."""
    return room.id if isinstance(room, Namesake) else room
