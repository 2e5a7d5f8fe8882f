"""One fight. In a round the hero rolls, places dice on gear one by one, and then the enemy acts.

    new_round ──► place, place, ... ──► end_round ──► new_round

Nothing here is random: the dice are handed in. So the coach and the screen can try out any move.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from adventure.battle.gauntlet.catalogue import Action, Effect, Enemy, Hero, fits

BLOWS = ("hit", "sting", "drain")  # These verbs of an enemy do harm, and grow with its fury.
BURN = 2  # A hot die costs this much.
CHILLED = 4  # No chilled die is higher than this.
CLEAN_KILL = 4  # A clean kill heals this much.
MOST_REROLLS = 2  # Each round brings a reroll, and one that is not used is saved, up to this.
NO_SLOT = -1


class Arena(NamedTuple):
    """All that stays the same through a fight. A *slot* is a place in the hero's gear."""

    hero: Hero
    enemy: Enemy
    dice: int


class Fight(NamedTuple):
    # These last from round to round.
    hp: int
    enemy_hp: int  # It can go below 0. A kill that leaves it at exactly 0 is *clean*.
    uses: tuple[int, ...]  # How many more dice each slot can take.
    loads: tuple[int, ...]
    round: int = 1
    poison: int = 0
    might: int = 0
    is_doubled: bool = False
    # The round before can leave something in these.
    dice: tuple[int, ...] = ()
    block: int = 0
    guard: int = 0  # This is the enemy's block.
    jammed: int = NO_SLOT
    tricks: tuple[str, ...] = ()  # These are what the enemy has done to the roll.
    rerolls: int = 1
    # These start afresh.
    placed: int = 0
    last: int = 0  # This is the last die placed.
    dealt: int = 0
    most_dealt: int = 0  # One die has dealt this much, in the slot that a jam would lock.
    target: int = NO_SLOT
    has_hit: bool = False
    ward: int = 0  # The next round will start with this block, and with the `kept` dice.
    kept: tuple[int, ...] = ()
    is_stunned: bool = False

    @property
    def is_over(self) -> bool:
        return self.hp <= 0 or self.enemy_hp <= 0


class Placement(NamedTuple):
    slot: int
    die: int


def new_fight(arena: Arena, hp: int) -> Fight:
    gear = arena.hero.gear
    return Fight(hp, arena.enemy.hp, tuple(piece.uses for piece in gear), (0,) * len(gear))


def new_round(fight: Fight, roll: Sequence[int]) -> Fight:
    if "steal" in fight.tricks:
        roll = roll[1:]
    if "chill" in fight.tricks:
        roll = [min(die, CHILLED) for die in roll]
    if "hex" in fight.tricks:
        fight = fight._replace(rerolls=0)
    return with_dice(fight, roll)


def reroll(fight: Fight, old: int, new: int) -> Fight:
    return with_dice(picked_up(fight, old), [new])


def picked_up(fight: Fight, die: int) -> Fight:
    """A reroll has been spent on this die, which has not landed yet."""
    return fight._replace(dice=without(fight.dice, die), rerolls=fight.rerolls - 1)


# The hero places dice.


def placements(arena: Arena, fight: Fight) -> list[Placement]:
    found = []
    faces = dict.fromkeys(fight.dice)
    for slot, piece in enumerate(arena.hero.gear):
        if fight.uses[slot] and slot != fight.jammed:
            found += [Placement(slot, die) for die in faces if fits(piece.takes, die, fight.last)]
    return found


