"""An *exchange* is one move against one intent, with the enemy's trait and the rewards counted in.

The game, its screen and the coach all read these, so they cannot disagree about what a move does.
"""

from typing import NamedTuple

from adventure.battle.campaign.quest import ATTACK, POTION, Change, Hero, Intent, Move, Quest
from adventure.dice import Expression, parse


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
    regains: int  # The stamina that is gained if the hero wounds. Stalling gains none.
    drains: int = 0  # The stamina that is lost if the enemy wounds.
    steals: int = 0  # The potions that are lost if the enemy wounds.

    def obstacle(self, hero: Hero) -> str:
        """Why the move cannot be made, if it cannot."""
        if self.cost > hero.stamina:
            return f"You need {self.cost} stamina to {self.move}. An attack that wounds regains 1."
        if self.move == POTION and not hero.potions:
            return "You have no potion left."
        if self.move == POTION and hero.hp == self.limits.hp:
            return "You are at full hp, so a potion would be wasted."
        return ""

    def pay(self, hero: Hero) -> Hero:
        return Hero(
            min(self.limits.hp, hero.hp + self.heals),
            min(self.limits.stamina, hero.stamina - self.cost),
            hero.potions - (self.move == POTION),
        )

    def after_wounding(self, hero: Hero) -> Hero:
        return Hero(hero.hp, min(self.limits.stamina, hero.stamina + self.regains), hero.potions)

    def after_being_wounded(self, hero: Hero, harm: int) -> Hero:
        losses = harm, self.drains, self.steals
        return Hero(*(max(0, had - lost) for had, lost in zip(hero, losses, strict=True)))


class Fight:
    """The enemy at the end of these roads, met with the rewards from the way there."""

    def __init__(self, quest: Quest, roads: tuple[int, ...]) -> None:
        self.quest = quest
        self.enemy, self.reward = quest.road_to(roads)
        self.changes = [*self.enemy.changes]
        self.changes += (change for won in quest.rewards(roads[:-1]) for change in won.changes)
        self.table = {
            (wounded, number): {m.name: self.exchange(m, intent, wounded) for m in quest.moves}
            for wounded in (False, True)
            for number, intent in enumerate(self.enemy.intents)
        }

    def exchanges(self, enemy_hp: int, intent: int) -> dict[str, Exchange]:
        """By the move's name."""
        return self.table[self.is_wounded(enemy_hp), intent]

    def is_wounded(self, enemy_hp: int) -> bool:
        return enemy_hp <= self.enemy.hp // 2

    def exchange(self, move: Move, intent: Intent, wounded: bool) -> Exchange:
        names = [other.name for other in self.enemy.intents]
        exchange = Exchange(
            move.name,
            limits=self.quest.hero,
            then=names.index(intent.then) if intent.then else None,
            attack=move.attack,
            defense=move.defense,
            enemy_attack=intent.attack,
            enemy_defense=intent.defense,
            cost=move.cost,
            heals=self.quest.potion_heals if move.name == POTION else 0,
            regains=1 if move.name == ATTACK else 0,
        )
        for change in self.changes:
            if applies(change, move, intent, wounded):
                exchange = changed(exchange, change)
        return exchange


def applies(change: Change, move: Move, intent: Intent, wounded: bool) -> bool:
    return (
        (not change.moves or move.name in change.moves)
        and (not change.intents or intent.name in change.intents)
        and change.wounded in (None, wounded)
    )


def changed(exchange: Exchange, change: Change) -> Exchange:
    terms = exchange._asdict()
    for name, more in change.add.items():
        is_dice = isinstance(terms[name], Expression)
        terms[name] = parse(f"{terms[name]}+{more}") if is_dice else terms[name] + more
    return Exchange(**terms)
