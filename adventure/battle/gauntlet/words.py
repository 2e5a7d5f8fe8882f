"""Gear and enemies in words. The words are made from their numbers, so they are always true."""

import re
from collections.abc import Iterable

from adventure.battle.gauntlet.catalogue import Enemy, Gear, gear_called
from adventure.battle.gauntlet.effects import action_text
from adventure.battle.gauntlet.fight import CHILLED, Fight
from adventure.battle.gauntlet.placing import BURN
from adventure.core.text import listed

# Placing certain dice hurts. An enemy is called "fussy" if they are these, and otherwise "hot".
FUSSY_DICE = {"> last": "a die above the last", "< last": "a die below the last"}

# The screen explains each of these words while an enemy or a piece of gear shows it.
ENEMY_MEANINGS = {
    "drain": "drain heals it by what you lose",
    "guard": "a guard soaks up next round's hits",
    "jam": "jam locks the piece that hit it hardest",
    "unless": "poison does not count as dealt",
    "chill": f"chill makes your next roll {CHILLED} at most",
    "last": "last is the last die that you place",
    "placed": "placed is how many dice you place",
}
GEAR_MEANINGS = {
    "pierce": "pierce is a hit that ignores defences and thorns",
    "poison": "poison bites every round",
    "ward": "ward is block for the next round",
    "stun": "stun cancels the enemy's action",
    "placed": "placed is the dice placed before it this round",
    "blow": "blow is the enemy's blow this round",
    "trinket": "a trinket needs no slot: it acts when such a die goes on any piece",
    "once": "once means once a fight",
    "pips": "pips add up over rounds, until there are enough",
    "keep": "a kept die joins the next roll",
    "last": "last is the last die placed this round",
}


def takes_text(piece: Gear) -> str:
    """Which dice a piece takes, such as "1-4 twice"."""
    if piece.once:
        return f"{piece.takes} once"
    return f"{piece.takes} twice" if piece.uses == 2 else piece.takes


def does_text(piece: Gear, pips: int = 0) -> str:
    """What a piece does: "hit die+4", or "2/6 pips: hit 11" if it has 2 of the 6 that it needs."""
    action = action_text(piece.does)
    if piece.is_trinket:
        return f"trinket: {action}"
    return f"{pips}/{piece.load} pips: {action}" if piece.load else action


def upgrade_text(piece: Gear) -> str:
    better = gear_called(piece.name, is_upgraded=True)
    if better.does == piece.does:
        return f"→ takes {takes_text(better)}"
    return f"→ {action_text(better.does)}"


def traits(enemy: Enemy) -> dict[str, str]:
    """What each of an enemy's traits means, by its name."""
    found = {}
    if enemy.armour:
        found["armour"] = f"each hit does {enemy.armour} less"
    if enemy.thorns:
        found["thorns"] = f"each hit costs {enemy.thorns} block or hp"
    if enemy.hot in FUSSY_DICE:
        found["fussy"] = f"{FUSSY_DICE[enemy.hot]} costs {BURN} block or hp"
    elif enemy.hot:
        found["hot"] = f"a {enemy.hot.replace('-', ' or ')} costs {BURN} block or hp"
    if enemy.greed:
        found["greedy"] = f"each unplaced die heals it {enemy.greed}"
    if enemy.is_nimble:
        found["nimble"] = "each round's first hit does half"
    if enemy.is_wary:
        found["wary"] = "jams the piece that hit it hardest"
    if enemy.cornered:  # A boss gains these traits at half hp.
        only_new_traits = Enemy(enemy.name, enemy.hp, enemy.does, **dict(enemy.cornered))
        found["the round after half hp"] = listed(traits(only_new_traits))
    return found


def trait_texts(enemy: Enemy) -> list[str]:
    return [f"{name}: {meaning}" for name, meaning in traits(enemy).items()]


def next_actions(fight: Fight) -> list[str]:
    """The enemy's action in this round, and in the next."""
    return [action_text(fight.enemy.action_in(number)) for number in (fight.round, fight.round + 1)]


def enemy_notes(fight: Fight) -> list[str]:
    """Explain the enemy's traits, and the words in its actions."""
    shown = words_in(action_text(action) for action in fight.enemy.does)
    if not fight.poison:  # The note on "unless" is about poison.
        shown.discard("unless")
    if fight.enemy.is_wary:  # That trait explains a jam already.
        shown.discard("jam")
    meanings = [meaning for word, meaning in ENEMY_MEANINGS.items() if word in shown]
    return trait_texts(fight.enemy) + meanings


def gear_notes(gear: Iterable[Gear]) -> list[str]:
    """Explain the words on some gear."""
    shown = words_in(f"{takes_text(piece)} {does_text(piece)}" for piece in gear)
    return [meaning for word, meaning in GEAR_MEANINGS.items() if word in shown]


def words_in(texts: Iterable[str]) -> set[str]:
    """Every run of letters: "hit 2×last+4" has "hit" and "last"."""
    return set(re.findall("[a-z]+", " ".join(texts)))
