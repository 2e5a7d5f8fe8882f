"""The enemy's half of a round: poison bites, the enemy acts, and the next round is made ready."""

from adventure.battle.gauntlet.fight import Fight

MOST_REROLLS = 2  # Each round brings a reroll. One that is not used is saved, up to this many.


def end_round(fight: Fight) -> Fight:
    """The fight at the start of the next round, before its roll, unless it is over sooner."""
    if fight.is_over:
        return fight
    enemy, enemy_hp = fight.enemy, fight.enemy_hp - fight.poison
    if enemy_hp <= 0:
        return fight._replace(enemy_hp=enemy_hp)
    # What the enemy did at the end of the round before has now worn off.
    fight = fight._replace(enemy_hp=enemy_hp, guard=0, jammed=None, tricks=())
    if enemy.is_wary:
        fight = enemy_does(fight, "jam", 0)
    if enemy.greed:
        fight = enemy_does(fight, "heal", enemy.greed * len(fight.dice))
    for effect in fight.coming_action:
        fight = enemy_does(fight, effect.verb, fight.amount(effect))
    return next_round(fight)


def enemy_does(fight: Fight, verb: str, amount: int) -> Fight:
    match verb:
        case "hit":
            return fight.hurt(amount)
        case "sting":
            return fight._replace(hp=max(0, fight.hp - amount))
        case "drain":
            after = fight.hurt(amount)
            return enemy_does(after, "heal", fight.hp - after.hp)
        case "heal":
            return fight._replace(enemy_hp=min(fight.enemy.hp, fight.enemy_hp + amount))
        case "guard":
            return fight._replace(guard=amount)
        case "cleanse":
            return fight._replace(poison=fight.poison // 2)
        case "jam":
            return fight._replace(jammed=fight.best_slot)
        case "steal" | "chill" | "hex":
            return fight._replace(tricks=(*fight.tricks, verb))
    return fight  # Only "wait" and "unless" are left, and they do nothing.


def next_round(fight: Fight) -> Fight:
    """The thief keeps the highest die, and the knight keeps any block. The rest starts afresh."""
    hero = fight.hero
    pocketed = fight.dice[-1:] if hero.knack == "pocket" else ()
    braced = fight.block if hero.knack == "brace" else 0
    uses = [fight.uses[slot] if piece.once else piece.uses for slot, piece in enumerate(hero.gear)]
    return fight._replace(
        round=fight.round + 1,
        uses=tuple(uses),
        dice=fight.kept + pocketed,
        rerolls=min(MOST_REROLLS, fight.rerolls + 1),
        block=fight.ward + braced,
        placed=0,
        last=0,
        dealt=0,
        most_dealt=0,
        best_slot=None,
        has_hit=False,
        is_stunned=False,
        ward=0,
        kept=(),
    )
