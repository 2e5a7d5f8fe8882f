"""A picture of the dice in the hand, with a few remarks beside them.

╭───────╮ ╭───────╮
│ ●     │ │ ●   ● │  [r] reroll (1 left)
│       │ │   ●   │  placed 1, last 4
│     ● │ │ ●   ● │  chilled
╰── 2 ──╯ ╰── 5 ──╯  a 4 works twice
"""

from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.placing import placements
from adventure.battle.gauntlet.view.parts import key_span
from adventure.core.scene import Map, Span, Tone

HEIGHT = 5
MOST_IN_A_ROW = 6  # In a larger hand, equal dice are drawn as one, with their number on top.
PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
TRICKS = {"steal": "a die was stolen", "chill": "chilled", "hex": "no rerolls"}


def hand_picture(fight: Fight, held_die: int) -> Map:
    """The die that the player holds is lit up, and one that fits no gear is faint."""
    usable = {placement.die for placement in placements(fight)}
    is_stacked = len(fight.dice) > MOST_IN_A_ROW
    dice = sorted(set(fight.dice)) if is_stacked else list(fight.dice)
    lines: list[list[Span]] = [[] for _ in range(HEIGHT)]
    for place, die in enumerate(dice):
        is_held = die == held_die and place == dice.index(die)  # Of equal dice, the first is held.
        tone: Tone = "strong" if die in usable else "faint"
        tone = "accent" if is_held else tone
        drawing = die_drawing(die, count=fight.dice.count(die) if is_stacked else 1)
        for line, text in zip(lines, drawing, strict=True):
            line += [Span(text, tone, is_filled=is_held, key=str(die)), Span(" ")]
    add_remarks(lines, fight)
    return Map(lines)


def add_remarks(lines: list[list[Span]], fight: Fight) -> None:
    """Each remark always stands on the same line of the picture."""
    if fight.rerolls and fight.dice:
        lines[1] += [Span(" "), key_span("r"), Span(f" reroll ({fight.rerolls} left)", key="r")]
    if fight.last:
        lines[2].append(Span(f" placed {fight.placed}, last {fight.last}", "faint"))
    if fight.tricks:
        lines[3].append(Span(" " + ", ".join(TRICKS[trick] for trick in fight.tricks), "special"))
    if fight.last and fight.hero.knack == "echo":
        lines[4].append(Span(f" a {fight.last} works twice", "special"))


def die_drawing(die: int, count: int) -> list[str]:
    label = f"×{count}" if count > 1 else ""
    middle = [f"│ {pips} │" for pips in PIPS[die]]
    return [f"╭{label:─>7}╮", *middle, f"╰── {die} ──╯"]
