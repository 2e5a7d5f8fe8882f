"""An *exchange* holds the dice and costs of one round, for one move against one enemy intent.

An *intent* is what the enemy is about to do. The exchange starts from the move and the intent, such
as a lunge against a block. The enemy's trait and the hero's rewards may then add *changes* to it.
The game, its screen and the coach all read the same exchanges, so they cannot disagree.
"""

from typing import NamedTuple

from adventure.battle.campaign.quest import ATTACK, POTION, Change, Hero, Position, Quest
from adventure.dice import Expression, parse
from adventure.fights.blows import harm_chances


class Exchange(NamedTuple):
    move: str
    limits: Hero  # The most that the hero can have of each thing.
    then: int | None  # The enemy's next intent, unless it is drawn by chance.

    # A trait or a reward can add to any of these.
    attack: Expression
    defense: Expression
    enemy_attack: Expression
    enemy_defense: Expression
    cost: int  # The stamina that is paid before the blows.
    heals: int  # The hp that is gained before the blows.
    regains: int  # The stamina that is gained if the hero wounds.
    drains: int = 0  # The stamina that is lost if the enemy wounds.
    steals: int = 0  # The potions that are lost if the enemy wounds.

    def obstacle(self, hero: Hero) -> str | None:
        """What stops the hero from making this move, if anything does."""
        if self.cost > hero.stamina:
            return f"You need {self.cost} stamina to {self.move}. An attack that wounds regains 1."
        if self.move == POTION and not hero.potions:
            return "You have no potion left."
        if self.move == POTION and hero.hp == self.limits.hp:
            return "You are at full hp, so a potion would be wasted."
        return None

    def allows(self, hero: Hero) -> bool:
        return self.obstacle(hero) is None

    def chances_dealt(self) -> list[float]:
        """The chance that the hero's blow does 0 damage, 1 damage, and so on."""
        return harm_chances(self.attack, self.enemy_defense)

    def chances_taken(self) -> list[float]:
        """The chance that the enemy's blow does 0 damage, 1 damage, and so on."""
        return harm_chances(self.enemy_attack, self.defense)

    def before_blows(self, hero: Hero) -> Hero:
        """The hero once the move has been paid for and has healed."""
        return self.pay(hero)._replace(hp=min(self.limits.hp, hero.hp + self.heals))

    def pay(self, hero: Hero) -> Hero:
        stamina = min(self.limits.stamina, hero.stamina - self.cost)  # A cost can be negative.
        potions = hero.potions - 1 if self.move == POTION else hero.potions
        return Hero(hero.hp, stamina, potions)

    def after_wounding(self, hero: Hero) -> Hero:
        return Hero(hero.hp, min(self.limits.stamina, hero.stamina + self.regains), hero.potions)

    def robbed(self, hero: Hero) -> Hero:
        """The hero without the stamina and the potions that a wound from this enemy takes."""
        return Hero(hero.hp, max(0, hero.stamina - self.drains), max(0, hero.potions - self.steals))


def exchanges(quest: Quest, position: Position) -> dict[str, Exchange]:
    """The exchange for each move in this round, by the move's name."""
    enemy = quest.enemy_at(position)
    intent = quest.intent_at(position)
    changes = changes_at(quest, position)
    by_move = {}
    for move in quest.moves:
        exchange = Exchange(
            move.name,
            limits=quest.hero,
            then=enemy.number_of(intent.then) if intent.then else None,
            attack=move.attack,
            defense=move.defense,
            enemy_attack=intent.attack,
            enemy_defense=intent.defense,
            cost=move.cost,
            heals=quest.potion_heals if move.name == POTION else 0,
            regains=1 if move.name == ATTACK else 0,
        )
        for change in changes:
            fits_move = not change.moves or move.name in change.moves
            fits_intent = not change.intents or intent.name in change.intents
            if fits_move and fits_intent:
                exchange = with_change(exchange, change)
        by_move[move.name] = exchange
    return by_move


def changes_at(quest: Quest, position: Position) -> list[Change]:
    """The changes from the enemy's trait and from the rewards that count at the enemy's hp."""
    enemy = quest.enemy_at(position)
    changes = list(enemy.changes)
    for reward in quest.rewards_along(position.roads[:-1]):  # The last road is not yet won.
        changes += reward.changes
    is_wounded = position.enemy_hp <= enemy.hp // 2
    return [change for change in changes if change.wounded is None or change.wounded == is_wounded]


def with_change(exchange: Exchange, change: Change) -> Exchange:
    """Apply a change. Adding {"attack": "3", "cost": 1} turns 2d4 into 2d4+3, and costs 1 more."""
    fields = exchange._asdict()
    for name, more in change.add.items():
        if isinstance(fields[name], Expression):
            fields[name] = parse(f"{fields[name]}+{more}")
        else:
            fields[name] += more
    return Exchange(**fields)
