"""Finding the dice in a scene, so that the page can show real ones in place of a drawing.

A terminal draws each die in five lines. Every piece of a die has its number as its key, and the
top edge says how many equal dice it stands for:

    ╭─────×3╮
    │ ●     │
    │       │   Other words on these lines are notes.
    │     ● │
    ╰── 2 ──╯
"""

from typing import NamedTuple

from adventure.core.scene import Map, Part, Span, Words

DIE_HEIGHT = 5


class Die(NamedTuple):
    face: Span
    copies: str  # This is like "×3", or empty for a single die.


class Hand(NamedTuple):
    """A kind of part that only the web page has."""

    dice: list[Die]
    notes: list[Words]


def with_real_dice(part: Part) -> Part | Hand:
    if not isinstance(part, Map) or not shows_dice(part):
        return part
    dice = [Die(top, top.text.strip("╭─╮")) for top in part.lines[0] if is_die(top)]
    notes: list[Words] = []
    for line in part.lines:
        note = [span for span in line if not is_die(span)]
        if any(span.text.strip() for span in note):
            notes.append(note)
    return Hand(dice, notes)


def shows_dice(drawing: Map) -> bool:
    """Nothing but the tops of the dice is on the first line. There may be no dice left."""
    if len(drawing.lines) != DIE_HEIGHT:
        return False
    return all(is_die(span) or span.text == " " for span in drawing.lines[0])


def is_die(span: Span) -> bool:
    return span.key.isdigit()
