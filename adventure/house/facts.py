"""Facts and rules: the one vocabulary in which a world states conditions and effects."""

from typing import Literal, NamedTuple

from adventure.core.rules import Outcome


class Fact(NamedTuple):
    """As a condition it asks whether something is so. As an effect it makes it so."""

    kind: Literal["carried", "here", "lies", "in", "flag"]
    name: str = ""  # of the item or the flag
    room: str = ""  # for "lies" and "in"
    is_so: bool = True  # False after "not"

    @property
    def is_about_item(self) -> bool:
        return self.kind in ("carried", "here", "lies")

    def opposite(self) -> "Fact":
        return self._replace(is_so=not self.is_so)

    def text(self) -> str:
        """As a world file has it."""
        forms = {"here": "{0} here", "lies": "{0} in {1}", "in": "in {1}"}
        return "not " * (not self.is_so) + forms.get(self.kind, "{0}").format(self.name, self.room)


Facts = tuple[Fact, ...]  # all of them


class Passage(NamedTuple):
    """Part of a description, which is told only while its conditions hold."""

    text: str
    when: Facts = ()


Prose = tuple[Passage, ...]


class Rule(NamedTuple):
    number: int  # its place in the file, from 0
    on: tuple[str, ...]  # phrases, in the form that `words.normal` gives
    when: Facts = ()  # "if" in the file
    then: Facts = ()
    say: str = ""
    points: int = 0
    hint: str = ""
    end: Outcome | None = None

    @property
    def only_speaks(self) -> bool:
        return not (self.then or self.points or self.end)


def carried_in(facts: Facts) -> list[str]:
    """The items that these conditions ask the player to carry."""
    return [fact.name for fact in facts if fact.kind == "carried" and fact.is_so]


def is_contradictory(facts: Facts) -> bool:
    so = {fact for fact in facts if fact.is_so}
    rooms = {fact.room for fact in so if fact.kind == "in"}
    held = {fact.name for fact in so if fact.kind == "carried"}
    is_held_and_lies = any(fact.kind in ("here", "lies") and fact.name in held for fact in so)
    return len(rooms) > 1 or is_held_and_lies or any(fact.opposite() in facts for fact in so)
