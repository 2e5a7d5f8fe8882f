"""The gauntlet in words. Gear and enemies are described from their data, so the text is true."""

from adventure.battle.gauntlet.catalogue import Action, Effect, Enemy, Gear
from adventure.battle.gauntlet.fight import (
    BLOWS,
    BURN,
    CHILLED,
    Arena,
    Fight,
    action_in,
    amount,
    coming_action,
    end_round,
    without,
)
from adventure.battle.gauntlet.run import Run
from adventure.core.text import listed

# Most verbs are shown as they are, before their amount. These have words of their own.
WORDING = {
    "ward": "block {} next round",
    "might": "hits +{} all fight",
    "bleed": "lose {} hp",
    "spend": "lose all block",
    "double": "double next hit",
    "keep": "keep the die a round",
    "flip": "get 7-die back",
    "raise": "get die+1 back",
    "lower": "get die-1 back",
    "split": "get two halves back",
    "copy": "get two such back",
    "make": "get a {} back",
    "unless": "unless you deal {}",
    "steal": "steal a die",
    "cleanse": "halve poison",
}
# The screen explains each of these words while it matters.
MEANINGS = {
    "pierce": "pierce ignores block",
    "drain": "drain heals it by the hp that you lose",
    "shield": "a shield soaks up next round's hits",
    "jam": "jam locks the last gear that you use, for a round",
    "chill": f"chill makes your next roll {CHILLED} at most",
    "hex": "hex takes your next reroll",
    "last": "last is the last die that you place",
    "placed": "placed is how many dice you place",
}
GEAR_MEANINGS = {
    "pierce": "pierce ignores armour, shield and thorns",
    "poison": "poison bites every round, before the enemy acts",
    "stun": "stun cancels the enemy's action",
    "placed": "placed is the dice placed so far this round",
    "blow": "blow is the enemy's blow this round",
    "round": "round is this round's number",
    "pair": "pair takes a die equal to the last one placed",
    "higher": "higher takes a die above the last one placed",
    "lower": "lower takes a die below the last one placed",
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


def gear_text(piece: Gear) -> str:
    text = action_text(piece.does)
    if piece.load:
        return f"at {piece.load} pips: {text} ({piece.uses} dice)"
    if piece.once:
        return f"{text} (once a fight)"
    return text if piece.uses == 1 else f"{text} ({piece.uses} dice)"


def traits(enemy: Enemy) -> list[str]:
    found = []
    if enemy.armour:
        found.append(f"each hit on it does {enemy.armour} less")
    if enemy.thorns:
        found.append(f"thorns: each hit on it hits you for {enemy.thorns}")
    if enemy.hot:
        found.append(f"placing a {listed(map(str, enemy.hot), 'or')} hits you for {BURN}")
    return found


def meanings(words: list[str], glossary: dict[str, str]) -> list[str]:
    return [meaning for word, meaning in glossary.items() if word in words]


def words_in(action: Action) -> list[str]:
    return [word for effect in action for word in (effect.verb, effect.counter)]


def sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}." if text else ""


def changes(before: Fight, after: Fight, die: int) -> str:
    """What placing a die does, such as "deal 7, block 2"."""
    gained = list(after.dice)
    for old in without(before.dice, die):
        gained.remove(old)
    sizes = {
        "deal {}": before.enemy_hp - after.enemy_hp,
        "shield -{}": before.shield - after.shield,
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
    if after.enemy_hp == 0:
        return "the poison kills it"
    if after.hp == 0:
        return "you die"
    loss = f"you lose {fight.hp - after.hp} hp" if after.hp < fight.hp else "you lose no hp"
    left = [f"{after.block} block"] if after.block else []
    left += [f"a {die}" for die in after.dice]
    return f"{loss}, and keep {listed(left)}" if left else loss


def enemy_turn(arena: Arena, fight: Fight) -> str:
    """What happens when the round is ended."""
    name, after = titled(arena.enemy.name), end_round(arena, fight)
    bite = f"Poison deals {min(fight.poison, fight.enemy_hp)}. " if fight.poison else ""
    if after.enemy_hp == 0:
        return bite.strip()
    action = coming_action(arena, fight)
    if not action:
        return f"{bite}{name} reels, and does nothing."
    done = [
        effect._replace(times=1, counter="", plus=amount(arena, fight, effect))
        for effect in action
        if effect.verb != "unless"
    ]
    text = f"{bite}{name}: {action_text(tuple(done))}."
    if not any(effect.verb in BLOWS for effect in action):
        return text
    loss = fight.hp - after.hp
    return f"{text} You lose {loss} hp." if loss else f"{text} You block it all."


def intents(run: Run) -> list[str]:
    """The enemy's action in this round, and in the next."""
    return [action_text(action_in(run.arena.enemy, run.fight.round + ahead)) for ahead in (0, 1)]
