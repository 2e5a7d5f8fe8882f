"""What gear and enemies do, as it is written in the files of data and as the player reads it.

An *effect* is a verb and perhaps an amount, such as "stun", "block 4" or "hit 2×die+5". An *action*
is a list of effects with commas between them, such as "block 4, hit 3".
"""

import re
from typing import NamedTuple

EFFECT = re.compile(
    r"(?P<verb>\w+) ?"  # hit
    r"((?P<times>\d+)×)?"  # 2×
    r"(?P<counter>[a-z]*)"  # die
    r"\+?(?P<plus>\d*)"  # +5
)
BLOWS = ("hit", "sting", "drain")  # An enemy harms the hero with these verbs.

# Most verbs are shown as they are, before their amount. These have words of their own.
WORDING = {
    "might": "hits +{} all fight",
    "bleed": "lose {} hp",
    "spend": "block to 0",
    "double": "double next hit",
    "keep": "keep the die",
    "flip": "get 7-die",
    "raise": "get die+1",
    "shave": "get die-1",
    "split": "get 2 halves",
    "copy": "get 2 copies",
    "make": "get a {}",
    "sting": "hit {} past block",
    "unless": "unless you deal {}",
    "steal": "steal a die",
    "jam": "jam a piece",
    "chill": "chill your dice",
    "hex": "take your rerolls",
    "cleanse": "halve poison",
}


class Effect(NamedTuple):
    """Its amount is `times` × `counter` + `plus`."""

    verb: str
    times: int
    counter: str  # This names a number that changes during a fight, such as "die", or is empty.
    plus: int


Action = tuple[Effect, ...]


def read_action(text: str) -> Action:
    return tuple(read_effect(words) for words in text.split(", "))


def read_effect(text: str) -> Effect:
    match = EFFECT.fullmatch(text)
    if not match:
        raise ValueError(f"{text} is not an effect.")
    times = int(match["times"] or 1)
    plus = int(match["plus"] or 0)
    return Effect(match["verb"], times, match["counter"], plus)


def action_text(action: Action) -> str:
    """An action in words. No comma comes before "unless", as in "hit 9 unless you deal 12"."""
    return ", ".join(effect_text(effect) for effect in action).replace(", unless", " unless")


def effect_text(effect: Effect) -> str:
    multiple = effect.counter if effect.times == 1 else f"{effect.times}×{effect.counter}"
    amount = "+".join(str(term) for term in (multiple, effect.plus) if term)
    return WORDING.get(effect.verb, effect.verb + " {}").format(amount).strip()