def place(arena: Arena, fight: Fight, placement: Placement) -> Fight:
    """The piece acts first. Then the trinkets do, and last of all a hot die burns."""
    slot, die = placement
    hero, enemy, dealt_before = arena.hero, arena.enemy, fight.dealt
    for _ in range(2 if works_twice(hero, fight, placement) else 1):
        fight = use(arena, fight, slot, die)
    can_be_jammed = not hero.gear[slot].once
    if can_be_jammed and fight.dealt - dealt_before > fight.most_dealt:
        fight = fight._replace(most_dealt=fight.dealt - dealt_before, target=slot)
    for trinket in hero.trinkets:
        if fight.enemy_hp > 0 and fits(trinket.takes, die, fight.last):
            fight = act(arena, fight, trinket.does, die)
    if enemy.hot and fight.enemy_hp > 0 and fits(enemy.hot, die, fight.last):
        fight = hurt(fight, BURN)
    return fight._replace(
        dice=without(fight.dice, die),
        uses=changed(fight.uses, slot, fight.uses[slot] - 1),
        placed=fight.placed + 1,
        last=die,
    )


def works_twice(hero: Hero, fight: Fight, placement: Placement) -> bool:
    slot, die = placement
    return hero.knack == "echo" and die == fight.last and not hero.gear[slot].once


def use(arena: Arena, fight: Fight, slot: int, die: int) -> Fight:
    piece = arena.hero.gear[slot]
    if piece.load:
        load = fight.loads[slot] + die
        if load < piece.load:
            return fight._replace(loads=changed(fight.loads, slot, load))
        fight = fight._replace(loads=changed(fight.loads, slot, 0))
    return act(arena, fight, piece.does, die)


def act(arena: Arena, fight: Fight, action: Action, die: int) -> Fight:
    for effect in action:
        fight = hero_does(arena, fight, effect.verb, amount(arena, fight, effect, die), die)
    return fight


def amount(arena: Arena, fight: Fight, effect: Effect, die: int = 0) -> int:
    """A counter is the die, the enemy's coming blow, or else a field of the fight."""
    match effect.counter:
        case "":
            count = 0
        case "die":
            count = die
        case "blow":
            count = blow(arena, fight)
        case field:
            count = getattr(fight, field)
    return effect.times * count + effect.plus


