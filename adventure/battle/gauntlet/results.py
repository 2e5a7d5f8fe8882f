"""What a move comes to, in a few words. We play the move, and compare the fight before and after.

So the screen can say "deal 7, block 2" before the player chooses, with no rule written twice.
A kill is *clean* if it leaves the enemy at exactly 0 hp, and not below.
"""

from collections import Counter
from collections.abc import Iterable

from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import Fight
from adventure.core.text import listed


def of_placing(before: Fight, after: Fight, die: int) -> str:
    """What placing one die does, such as "deal 7, block 2"."""
    if after.hp == 0:  # If both sides fall in one move, the fight is lost.
        return "you die"
    if after.enemy_hp <= 0:
        return "clean kill" if after.enemy_hp == 0 else f"kill, {-after.enemy_hp} over"
    new_dice = Counter(after.dice) - Counter(before.without_die(die).dice)
    dealt = before.enemy_hp - after.enemy_hp
    changes = {
        "deal {}": dealt,
        "-{} hp": before.hp - after.hp,
        "guard -{}": 0 if dealt else before.guard - after.guard,
        "block {}": after.block - before.block,
        "-{} block": before.block - after.block,
        "ward {}": after.ward - before.ward,
        "poison {}": after.poison - before.poison,
        "hits +{}": after.might - before.might,
        "load {}": sum(after.loads) - sum(before.loads),
        "heal {}": after.hp - before.hp,
        "stun": after.is_stunned and not before.is_stunned,
        "double": after.is_doubled and not before.is_doubled,
        "keep": after.kept != before.kept,
    }
    gets = [f"get {spaced(new_dice.elements())}"] if new_dice else []
    return ", ".join(gets + phrases(changes)) or "nothing"


def of_ending(fight: Fight) -> str:
    """What ending the round now would do, such as "you lose 4 hp; it heals 7"."""
    after = end_round(fight)
    if after.enemy_hp <= 0:
        return "the poison kills it cleanly" if after.enemy_hp == 0 else "the poison kills it"
    if after.hp == 0:
        return "you die"
    ours = listed([f"you {hp_loss(fight, after)}", *carried_over(after)])
    hp_after_poison = fight.enemy_hp - fight.poison
    theirs = phrases({"heals {}": after.enemy_hp - hp_after_poison})
    if after.jammed is not None:
        theirs.append(f"jams your {fight.hero.gear[after.jammed].name}")
    return f"{ours}; it {listed(theirs)}" if theirs else ours


def of_round(start: Fight, end: Fight) -> str:
    """What several placements and the enemy's answer do, such as "deal 9 and lose 2 hp"."""
    after = end_round(end)
    if after.hp == 0:
        return "take a fatal blow"
    if after.enemy_hp <= 0:
        win = "win cleanly" if after.enemy_hp == 0 else "win"
        return f"{win} and {hp_loss(start, after)}"
    gains = {
        "deal {}": start.enemy_hp - end.enemy_hp,
        "poison {}": end.poison - start.poison,
        "add {} to hits": end.might - start.might,
        "load {}": sum(end.loads) - sum(start.loads),
    }
    return listed([*phrases(gains), *carried_over(after), hp_loss(start, after)])


def hp_loss(before: Fight, after: Fight) -> str:
    return f"lose {before.hp - after.hp} hp" if after.hp < before.hp else "lose no hp"


def carried_over(fight: Fight) -> list[str]:
    """What a round starts with, before its roll."""
    kept = phrases({"keep {} block": fight.block})
    if len(fight.dice) == 1:
        kept.append(f"keep a {fight.dice[0]}")
    elif fight.dice:
        kept.append(f"keep the dice {spaced(fight.dice)}")
    return kept


def phrases(amounts: dict[str, int]) -> list[str]:
    """Fill in the phrases with amounts above 0: {"deal {}": 7, "heal {}": 0} gives ["deal 7"]."""
    return [phrase.format(amount) for phrase, amount in amounts.items() if amount > 0]


def spaced(dice: Iterable[int]) -> str:
    return " ".join(str(die) for die in dice)
