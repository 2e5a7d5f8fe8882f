"""The hero's half of a round: which dice fit which gear, and what happens when one is placed.

A *slot* is a piece's place in the hero's gear. A *trinket* takes no die, but acts whenever one that
fits it is placed on a piece. Some enemies make certain dice *hot*, so that placing them hurts.
"""

from typing import NamedTuple

from adventure.battle.gauntlet.effects import Action
from adventure.battle.gauntlet.fight import Fight

BURN = 2  # Placing a hot die costs this much.
OPPOSITE_FACES = 7  # The opposite faces of a die add up to this.


class Placement(NamedTuple):
    slot: int
    die: int


def fits(takes: str, die: int, last: int) -> bool:
    """`last` is the die that was placed before this one in the round, or 0 if there was none."""
    match takes:
        case "any":
            return True
        case "even":
            return die % 2 == 0
        case "odd":
            return die % 2 == 1
        case "= last":
            return die == last
        case "> last":
            return last > 0 and die > last
        case "< last":
            return die < last
        case span:  # It is a range such as "4-6", or just "6".
            return int(span[0]) <= die <= int(span[-1])


def placements(fight: Fight) -> list[Placement]:
    """Every way to place a die now."""
    found = []
    faces = sorted(set(fight.dice))
    for slot, piece in enumerate(fight.hero.gear):
        if fight.uses[slot] > 0 and slot != fight.jammed:
            found += [Placement(slot, die) for die in faces if fits(piece.takes, die, fight.last)]
    return found


def move_for(fight: Fight, placement: Placement) -> str:
    """A placement as a move, such as "sword 4"."""
    return f"{fight.hero.gear[placement.slot].name} {placement.die}"


def place(fight: Fight, slot: int, die: int) -> Fight:
    """Place a die. The piece acts first, then the trinkets do, and last of all a hot die burns."""
    before = fight
    fight = use_piece(fight, slot, die)
    if works_twice(before, slot, die):
        fight = use_piece(fight, slot, die)
    # The enemy may jam the piece that hit it hardest, unless that piece is now used up for good.
    dealt = fight.dealt - before.dealt
    if dealt > fight.most_dealt and not fight.hero.gear[slot].once:
        fight = fight._replace(most_dealt=dealt, best_slot=slot)
    for trinket in fight.hero.trinkets:
        if fight.enemy_hp > 0 and fits(trinket.takes, die, fight.last):
            fight = act(fight, trinket.does, die)
    if fight.enemy.hot and fight.enemy_hp > 0 and fits(fight.enemy.hot, die, fight.last):
        fight = fight.hurt(BURN)
    fight = fight.without_die(die)
    uses = replaced(fight.uses, slot, fight.uses[slot] - 1)
    return fight._replace(uses=uses, placed=fight.placed + 1, last=die)


def works_twice(fight: Fight, slot: int, die: int) -> bool:
    """The witch's own rule: a die that matches the last one works twice."""
    return fight.hero.knack == "echo" and die == fight.last and not fight.hero.gear[slot].once


def use_piece(fight: Fight, slot: int, die: int) -> Fight:
    """Let a piece act. One with a *load* waits until the dice placed on it add up to that."""
    piece = fight.hero.gear[slot]
    if piece.load:
        load = fight.loads[slot] + die
        if load < piece.load:
            return fight._replace(loads=replaced(fight.loads, slot, load))
        fight = fight._replace(loads=replaced(fight.loads, slot, 0))
    return act(fight, piece.does, die)


def act(fight: Fight, action: Action, die: int) -> Fight:
    for effect in action:
        fight = hero_does(fight, effect.verb, fight.amount(effect, die), die)
    return fight


def hero_does(fight: Fight, verb: str, amount: int, die: int) -> Fight:
    match verb:
        case "hit":
            return hit(fight, strength(fight, amount))
        case "pierce":
            return wound_enemy(fight, strength(fight, amount))
        case "block":
            return fight._replace(block=fight.block + amount)
        case "ward":
            return fight._replace(ward=fight.ward + amount)
        case "poison":
            return fight._replace(poison=fight.poison + amount)
        case "might":
            return fight._replace(might=fight.might + amount)
        case "heal":
            return fight._replace(hp=min(fight.hero.hp, fight.hp + amount))
        case "bleed":  # It never kills, and it does not revive a hero whom thorns have killed.
            return fight._replace(hp=max(1, fight.hp - amount)) if fight.hp > 0 else fight
        case "spend":
            return fight._replace(block=0)
        case "double":
            return fight._replace(is_doubled=True)
        case "stun":
            return fight._replace(is_stunned=True)
        case "keep":
            return fight._replace(kept=(*fight.kept, die))
        # The other verbs put new dice in the hand.
        case "flip":
            return fight.with_dice([OPPOSITE_FACES - die])
        case "raise":
            return fight.with_dice([die + 1])
        case "shave":
            return fight.with_dice([die - 1])
        case "split":
            return fight.with_dice([die // 2, die - die // 2])
        case "copy":
            return fight.with_dice([die, die])
        case "make":
            return fight.with_dice([amount])
    raise ValueError(f"{verb} is not a verb that gear can have.")


def strength(fight: Fight, amount: int) -> int:
    return (amount + fight.might) * (2 if fight.is_doubled else 1)


def hit(fight: Fight, harm: int) -> Fight:
    """Unlike a pierce, a hit meets the enemy's nimbleness, armour, guard and thorns."""
    enemy = fight.enemy
    if enemy.is_nimble and not fight.has_hit:
        harm //= 2
        fight = fight._replace(has_hit=True)
    harm = max(0, harm - enemy.armour)
    stopped = min(harm, fight.guard)
    fight = wound_enemy(fight._replace(guard=fight.guard - stopped), harm - stopped)
    return fight.hurt(enemy.thorns) if enemy.thorns and fight.enemy_hp > 0 else fight


def wound_enemy(fight: Fight, harm: int) -> Fight:
    return fight._replace(
        enemy_hp=fight.enemy_hp - harm, dealt=fight.dealt + harm, is_doubled=False
    )


def replaced(numbers: tuple[int, ...], slot: int, number: int) -> tuple[int, ...]:
    """A copy of a tuple with one of its numbers changed."""
    return (*numbers[:slot], number, *numbers[slot + 1 :])
