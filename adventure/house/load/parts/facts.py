"""The facts of a world file, such as "lamp", "not cat here", "coin in chest" and "coins >= 3".

Under "if" or "needs" a fact is a condition, and under "then" it is an effect. Any text that is
about no item, room or counter is a flag. house/facts.py tells how facts are kept.
"""

import re
from math import prod

from adventure.core.text import MAX_NAME, fold, quoted
from adventure.house import facts
from adventure.house.facts import COMPARISONS, HERE, IN_HAND, SET, Fact, Facts
from adventure.house.load.tables import MAX_COUNT, Field, name_of
from adventure.house.names import normal
from adventure.house.spellings import cuts_at

LONGEST_FACT = 3 * MAX_NAME  # This leaves room for two names, and the words between them.
MAX_RESULTS = 10_000  # The dice in one "then" can fall in this many ways.
SIGN = r"[<>=!+-]=|[<>=+-]"  # Examples are ">=", "+=" and "-".
PLAINER_SIGNS = {"==": "=", "+=": "+", "-=": "-"}
TYPESET_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "–": "-"})


def read_conditions(field: Field) -> Facts:
    conditions = read_facts(field, usual_sign=">=")
    for fact in conditions:
        if fact.flag:
            field.context.tested_flags.setdefault(fact.flag, field.place)
        elif fact.counter and (fact.sign not in COMPARISONS or fact.has_dice):
            advice = f'Compare it with a number, as in "{fact.counter} >= 3".'
            field.note(f"{quoted(fact.text())} is no test. {advice}")
    return conditions


def read_effects(field: Field) -> Facts:
    effects = read_facts(field, usual_sign="+")
    for fact in effects:
        if fact.flag and not fact.negated:
            field.context.set_flags.append(fact.flag)
        elif fact.counter and (fact.negated or fact.sign not in ("+", "-", "=")):
            advice = f'An effect is like "{fact.counter} + 1" or "{fact.counter} = 0".'
            field.note(f"{quoted(fact.text())} is a test. {advice}")
        elif fact.negated and fact.value not in (SET, IN_HAND):
            advice = 'In an effect, "not" clears a flag or puts an item out of play.'
            field.note(f"{quoted(fact.text())} does not say where to. {advice}")
    dice = [fact.amount for fact in effects if fact.has_dice]
    if prod(one.max - one.min + 1 for one in dice) > MAX_RESULTS:
        field.note(f"its dice can fall in more than {MAX_RESULTS:,} ways.")
    return effects


def read_facts(field: Field, usual_sign: str) -> Facts:
    texts = [name_of(part.value) for part in field.each()]
    if not all(0 < len(text) <= LONGEST_FACT for text in texts):
        field.note("expected a fact in quotes, or a list of them.")
        return ()
    found = []
    for text in texts:
        is_negated = text.lower().startswith("not ") and not field.context.named("item", text)
        if fact := read_fact(field, text[len("not ") :] if is_negated else text, usual_sign):
            found.append(fact.opposite() if is_negated else fact)
    return tuple(found)


def read_fact(field: Field, text: str, usual_sign: str) -> Fact | None:
    """Try each form of fact. An item's name is first, since it may be "ship in a bottle"."""
    context = field.context
    if item := context.named("item", text):
        return facts.carried(item)
    if counter := context.named("counter", text):
        field.note(f'{quoted(counter)} is a counter. Write it like "{counter} {usual_sign} 1".')
        return None
    for name, sign, amount in cuts_at_signs(text):  # An example is "coins >= 3".
        if counter := context.named("counter", name):
            return read_counter_fact(field.part(amount), counter, sign)
    for name, where in cuts_at(["in"], text):  # An example is "cat in Hall".
        room = context.named("room", where) or context.room_ids.get(fold(where))
        if room and (item := context.named("item", name)):
            return Fact(item, room)
    for name, where in cuts_at(["in", "on"], text):  # An example is "coin in chest".
        if context.named("item", where) in context.holders:
            return read_holding(field.part(name), context.named("item", where))
    return read_short_fact(field, text)


def read_short_fact(field: Field, text: str) -> Fact | None:
    """The last three forms are "cat here", "in Hall" and a flag."""
    name, _, last_word = text.rpartition(" ")
    is_about_here = bool(name) and last_word.lower() == "here"
    if is_about_here and (item := field.context.named("item", name)):  # It may be an "in tray".
        return Fact(item, HERE)
    if text.lower().startswith("in "):
        room = field.part(text[len("in ") :]).reference("room")
        return facts.player_in(room) if room else None
    if is_about_here:
        field.part(name).reference("item")  # This notes that there is no such item.
        return None
    return read_flag(field, text)


def read_counter_fact(amount: Field, counter: str, sign: str) -> Fact | None:
    dice = amount.dice(most=MAX_COUNT)
    if dice and dice.min < 0:
        amount.note(f"{quoted(amount.value)} can be less than 0.")
    elif dice:
        return facts.counter_fact(counter, sign, dice.min if dice.min == dice.max else dice)
    return None


def read_holding(name: Field, holder: str) -> Fact | None:
    item = name.reference("item")
    allowed = name.context.holders[holder]  # A container has None, since it can hold any item.
    if item == holder:
        name.note(f"{quoted(item)} cannot be inside itself.")
    elif item and allowed is not None and fold(item) not in allowed:
        name.note(f'{quoted(holder)} can have only what "carries" lists.')
    elif item:
        return Fact(item, facts.inside(holder))
    return None


def read_flag(field: Field, text: str) -> Fact | None:
    """In "fish in Dem" one half is a real name, so it is a mistake and not a flag."""
    named = field.context.named
    for name, where in cuts_at(["in"], text):
        if named("item", name) or named("room", where) or fold(where) in field.context.namesakes:
            if holder := named("item", where):
                field.note(f'{quoted(holder)} is no container. Give it "contains = []".')
            else:  # `reference` notes whichever of the two names is unknown.
                field.part(name).reference("item")
                field.part(where).reference("room")
            return None
    if text.lower().startswith("not "):
        field.note('write "not" only once.')
        return None
    return Fact(normal(text), SET)


def cuts_at_signs(text: str) -> list[tuple[str, str, str]]:
    """Each way to cut a text such as "hit-points >= 3" into a name, a sign and an amount."""
    text = text.translate(TYPESET_SIGNS)
    return [
        (text[: sign.start()], PLAINER_SIGNS.get(sign[0], sign[0]), text[sign.end() :].strip())
        for sign in re.finditer(SIGN, text)
    ]
