"""Drawing a hand of dice, with its notes beside them.

╭───────╮ ╭───────╮
│ ●     │ │ ●   ● │  [r] reroll (1 left)
│       │ │   ●   │  placed 1, last 4
│     ● │ │ ●   ● │  chilled
╰── 2 ──╯ ╰── 5 ──╯  a 4 works twice
"""

from adventure.core.scene import Die, Hand, Span, Words

HEIGHT = 5
PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def hand_lines(hand: Hand) -> list[Words]:
    lines: list[list[Span]] = [[] for _ in range(HEIGHT)]
    for die in hand.dice:
        for line, text in zip(lines, die_drawing(die), strict=True):
            line += [Span(text, die.tone, is_filled=die.is_held, key=str(die.number)), Span(" ")]
    for line, note in zip(lines[1:], hand.notes, strict=False):  # The top edges have no note.
        if note:
            line += [Span(" "), *note]
    return list(lines)


def die_drawing(die: Die) -> list[str]:
    label = f"×{die.copies}" if die.copies > 1 else ""
    middle = [f"│ {pips} │" for pips in PIPS[die.number]]
    return [f"╭{label:─>7}╮", *middle, f"╰── {die.number} ──╯"]
