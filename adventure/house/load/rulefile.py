"""Reading the facts, descriptions and rules of a world file."""

import re
from typing import Any, cast

from adventure.core.rules import Json, Outcome
from adventure.core.text import MAX_NAME, fold, quoted
from adventure.house.facts import HERE, IN_HAND, SET, Fact, Facts, carried, player_in
from adventure.house.load.tables import TableReader, as_list, is_blank, name_of
from adventure.house.names import COMMON, normal
from adventure.house.world import Passage, Prose, Rule

RULE_KEYS = ("on", "if", "then", "say", "points", "hint", "end")
MAX_POINTS = 1_000_000
POINTS = r"[0-9]{1,7}(\.0*)?"  # Examples are "5" and "5.0".
LONGEST_FACT = 3 * MAX_NAME  # This leaves room for two names, and the words between them.


class RuleReader(TableReader):
    def __init__(self, format: str) -> None:
        super().__init__(format)
        # Each flag that is tested has the place and the key of its first test.
        self.tested: dict[str, tuple[str, str]] = {}
        self.set_flags: dict[str, None] = {}  # This is a set that keeps its order.

    def rule(self, number: int, data: Any) -> Rule:
        pairs = data.items() if isinstance(data, dict) else ()
        typed: Any = next((value for key, value in pairs if fold(key) == "on"), [])
        on = tuple(normal(name_of(phrase)) for phrase in as_list(typed))
        place = Rule(number, on).label
        table = self.table(data, place, RULE_KEYS)
        if not on or not all(0 < len(phrase) <= MAX_NAME for phrase in on):
            self.note(place, "on", 'expected what the player types, such as "open box", or a list.')
        for phrase in on:
            if phrase in COMMON:
                self.note(place, "on", f"{quoted(phrase)} is the game's own command.")
        points, end = str(table.get("points", 0)).strip(), fold(str(table.get("end", "")))
        if not re.fullmatch(POINTS, points) or float(points) > MAX_POINTS:
            self.note(place, "points", f"expected a whole number from 0 to {MAX_POINTS:,}.")
            points = "0"
        if end not in ("", "won", "lost"):
            self.note(place, "end", 'expected "won" or "lost".')
        say, hint = (self.text(table, key, place) for key in ("say", "hint"))
        when, then = self.conditions(table, "if", place), self.effects(table, place)
        outcome = cast(Outcome | None, end or None)
        return Rule(number, on, when, then, say, int(float(points)), hint, outcome)

    def conditions(self, table: Json, key: str, place: str) -> Facts:
        facts = self.facts(table, key, place)
        for fact in facts:
            if fact.flag:
                self.tested.setdefault(fact.flag, (place, key))
        return facts

    def effects(self, table: Json, place: str) -> Facts:
        facts = self.facts(table, "then", place)
        for fact in facts:
            if fact.flag and not fact.negated:
                self.set_flags[fact.flag] = None
            elif fact.negated and fact.value not in (SET, IN_HAND):
                why = 'In an effect, "not" clears a flag or puts an item out of play.'
                self.note(place, "then", f"{quoted(fact.text())} does not say where to. {why}")
        return facts

    def facts(self, table: Json, key: str, place: str) -> Facts:
        texts = [name_of(value) for value in as_list(table.get(key, [])) if not is_blank(value)]
        if not all(0 < len(text) <= LONGEST_FACT for text in texts):
            self.note(place, key, "expected a fact in quotes, or a list of them.")
            return ()
        return tuple(filter(None, (self.fact(text, place, key) for text in texts)))

    def fact(self, text: str, place: str, key: str) -> Fact | None:
        if text.lower().startswith("not ") and not self.named("item", text):
            fact = self.plain_fact(text[len("not ") :], place, key)
            return fact and fact.opposite()
        return self.plain_fact(text, place, key)

    def plain_fact(self, text: str, place: str, key: str) -> Fact | None:
        """An item's exact name comes first, since it may be "ship in a bottle"."""
        if item := self.named("item", text):
            return carried(item)
        half_known = []
        for before, after in cuts_at_in(text):
            item, room = self.named("item", before), self.named("room", after)
            if item and room:
                return Fact(item, room)
            if item or room:
                half_known.append((before, after))
        subject, _, last_word = text.rpartition(" ")
        is_about_here = subject and last_word.lower() == "here"
        if is_about_here and (item := self.named("item", subject)):
            return Fact(item, HERE)
        if text.lower().startswith("in "):
            room = self.reference(text[len("in ") :], "room", place, key)
            return player_in(room) if room else None

        # Whatever else looks like one of those has a wrong name in it.
        if is_about_here:
            self.reference(subject, "item", place, key)
        elif half_known:
            before, after = half_known[0]
            self.reference(before, "item", place, key)
            self.reference(after, "room", place, key)
        elif text.lower().startswith("not "):
            self.note(place, key, 'write "not" only once.')
        else:
            return Fact(normal(text), SET)
        return None

    def prose(self, table: Json, key: str, place: str) -> Prose:
        """A description: one text, or a list of texts and of tables with "if" and "say"."""
        passages = []
        for part in as_list(table.get(key, [])):
            if isinstance(part, dict):
                inner = f"{place}, {key}"
                part = self.table(part, inner, ("if", "say"))
                when = self.conditions(part, "if", inner)
                passages.append(Passage(self.text(part, "say", inner), when))
            else:
                passages.append(Passage(self.text({key: part}, key, place)))
        return tuple(passage for passage in passages if passage.text)

    def check_flags(self) -> None:
        """A fact that is no item's name is a flag, so this is where a misspelt item shows."""
        for flag, (place, key) in self.tested.items():
            if flag not in self.set_flags:
                guess = self.guess(flag, [*self.names["item"].values(), *self.set_flags])
                what = f"there is no item called {quoted(flag)}, and no rule sets such a flag."
                self.note(place, key, what + guess)


def cuts_at_in(text: str) -> list[tuple[str, str]]:
    """Each way to cut a text such as "ship in a bottle in Den" at the word "in"."""
    places = [found.start() for found in re.finditer("(?= in )", text, re.IGNORECASE)]
    return [(text[:place], text[place + len(" in ") :]) for place in places]
