"""The gauntlet in words. Gear and enemies are described from their data, so the text is true."""

import re
from collections.abc import Iterable

from adventure.battle.gauntlet.catalogue import Action, Effect, Enemy, Gear, gear_called
from adventure.battle.gauntlet.fight import (
    BURN,
    CHILLED,
    NO_SLOT,
    Arena,
    Fight,
    action_in,
    end_round,
    without,
)
from adventure.battle.gauntlet.run import Run
from adventure.core.text import listed

# Most verbs are shown as they are, before their amount. These have words of their own.
WORDING = {
    "ward": "{} next round",
    "might": "hits +{} all fight",
    "bleed": "lose {} hp",
    "spend": "block to 0",
    "double": "double next hit",
    "keep": "save the die",
    "flip": "get 7-die",
    "raise": "get die+1",
    "shave": "get die-1",
    "split": "get 2 halves",
    "copy": "get 2 copies",
    "make": "get a {}",
    "sting": "hit {} past block",
    "unless": "unless you deal {}",
    "steal": "steal a die",
    "jam": "jam your gear",
    "chill": "chill your dice",
    "hex": "take your reroll",
    "cleanse": "halve poison",
}
# The screen explains each of these words while it matters.
ENEMY_MEANINGS = {
    "drain": "drain heals it by what you lose",
    "shield": "a shield soaks up next round's hits",
    "jam": "jam locks the last piece that you use",
    "chill": f"chill makes your next roll {CHILLED} at most",
    "last": "last is the last die that you place",
    "placed": "placed is how many dice you place",
}
GEAR_MEANINGS = {
    "pierce": "pierce ignores armour, shield and thorns",
    "poison": "poison bites every round",
    "stun": "stun cancels the enemy's action",
    "placed": "placed is the dice placed so far this round",
    "blow": "blow is the enemy's blow this round",
    "once": "once means once a fight",
    "pips": "pips add up from round to round",
    "save": "a saved die joins the next roll",
    "last": "last is the last die placed this round",
}


def titled(name: str) -> str:
    return name.replace("-", " ").title()


def gear_name(piece: Gear) -> str:
    return piece.name + ("+" if piece.is_upgraded else "")


def effect_text(effect: Effect) -> str:
    """Such as "hit 2×die+5"."""
    counter = effect.counter if effect.times == 1 else f"{effect.times}×{effect.counter}"
    size = "+".join(str(term) for term in (counter, effect.plus) if term)
    return WORDING.get(effect.verb, effect.verb + " {}").format(size).strip()


def action_text(action: Action) -> str:
    return ", ".join(map(effect_text, action)).replace(", unless", " unless")


def gear_text(piece: Gear, loaded: int = 0) -> str:
    return (f"{loaded}/{piece.load} pips: " if piece.load else "") + action_text(piece.does)


def takes_text(piece: Gear) -> str:
    return piece.takes + (" once" if piece.once else " twice" if piece.uses == 2 else "")


def upgrade_text(piece: Gear) -> str:
    """Only what an upgrade would change."""
    better = gear_called(piece.name, is_upgraded=True)
    if better.does == piece.does:
        return f"→ needs {better.load} pips" if piece.load else f"→ takes {takes_text(better)}"
    new = tuple(effect for effect in better.does if effect not in piece.does)
    is_added = all(effect in better.does for effect in piece.does)
    return f"{'and' if is_added else '→'} {action_text(new)}"


def traits(enemy: Enemy) -> list[str]:
    found = []
    if enemy.armour:
        found.append(f"armour: each hit does {enemy.armour} less")
    if enemy.thorns:
        found.append(f"thorns: each hit hits you for {enemy.thorns}")
    if enemy.hot:
        found.append(f"hot: placing a {listed(map(str, enemy.hot), 'or')} hits you for {BURN}")
    return found


def enemy_notes(enemy: Enemy) -> list[str]:
    used = re.findall("[a-z]+", " ".join(map(action_text, enemy.does)))
    return traits(enemy) + [meaning for word, meaning in ENEMY_MEANINGS.items() if word in used]


def gear_notes(gear: Iterable[Gear]) -> list[str]:
    used = re.findall("[a-z]+", " ".join(f"{takes_text(one)} {gear_text(one)}" for one in gear))
    return [meaning for word, meaning in GEAR_MEANINGS.items() if word in used]


def changes(before: Fight, after: Fight, die: int) -> str:
    """What placing a die does, such as "deal 7, block 2"."""
    if after.enemy_hp <= 0:
        return f"kill, {-after.enemy_hp} over" if after.enemy_hp else "clean kill"
    if after.hp == 0:
        return "you die"
    gained = list(after.dice)
    for old in without(before.dice, die):
        gained.remove(old)
    sizes = {
        "deal {}": before.enemy_hp - after.enemy_hp,
        "shield -{}": 0 if after.enemy_hp < before.enemy_hp else before.shield - after.shield,
        "block {}": after.block - before.block,
        "block -{}": before.block - after.block,
        "{} later": after.ward - before.ward,
        "poison {}": after.poison - before.poison,
        "hits +{}": after.might - before.might,
        "load {}": sum(after.loads) - sum(before.loads),
        "heal {}": after.hp - before.hp,
        "lose {} hp": before.hp - after.hp,
        "stun": after.is_stunned - before.is_stunned,
        "double": after.is_doubled - before.is_doubled,
        "keep": len(after.kept) - len(before.kept),
    }
    found = [f"get {' '.join(map(str, gained))}"] if gained else []
    found += [text.format(size) for text, size in sizes.items() if size > 0]
    return ", ".join(found) or "nothing"


def forecast(arena: Arena, fight: Fight) -> str:
    """What ending the round now would cost."""
    after = end_round(arena, fight)
    if after.enemy_hp <= 0:
        return "the poison kills it" + (" cleanly" if after.enemy_hp == 0 else "")
    if after.hp == 0:
        return "you die"
    loss = f"you lose {fight.hp - after.hp} hp" if after.hp < fight.hp else "you lose no hp"
    jam = [] if after.jammed == NO_SLOT else [f"jam the {arena.hero.gear[after.jammed].name}"]
    return listed([loss, *savings(after), *jam])


def savings(fight: Fight) -> list[str]:
    """What a round starts with, before its roll."""
    block = [f"keep {fight.block} block"] if fight.block else []
    return block + [f"keep a {die}" for die in fight.dice]


def intents(run: Run) -> list[str]:
    """The enemy's action in this round, and in the next."""
    return [action_text(action_in(run.arena.enemy, run.fight.round + ahead)) for ahead in (0, 1)]
