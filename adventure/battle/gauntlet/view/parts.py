"""The parts that several of the gauntlet's pages have: rows for gear and fighters, and notes.

Wherever a span of text has a `key`, a click on that text presses the key.
"""

from adventure.battle.gauntlet import words
from adventure.battle.gauntlet.catalogue import Gear, Hero
from adventure.battle.gauntlet.effects import action_text
from adventure.core.scene import Meter, Need, Passage, Span, Table, Tone, Words
from adventure.core.views import in_tone

NOTES_WIDTH = 79  # This fits a window of 80 columns.

Row = list[Words | Meter]


def key_span(key: str, tone: Tone = "accent") -> Span:
    return Span(f"[{key}]", tone, key=key)


def gear_row(piece: Gear, key: str = "", tone: Tone = "", loaded: int = 0) -> Row:
    """A row such as "[a] sword | 4-6 | hit die+4". A `tone` replaces its usual colours."""
    name = [Span(piece.label, tone or "strong", key=key)]
    if key:
        name = [key_span(key, "faint" if tone == "faint" else "accent"), Span(" "), *name]
    takes = Span(words.takes_text(piece), tone or "warning", key=key)
    does = Span(words.does_text(piece, loaded), tone, key=key)
    return [name, [takes], [does]]


def belongings(hero: Hero) -> Table:
    return Table([gear_row(piece) for piece in hero.belongings])


def trinkets(hero: Hero) -> Passage:
    """A line such as "Trinkets: comet (6: pierce 8)", or no line if the hero has none."""
    each = [f"{one.label} ({one.takes}: {action_text(one.does)})" for one in hero.trinkets]
    lines = ["Trinkets: " + ", ".join(each)] if each else []
    return Passage(in_tone(lines, "calm"), Need.USEFUL)


def fighter_row(name: str, meter: Meter, status: Span) -> Row:
    return [[Span(name, "strong")], meter, [Span(f"{meter.value}/{meter.most}")], [status]]


def notes(phrases: list[str]) -> Passage:
    return Passage(in_tone(packed(phrases, " · ", NOTES_WIDTH), "faint"), Need.USEFUL)


def packed(phrases: list[str], joint: str, width: int) -> list[str]:
    """Join phrases into lines, so that a line ends between two of them and never inside one."""
    lines = phrases[:1]
    for phrase in phrases[1:]:
        if len(lines[-1] + joint + phrase) <= width:
            lines[-1] += joint + phrase
        else:
            lines.append(
                joint.lstrip(", ·") + phrase
            )  # A line may start with an arrow, but no dot.
    return lines
