"""The rules of a world file. Its events, and its people's topics, are read as rules too.

{ on = "open box", if = "key", then = "coin here", say = "A coin falls out." }
"""

import re
from itertools import product
from typing import cast

from adventure.core.rules import Outcome
from adventure.core.text import MAX_NAME, quoted
from adventure.dice import parse
from adventure.house.facts import COMPARISONS, HERE, Fact
from adventure.house.load.parts.facts import cuts_at_signs, read_conditions, read_effects
from adventure.house.load.parts.texts import read_text
from adventure.house.load.tables import Field, as_list, name_of, value_at
from adventure.house.names import normal
from adventure.house.spellings import COMMON
from adventure.house.world import Chance, Failure, Rule, Topic

SHARED_KEYS = ("if", "then", "say", "points", "hint", "end", "chance", "else")
RULE_KEYS = ("on", *SHARED_KEYS)
EVENT_KEYS = (*SHARED_KEYS, "once")
TOPIC_KEYS = ("about", *SHARED_KEYS, "secret")
MAX_POINTS = 1_000_000
MAX_ROLL = 10_000
PERCENTAGE = r"(?P<whole>[0-9]{1,3})(?:\.(?P<decimals>[0-9]{1,2}))? ?%"  # An example is "12.5%".


def read_rule(field: Field, number: int) -> Rule:
    """Read one rule. Its first phrase names it in messages, so the phrases are read first."""
    on = tuple(normal(name_of(phrase)) for phrase in as_list(value_at(field.value, "on")))
    rule = Rule(number, on)
    named_field = field.part(field.value, rule.label)
    table = named_field.table(RULE_KEYS)
    if not on or not all(0 < len(phrase) <= MAX_NAME for phrase in on):
        table["on"].note('expected what the player types, such as "open box", or a list.')
    for phrase in on:
        if phrase in COMMON:
            table["on"].note(f"{quoted(phrase)} is the game's own command.")
    return with_shared_keys(rule, table)


def read_event(field: Field, number: int) -> Rule:
    table = field.table(EVENT_KEYS)
    event = Rule(number, on=(), once=table["once"].yes_or_no(), place=table.place)
    return with_shared_keys(event, table)


def read_topic(field: Field, number: int, person: str) -> Rule:
    """A topic is a rule for "ask" and "tell", which applies while the person is here."""
    table = field.table(TOPIC_KEYS)
    words = []
    for entry in as_list(table["about"].value):  # Each entry can be a list too: "egg, breakfast".
        words += name_of(entry).split(",")
    about = tuple(word.strip() for word in words if word.strip())
    if not about or max(map(len, about)) > MAX_NAME:
        table["about"].note('expected what it is about, such as "egg, breakfast".')
    on = [normal(f"{verb} {person} about {word}") for verb, word in product(("ask", "tell"), about)]
    topic = Topic(person, about, table["secret"].yes_or_no())
    rule = with_shared_keys(Rule(number, tuple(on), topic=topic, place=table.place), table)
    return rule._replace(when=(Fact(person, HERE), *rule.when))


def with_shared_keys(rule: Rule, table: Field) -> Rule:
    rule = rule._replace(
        points=table.get("points", 0).number(0, MAX_POINTS),
        end=read_end(table["end"]),
        say=read_text(table["say"]),
        hint=read_text(table["hint"]),
        when=read_conditions(table["if"]),
        then=read_effects(table["then"]),
        chance=read_chance(table["chance"]) if "chance" in table else None,
    )
    if "else" not in table:
        return rule
    if "chance" not in table:
        table["else"].note('it is for when a "chance" fails, and there is none.')
    other = table["else"].table(Failure._fields)
    failure = Failure(read_effects(other["then"]), read_text(other["say"]), read_end(other["end"]))
    return rule._replace(failure=failure)


def read_end(field: Field) -> Outcome | None:
    if field.word() not in ("", "won", "lost"):
        field.note('expected "won" or "lost".')
    return cast(Outcome | None, field.word() or None)


def read_chance(field: Field) -> Chance | None:
    """A percentage is kept as a roll, so "12.5%" is "1d1000 <= 125"."""
    text = name_of(field.value)
    if share := re.fullmatch(PERCENTAGE, text):
        decimals = (share["decimals"] or "").rstrip("0")
        sides = 100 * 10 ** len(decimals)
        successes = int(share["whole"] + decimals)
        if successes <= sides:
            return Chance(parse(f"1d{sides}"), "<=", successes)
    for dice, sign, number in cuts_at_signs(text):
        if sign in COMPARISONS and re.fullmatch("-?[0-9]{1,7}", number):
            roll = field.part(dice).dice(most=MAX_ROLL)
            return Chance(roll, sign, int(number)) if roll else None
    field.note('expected "0%" to "100%", such as "33.33%", or a roll like "1d20 >= 12".')
    return None
