"""The enemy's half of a round: poison bites, the enemy acts, and the next round is made ready."""

from adventure.battle.gauntlet.fight import Fight

MOST_REROLLS = 2  # Each round brings a reroll. One that is not used is saved, up to this many.


def end_round(fight: Fight) -> Fight:
    """The fight at the start of the next round, before its roll, unless it is over sooner."""
    if fight.is_over:
        return fight
    enemy_hp = fight.enemy_hp - fight.poison
    if enemy_hp <= 0:
        return fight._replace(enemy_hp=enemy_hp)
    # What the enemy did at the end of the round before has now worn off.
    fight = fight._replace(enemy_hp=enemy_hp, guard=0, jammed=None, tricks=())
    if fight.enemy.is_wary:  # A wary enemy jams a piece of gear in every round.
        fight = enemy_does(fight, "jam", amount=0)
    if fight.enemy.greed:  # A greedy enemy heals for each die that was left unplaced.
        fight = enemy_does(fight, "heal", fight.enemy.greed * len(fight.dice))
    for effect in fight.coming_action:
        fight = enemy_does(fight, effect.verb, fight.amount(effect))
    return next_round(fight)


def enemy_does(fight: Fight, verb: str, amount: int) -> Fight:
    match verb:
        case "hit":
            return fight.hurt(amount)
        case "sting":  # A sting ignores the hero's block.
            return fight._replace(hp=max(0, fight.hp - amount))
        case "drain":  # The enemy gains the hp that the hero loses.
            after = fight.hurt(amount)
            return enemy_does(after, "heal", fight.hp - after.hp)
        case "heal":
            return fight._replace(enemy_hp=min(fight.enemy.hp, fight.enemy_hp + amount))
        case "guard":
            return fight._replace(guard=amount)
        case "cleanse":
            return fight._replace(poison=fight.poison // 2)
        case "jam":  # The piece that hit hardest cannot be used in the next round.
            return fight._replace(jammed=fight.best_slot)
        case "steal" | "chill" | "hex":  # These spoil the hero's next roll.
            return fight._replace(tricks=(*fight.tricks, verb))
        case _:  # Only "wait" and "unless" are left, and they do nothing.
            return fight


def next_round(fight: Fight) -> Fight:
    """Start afresh, but the thief pockets the highest die, and the knight keeps any block."""
    hero = fight.hero
    pocketed = fight.dice[-1:] if hero.knack == "pocket" else ()  # The hand is sorted.
    braced = fight.block if hero.knack == "brace" else 0
    # Every piece gets its uses back, unless it works only once in a fight.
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
