"""The state of one fight. In a round the hero rolls, places dice on gear, and then the enemy acts.

    start_round ──► place, place, ... ──► end_round ──► start_round
    (here)          (placing.py)          (enemyturn.py)

Nothing in a fight is random, since the rolls are handed in. So the coach and the screen can try
out any move.
"""

from collections.abc import Sequence
from typing import NamedTuple

from adventure.battle.gauntlet.catalogue import Enemy, Hero
from adventure.battle.gauntlet.effects import BLOWS, Action, Effect

FACES = (1, 2, 3, 4, 5, 6)
CHILLED = 4  # After a chill, no die is higher than this.
CLEAN_KILL = 4  # A kill that leaves the enemy at exactly 0 hp is *clean*, and heals this much.


class Fight(NamedTuple):
    hero: Hero
    enemy: Enemy
    roll_size: int  # The hero rolls this many dice in each round.

    # These last from round to round.
    hp: int
    enemy_hp: int  # Unlike the hero's, it can go below 0.
    uses: tuple[int, ...]  # For each piece of gear, how many more dice it can take.
    loads: tuple[int, ...]  # For each piece of gear, the sum of the dice that wait on it.
    round: int = 1
    poison: int = 0  # The enemy loses this much hp in every round.
    might: int = 0  # This is added to each of the hero's hits.
    is_doubled: bool = False  # The hero's next hit counts double.

    # The end of one round sets these for the next.
    dice: tuple[int, ...] = ()  # These are the dice in the hand, from the lowest.
    rerolls: int = 1
    block: int = 0  # This stops that much harm to the hero.
    guard: int = 0  # This stops that much harm to the enemy.
    jammed: int | None = None  # The piece in this slot cannot be used.
    tricks: tuple[str, ...] = ()  # The enemy spoils the roll with these: steal, chill or hex.

    # These start afresh in each round.
    placed: int = 0  # This counts the dice that have been placed.
    last: int = 0  # This is the last of them, or 0 if there is none.
    dealt: int = 0  # This is the damage to the enemy so far.
    most_dealt: int = 0  # This is the most that one die has dealt.
    best_slot: int | None = None  # That die was placed here, so this is what the enemy would jam.
    has_hit: bool = False
    is_stunned: bool = False  # The enemy will not act.
    ward: int = 0  # The next round will start with this much block.
    kept: tuple[int, ...] = ()  # The next round will start with these dice.

    @property
    def is_over(self) -> bool:
        return self.hp <= 0 or self.enemy_hp <= 0

    @property
    def coming_action(self) -> Action:
        """What the enemy would do if the round ended now. It is empty if it has been stopped."""
        action = self.enemy.action_in(self.round)
        ending = action[-1]  # An action that ends in "unless 12" is stopped by 12 damage.
        has_taken_enough = ending.verb == "unless" and self.dealt >= ending.plus
        return () if self.is_stunned or has_taken_enough else action

    @property
    def blow(self) -> int:
        """The size of the enemy's blow in this round, whether or not it has been stopped."""
        for effect in self.enemy.action_in(self.round):
            if effect.verb in BLOWS:
                return self.amount(effect)
        return 0

    def amount(self, effect: Effect, die: int = 0) -> int:
        """Work out an effect's amount. With 3 dice placed, that of "hit 2×placed+4" is 10."""
        if not effect.counter:
            return effect.plus
        # Any counter but "die" is the name of something in this class, such as "placed".
        count: int = die if effect.counter == "die" else getattr(self, effect.counter)
        return effect.times * count + effect.plus

    def hurt(self, harm: int) -> "Fight":
        """Harm the hero, whose block is used up first."""
        stopped = min(harm, self.block)
        return self._replace(hp=max(0, self.hp - harm + stopped), block=self.block - stopped)

    def with_dice(self, new_dice: Sequence[int]) -> "Fight":
        return self._replace(dice=tuple(sorted([*self.dice, *new_dice])))

    def without_die(self, die: int) -> "Fight":
        place = self.dice.index(die)
        return self._replace(dice=self.dice[:place] + self.dice[place + 1 :])

    def rerolling(self, die: int) -> "Fight":
        """Spend a reroll on a die. It leaves the hand, until `with_dice` brings its new face."""
        return self.without_die(die)._replace(rerolls=self.rerolls - 1)


def new_fight(hero: Hero, enemy: Enemy, roll_size: int, hp: int) -> Fight:
    uses = tuple(piece.uses for piece in hero.gear)
    return Fight(hero, enemy, roll_size, hp, enemy.hp, uses=uses, loads=(0,) * len(hero.gear))


def start_round(fight: Fight, roll: Sequence[int]) -> Fight:
    """Put a roll in the hand, after the enemy's tricks have spoilt it."""
    if "steal" in fight.tricks:
        roll = roll[1:]  # The enemy takes the first die.
    if "chill" in fight.tricks:
        roll = [min(die, CHILLED) for die in roll]
    if "hex" in fight.tricks:
        fight = fight._replace(rerolls=0)
    return fight.with_dice(roll)