def hero_does(arena: Arena, fight: Fight, verb: str, size: int, die: int) -> Fight:
    match verb:
        case "hit" | "pierce":
            return strike(arena.enemy, fight, size, is_piercing=verb == "pierce")
        case "block":
            return fight._replace(block=fight.block + size)
        case "ward":
            return fight._replace(ward=fight.ward + size)
        case "poison":
            return fight._replace(poison=fight.poison + size)
        case "might":
            return fight._replace(might=fight.might + size)
        case "heal":
            return fight._replace(hp=min(arena.hero.hp, fight.hp + size))
        case "bleed":  # It never kills, and it does not revive a hero whom thorns have killed.
            return fight._replace(hp=max(1, fight.hp - size)) if fight.hp > 0 else fight
        case "spend":
            return fight._replace(block=0)
        case "double":
            return fight._replace(is_doubled=True)
        case "stun":
            return fight._replace(is_stunned=True)
        case "keep":
            return fight._replace(kept=(*fight.kept, die))
    new_dice = {
        "flip": [7 - die],  # The opposite faces of a die add up to 7.
        "raise": [die + 1],
        "shave": [die - 1],
        "split": [die // 2, die - die // 2],
        "copy": [die, die],
        "make": [size],
    }
    return with_dice(fight, new_dice[verb])


def strike(enemy: Enemy, fight: Fight, size: int, is_piercing: bool) -> Fight:
    size = (size + fight.might) * (2 if fight.is_doubled else 1)
    stopped = 0
    if not is_piercing:
        if enemy.is_nimble and not fight.has_hit:
            size, fight = size // 2, fight._replace(has_hit=True)
        size = max(0, size - enemy.armour)
        stopped = min(size, fight.guard)
    harm = size - stopped
    fight = fight._replace(
        enemy_hp=fight.enemy_hp - harm,
        dealt=fight.dealt + harm,
        guard=fight.guard - stopped,
        is_doubled=False,
    )
    is_pricked = enemy.thorns and not is_piercing and fight.enemy_hp > 0
    return hurt(fight, enemy.thorns) if is_pricked else fight


def hurt(fight: Fight, size: int) -> Fight:
    """Harm the hero, whose block goes first."""
    stopped = min(size, fight.block)
    return fight._replace(hp=max(0, fight.hp - size + stopped), block=fight.block - stopped)


# The enemy answers.


def action_in(enemy: Enemy, round_number: int) -> Action:
    """The enemy goes through its actions in order. Each new lap adds its fury to every blow."""
    laps, step = divmod(round_number - 1, len(enemy.does))
    if not laps:
        return enemy.does[step]
    return tuple(
        effect._replace(plus=effect.plus + laps * enemy.fury) if effect.verb in BLOWS else effect
        for effect in enemy.does[step]
    )


def coming_action(arena: Arena, fight: Fight) -> Action:
    """What the enemy would do if the round ended now. That is nothing if it has been stopped."""
    action = action_in(arena.enemy, fight.round)
    is_staggered = action[-1].verb == "unless" and fight.dealt >= action[-1].plus
    return () if fight.is_stunned or is_staggered else action


def blow(arena: Arena, fight: Fight) -> int:
    """The size of the enemy's blow in this round, whether or not it is stopped."""
    for effect in action_in(arena.enemy, fight.round):
        if effect.verb in BLOWS:
            return amount(arena, fight, effect)
    return 0


def end_round(arena: Arena, fight: Fight) -> Fight:
    """Poison bites, and an enemy that lives acts. The result is the next round, before its roll."""
    if fight.is_over:
        return fight
    enemy_hp = fight.enemy_hp - fight.poison
    if enemy_hp <= 0:
        return fight._replace(enemy_hp=enemy_hp)
    fight = fight._replace(enemy_hp=enemy_hp, guard=0, jammed=NO_SLOT, tricks=())
    enemy = arena.enemy
    if enemy.is_wary:
        fight = enemy_does(enemy, fight, "jam", 0)
    if enemy.greed:
        fight = enemy_does(enemy, fight, "heal", enemy.greed * len(fight.dice))
    for effect in coming_action(arena, fight):
        fight = enemy_does(enemy, fight, effect.verb, amount(arena, fight, effect))

    gear, knack = arena.hero.gear, arena.hero.knack
    pocketed = fight.dice[-1:] if knack == "pocket" else ()
    braced = fight.block if knack == "brace" else 0
    uses = [fight.uses[slot] if piece.once else piece.uses for slot, piece in enumerate(gear)]
    return Fight(
        fight.hp,
        fight.enemy_hp,
        tuple(uses),
        fight.loads,
        fight.round + 1,
        fight.poison,
        fight.might,
        fight.is_doubled,
        dice=fight.kept + pocketed,
        block=fight.ward + braced,
        guard=fight.guard,
        jammed=fight.jammed,
        tricks=fight.tricks,
        rerolls=min(MOST_REROLLS, fight.rerolls + 1),
    )


def enemy_does(enemy: Enemy, fight: Fight, verb: str, size: int) -> Fight:
    match verb:
        case "hit":
            return hurt(fight, size)
        case "sting":
            return fight._replace(hp=max(0, fight.hp - size))
        case "drain":
            after = hurt(fight, size)
            return enemy_does(enemy, after, "heal", fight.hp - after.hp)
        case "heal":
            return fight._replace(enemy_hp=min(enemy.hp, fight.enemy_hp + size))
        case "guard":
            return fight._replace(guard=size)
        case "cleanse":
            return fight._replace(poison=fight.poison // 2)
        case "jam":
            return fight._replace(jammed=fight.target)
        case "steal" | "chill" | "hex":
            return fight._replace(tricks=(*fight.tricks, verb))
    return fight  # Only "wait" and "unless" are left, and they do nothing.


# Tuples never change, so these make new ones.


def with_dice(fight: Fight, dice: Iterable[int]) -> Fight:
    """Dice are kept in order, so that the same hand is always the same value."""
    return fight._replace(dice=tuple(sorted([*fight.dice, *dice])))


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    place = dice.index(die)
    return dice[:place] + dice[place + 1 :]


def changed(numbers: tuple[int, ...], slot: int, number: int) -> tuple[int, ...]:
    return (*numbers[:slot], number, *numbers[slot + 1 :])
