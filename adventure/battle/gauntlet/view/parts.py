"""The parts that several of the gauntlet's pages have: rows for gear and fighters, and notes.

A *span* is some text in one *tone*, which is a colour such as "faint". `Words` are the spans of one
line. Wherever a span has a `key`, a click on its text presses that key.
"""

from adventure.battle.gauntlet.catalogue import Gear, Hero
from adventure.battle.gauntlet.effects import action_text
from adventure.battle.gauntlet.words import does_text, takes_text
from adventure.core.scene import Meter, Need, Passage, Span, Table, Tone, Words
from adventure.core.views import in_tone

NOTES_WIDTH = 79  # This fits a window of 80 columns.

Row = list[Words | Meter]  # Each cell of a table holds some text, or a bar of hp.


def key_span(key: str, tone: Tone = "accent") -> Span:
    return Span(f"[{key}]", tone, key=key)


def gear_row(piece: Gear, key: str = "", tone: Tone = "", pips: int = 0) -> Row:
    """A row such as "[a] sword | 4-6 | hit die+4". A `tone` replaces its usual colours.

    Some pieces act only when their dice add up to enough. `pips` is the sum so far.
    """
    name = [Span(piece.label, tone or "strong", key=key)]
    if key:
        name = [key_span(key, "faint" if tone == "faint" else "accent"), Span(" "), *name]
    takes = Span(takes_text(piece), tone or "warning", key=key)
    does = Span(does_text(piece, pips), tone, key=key)
    return [name, [takes], [does]]


def belongings(hero: Hero) -> Table:
    return Table([gear_row(piece) for piece in hero.belongings])


def trinkets(hero: Hero) -> Passage:
    """A line such as "Trinkets: comet (6: pierce 8)", or no line if the hero has none."""
    texts = [f"{each.label} ({each.takes}: {action_text(each.does)})" for each in hero.trinkets]
    lines = ["Trinkets: " + ", ".join(texts)] if texts else []
    return Passage(in_tone(lines, "calm"), Need.USEFUL)


def fighter_row(name: str, meter: Meter, status: Span) -> Row:
    return [[Span(name, "strong")], meter, [Span(f"{meter.value}/{meter.most}")], [status]]


def notes(phrases: list[str]) -> Passage:
    return Passage(in_tone(packed(phrases, " · ", NOTES_WIDTH), "faint"), Need.USEFUL)


def packed(phrases: list[str], joint: str, width: int, indent: str = "") -> list[str]:
    """Join phrases into lines that never end inside one. Later lines start with `indent`."""
    lines = phrases[:1]  # The first phrase, if there is one, starts the first line.
    for phrase in phrases[1:]:
        if len(lines[-1] + joint + phrase) <= width:
            lines[-1] += joint + phrase
        else:
            lines.append(indent + phrase)
    return lines
