"""Text that comes from people and goes back to them.

The functions are in the order in which a text meets them: it is cleaned, compared with what was
expected, and then put into a message.
"""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction

MAX_NAME = 1_000  # The longest name of an enemy, a room or an item.
MAX_QUOTE = 60  # A message repeats at most this much of what someone wrote.
SHOWN_BEFORE = 50  # This many characters of a line are shown before a mistake in it.
SHOWN_AFTER = 25

# Control codes, line separators, direction overrides, and halves of characters.
UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
INVISIBLE = "[\u200b\ufeff]"  # Copying and pasting leaves these behind.
OTHER_SPACES = "[\t\r\n\xa0]"  # The last is a space at which a line may not break.
REPLACEMENT = "\ufffd"  # This is Unicode's sign for a character that cannot be shown.


# Cleaning


def harmless(text: str) -> str:
    """One line that cannot control a terminal."""
    if text.isprintable():
        return text
    text = re.sub(INVISIBLE, "", text)
    text = re.sub(OTHER_SPACES, " ", text)
    return re.sub(UNSAFE, REPLACEMENT, text)


def tidy(text: str) -> str:
    """Harmless, and without stray spaces."""
    return " ".join(harmless(text).split())


# Comparing


def fold(text: str) -> str:
    """The form in which commands, names and keys are compared: " Go  UP" becomes "go up"."""
    return tidy(unicodedata.normalize("NFC", text)).casefold()


def squeezed(key: str) -> str:
    """So that "Hit Points", "hit_points" and "hitPoints" are one key."""
    return fold(key).replace(" ", "").replace("_", "").replace("-", "")


def nearest(word: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    """The choice that `word` is probably a slip for."""
    folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), folded, n=1, cutoff=likeness)
    if not matches:
        # In a short word, two swapped letters look like a large change: "hta" for "hat".
        letters = sorted(word.casefold())
        matches = [choice for choice in folded if sorted(choice) == letters]
    return folded[matches[0]] if matches else None


# Writing messages


def quoted(value: object) -> str:
    """Someone's text inside a message, cut short if it would swamp it."""
    text = harmless(str(value))
    return f'"{text}"' if len(text) <= MAX_QUOTE else f'"{text[: MAX_QUOTE - 3]}..."'


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to add to a refusal, or nothing."""
    match = nearest(word, choices)
    return f" Did you mean {quoted(match)}?" if match else ""


def listed(words: Iterable[str], last: str = "and") -> str:
    """Join words as a sentence would: "a, b and c"."""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(chance: float | Fraction, places: int = 1) -> str:
    """A percentage that is never rounded to 0% or 100%. It says "<0.1%" or ">99.9%" instead."""

    def shown(number: float | Fraction) -> str:
        return f"{float(number):.{places}%}"

    least = Fraction(1, 100 * 10**places)  # With one place, the least that can be shown is 0.1%.
    if chance > 0 and shown(chance) == shown(0):
        return f"<{shown(least)}"
    if chance < 1 and shown(chance) == shown(1):
        return f">{shown(1 - least)}"
    return shown(chance)


def width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # It takes 30 ms to load, and most text is ASCII.

    return max(0, wcswidth(text))


def pointing_at(line: str, at: int) -> str:
    """Two lines: the part of someone's line round a place, and a mark under that place."""
    before = harmless(line[max(0, at - SHOWN_BEFORE) : at])
    after = harmless(line[at : at + SHOWN_AFTER])
    return f"  {before}{after}\n  {' ' * width(before)}^"
