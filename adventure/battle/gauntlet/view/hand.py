"""The dice in the player's hand, with a few notes on the round beside them."""

from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.placing import placements
from adventure.battle.gauntlet.view.parts import key_span
from adventure.core.scene import Die, Hand, Span, Tone, Words

MOST_IN_A_ROW = 6  # In a larger hand, equal dice are shown as one, with their number on top.
TRICKS = {"steal": "a die was stolen", "chill": "chilled", "hex": "no rerolls"}


def hand_of(fight: Fight, held_die: int) -> Hand:
    """The die that the player holds is lit up, and one that fits no gear is faint."""
    usable = {placement.die for placement in placements(fight)}
    is_stacked = len(fight.dice) > MOST_IN_A_ROW
    numbers = sorted(set(fight.dice)) if is_stacked else list(fight.dice)
    dice = []
    for place, number in enumerate(numbers):
        is_held = number == held_die and place == numbers.index(number)  # Only the first is held.
        tone: Tone = "strong" if number in usable else "faint"
        copies = fight.dice.count(number) if is_stacked else 1
        dice.append(Die(number, "accent" if is_held else tone, is_held, copies))
    return Hand(dice, notes(fight))


def notes(fight: Fight) -> list[Words]:
    """Each note keeps to its own line, which is blank while there is nothing to say."""
    lines: list[Words] = [[], [], [], []]
    if fight.rerolls and fight.dice:
        lines[0] = [key_span("r"), Span(f" reroll ({fight.rerolls} left)", key="r")]
    if fight.last:
        lines[1] = [Span(f"placed {fight.placed}, last {fight.last}", "faint")]
    if fight.tricks:
        lines[2] = [Span(", ".join(TRICKS[trick] for trick in fight.tricks), "special")]
    if fight.last and fight.hero.knack == "echo":
        lines[3] = [Span(f"a {fight.last} works twice", "special")]
    return lines
