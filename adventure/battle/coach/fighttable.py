"""The exact chance of winning from every position of one fight, a row at a time.

Every round lowers something: the enemy's hp, the potions, the stamina or the hero's hp. So one
pass from the lowest upwards solves it all. The one exception, a plain attack in which nobody is
hurt, leads back to the same position and is solved as an equation.
"""

from itertools import product
from typing import NamedTuple

from adventure.battle.blows import harm_chances
from adventure.battle.campaign.exchange import Exchange, Fight
from adventure.battle.campaign.quest import ATTACK, POTION, Hero
from adventure.battle.coach.rows import (
    Choice,
    Row,
    before_blow,
    before_healing,
    best_of,
    blend,
    solved_row,
)


class Stock(NamedTuple):
    stamina: int
    potions: int


def stocks(most: Hero) -> list[Stock]:
    """Each comes after all those that it can become while the enemy is not wounded."""
    return [Stock(s, p) for p in range(most.potions + 1) for s in range(most.stamina + 1)]


class Leads(NamedTuple):
    """The rows that a round can lead to, each by the hp that the enemy has left."""

    miss: list[Row]  # What follows if the hero's blow does no damage.
    wound: list[Row]


class Option(NamedTuple):
    """An exchange with a certain stock. It is the same at many an hp, so it is worked out once."""

    dealt: list[float]  # The chance of 0 damage, of 1, and so on.
    taken: list[float]
    heals: int
    unhurt: Leads  # What follows if the enemy's blow does no damage.
    hurt: Leads  # What follows if it wounds. That differs only if it drains or steals.
    prize: Row  # What follows if the enemy falls.


class FightTable:
    def __init__(self, fight: Fight, prizes: dict[Stock, Row]) -> None:
        self.fight, self.prizes = fight, prizes
        self.nothing = [0.0] * (fight.quest.hero.hp + 1)
        thens = {exchange.then for moves in fight.table.values() for exchange in moves.values()}
        self.followers = [intent for intent in thens if intent is not None]
        # By the stock and the next intent (None if it is still to be drawn), then by the enemy's
        # hp. A row counts for nothing until it is solved.
        self.rows: dict[tuple[Stock, int | None], list[Row]] = {
            key: [self.nothing] * (fight.enemy.hp + 1)
            for key in product(prizes, [*self.followers, None])
        }
        self.affordable = {
            (wounded, intent, stock): {
                move: self.option(exchange, stock)
                for move, exchange in exchanges.items()
                if not exchange.obstacle(Hero(0, *stock))
            }
            for ((wounded, intent), exchanges), stock in product(fight.table.items(), prizes)
        }

    def option(self, exchange: Exchange, stock: Stock) -> Option:
        def leads(*heroes: Hero) -> Leads:
            return Leads(*(self.rows[Stock(*hero[1:]), exchange.then] for hero in heroes))

        paid = exchange.pay(Hero(0, *stock))
        rested = exchange.after_wounding(paid)
        robbed = [exchange.after_being_wounded(hero, 0) for hero in (paid, rested)]
        unhurt = leads(paid, rested)
        return Option(
            dealt=harm_chances(exchange.attack, exchange.enemy_defense),
            taken=harm_chances(exchange.enemy_attack, exchange.defense),
            heals=exchange.heals,
            unhurt=unhurt,
            hurt=unhurt if robbed == [paid, rested] else leads(*robbed),
            prize=self.prizes[Stock(*rested[1:])],
        )

    def at_start(self, stock: Stock) -> Row:
        return self.rows[stock, None][-1]

    def options(self, enemy_hp: int, intent: int, stock: Stock) -> dict[str, Row]:
        """The row after each move that the stock can pay for."""
        options = self.affordable[self.fight.is_wounded(enemy_hp), intent, stock]
        rows = {move: after(option, enemy_hp) for move, option in options.items()}
        if POTION in rows:  # A potion is refused at full hp.
            rows[POTION] = [*rows[POTION][:-1], 0.0]
        return rows

    def solve(self, enemy_hp: int) -> None:
        """Every lower hp of the enemy must have been solved."""
        intents = self.fight.enemy.intents
        drawn = [number for number, intent in enumerate(intents) if intent.weight]
        for stock in self.prizes:
            # An earlier try may have been cut short.
            self.rows[stock, None][enemy_hp] = self.nothing
            # An attack always wounds an intent that follows another, so that needs no equation.
            for intent in self.followers:
                rows = self.options(enemy_hp, intent, stock).values()
                self.rows[stock, intent][enemy_hp] = best_of([*rows])
            choices = [self.choice(enemy_hp, intent, stock) for intent in drawn]
            self.rows[stock, None][enemy_hp] = solved_row(choices)

    def choice(self, enemy_hp: int, intent: int, stock: Stock) -> Choice:
        weights = [each.weight for each in self.fight.enemy.intents]
        attack = self.affordable[self.fight.is_wounded(enemy_hp), intent, stock][ATTACK]
        stay, *hurt = (attack.dealt[0] * chance for chance in attack.taken)
        unsolved, rows = self.rows[stock, None], self.options(enemy_hp, intent, stock)
        return Choice(
            weight=weights[intent] / sum(weights),
            attack=rows.pop(ATTACK),
            stay=stay if attack.unhurt.miss is unsolved else 0.0,
            hurt=hurt if attack.hurt.miss is unsolved and any(hurt) else (),
            other=best_of([*rows.values()] or [self.nothing]),
        )


def after(option: Option, enemy_hp: int) -> Row:
    """The chance of winning once a move has been chosen: the round, worked backwards."""
    dealt, taken = option.dealt, option.taken
    unhurt = enemy_lives(dealt, option.unhurt, enemy_hp)
    if option.hurt is option.unhurt:
        row = before_blow(taken, unhurt)
    else:
        hurt = before_blow([0.0, *taken[1:]], enemy_lives(dealt, option.hurt, enemy_hp))
        row = blend([taken[0], 1.0], [unhurt, hurt])
    if kill := sum(dealt[enemy_hp:]):
        row = [lives + kill * falls for lives, falls in zip(row, option.prize, strict=True)]
    return before_healing(option.heals, row) if option.heals else row


def enemy_lives(dealt: list[float], leads: Leads, enemy_hp: int) -> Row:
    """Over every blow that leaves the enemy standing."""
    lowest = max(1, enemy_hp - len(dealt) + 1)
    return blend(dealt, [leads.miss[enemy_hp], *reversed(leads.wound[lowest:enemy_hp])])
