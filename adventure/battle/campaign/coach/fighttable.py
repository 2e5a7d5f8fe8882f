"""The exact chance of winning from every position of one fight.

The table has a row (see rows.py) for each hp of the enemy and each *stock*, which is the hero's
stamina and potions. A move is worth a blend of the rows that it can lead to. Against an enemy with
2 hp, a blow of 1d2 is worth half the prize for winning, plus half the row for an enemy with 1 hp.

Nearly every round lowers the enemy's hp or the stock. So we fill the table from the lowest upwards,
and the rows that a move leads to are ready when they are needed. The one exception is an attack
that misses, which can lead back to the row that is being filled. repeats.py deals with that.
"""

from typing import NamedTuple

from adventure.battle.campaign.coach.repeats import Choice, solved_row
from adventure.battle.campaign.coach.rows import Row, before_blow, before_healing, best_of, blend
from adventure.battle.campaign.exchange import Exchange, exchanges
from adventure.battle.campaign.quest import ATTACK, POTION, Hero, Position, Quest, Roads

BY_CHANCE = None  # This stands for the enemy's next intent while that is still left to chance.


class Stock(NamedTuple):
    stamina: int
    potions: int

    def as_hero(self) -> Hero:
        """A hero with this stock. The hp is only a placeholder, as a row covers every hp."""
        return Hero(0, self.stamina, self.potions)


def stock_of(hero: Hero) -> Stock:
    return Stock(hero.stamina, hero.potions)


def stocks(most: Hero) -> list[Stock]:
    """Every stock, from the lowest. Potions count first, because drinking one can give stamina."""
    result = []
    for potions in range(most.potions + 1):
        result += [Stock(stamina, potions) for stamina in range(most.stamina + 1)]
    return result


class FightTable:
    def __init__(self, quest: Quest, roads: Roads, prizes: dict[Stock, Row]) -> None:
        self.quest = quest
        self.roads = roads
        self.prizes = prizes  # These are the rows for the moment when the enemy has fallen.
        self.zeros = [0.0] * (quest.hero.hp + 1)
        self.rows: dict[tuple[int, Stock, int | None], Row] = {}

    def row(self, enemy_hp: int, stock: Stock, intent: int | None = BY_CHANCE) -> Row:
        """A row of the table. Until it has been filled, it counts as all zeros."""
        return self.rows.get((enemy_hp, stock, intent), self.zeros)

    def fill(self, enemy_hp: int) -> None:
        """Fill the rows for one hp of the enemy. Those for every lower hp must be ready."""
        enemy = self.quest.road_to(self.roads).enemy
        moves_against = {
            intent: exchanges(self.quest, Position(self.roads, enemy_hp, intent, self.quest.hero))
            for intent in range(len(enemy.intents))
        }
        forced = [enemy.number_of(intent.then) for intent in enemy.intents if intent.then]
        for stock in self.prizes:
            # An earlier try may have been cut short by Ctrl-C, so start this row again.
            self.rows[enemy_hp, stock, BY_CHANCE] = self.zeros
            # A forced intent, such as the smash after a wind-up, has a row of its own. The game's
            # numbers let no attack miss it, so that row never leads back to itself.
            for intent in forced:
                options = self.options(moves_against[intent], enemy_hp, stock)
                self.rows[enemy_hp, stock, intent] = best_of(list(options.values()))
            choices = []
            for intent, moves in moves_against.items():
                if enemy.chance_of(intent) > 0:
                    others = self.options(moves, enemy_hp, stock)
                    attack = others.pop(ATTACK)
                    other = best_of([self.zeros, *others.values()])
                    comes_back = ways_back(moves[ATTACK], stock)
                    choices.append(Choice(enemy.chance_of(intent), attack, comes_back, other))
            self.rows[enemy_hp, stock, BY_CHANCE] = solved_row(choices)

    def options(self, moves: dict[str, Exchange], enemy_hp: int, stock: Stock) -> dict[str, Row]:
        """What each move is worth, for the moves that the stock can pay for."""
        rows = {}
        for move, exchange in moves.items():
            if exchange.allows(stock.as_hero()):
                rows[move] = self.worth(exchange, enemy_hp, stock)
        if POTION in rows:
            rows[POTION][-1] = 0.0  # A potion is refused at full hp.
        return rows

    def worth(self, exchange: Exchange, enemy_hp: int, stock: Stock) -> Row:
        """What one move is worth. Either the hero's blow kills, or the enemy strikes back."""
        if_miss = exchange.pay(stock.as_hero())  # The hero, if the blow misses and if it hits.
        if_hit = exchange.after_wounding(if_miss)
        row = self.struck_back(exchange, enemy_hp, if_miss, if_hit)
        kill = sum(exchange.chances_dealt()[enemy_hp:])
        if kill > 0:
            row = blend([(1.0, row), (kill, self.prizes[stock_of(if_hit)])])
        return before_healing(exchange.heals, row) if exchange.heals else row

    def struck_back(self, exchange: Exchange, enemy_hp: int, if_miss: Hero, if_hit: Hero) -> Row:
        """The share of a move's worth that comes from the rounds that the enemy survives."""
        taken, robbed = exchange.chances_taken(), exchange.robbed
        stock_kept = self.next_round(exchange, enemy_hp, if_miss, if_hit)
        if robbed(if_hit) == if_hit:
            return before_blow(taken, stock_kept)
        # This enemy takes some stock, but only with a blow that does damage.
        stock_lost = self.next_round(exchange, enemy_hp, robbed(if_miss), robbed(if_hit))
        if_hurt = before_blow([0.0, *taken[1:]], stock_lost)
        return blend([(taken[0], stock_kept), (1.0, if_hurt)])

    def next_round(self, exchange: Exchange, enemy_hp: int, if_miss: Hero, if_hit: Hero) -> Row:
        """Blend the next round's rows, over each of the hero's blows that does not kill."""
        miss, *hits = exchange.chances_dealt()[:enemy_hp]
        outcomes = [(miss, self.row(enemy_hp, stock_of(if_miss), exchange.then))]
        stock = stock_of(if_hit)
        for harm, chance in enumerate(hits, start=1):
            outcomes.append((chance, self.row(enemy_hp - harm, stock, exchange.then)))
        return blend(outcomes)


def ways_back(attack: Exchange, stock: Stock) -> list[float]:
    """The chance that an attack misses and leads back to its row, with 0 damage taken, 1, ..."""
    if attack.then is not BY_CHANCE:
        return [0.0]
    if_miss = attack.pay(stock.as_hero())
    miss = attack.chances_dealt()[0]
    chances = []
    for harm, chance in enumerate(attack.chances_taken()):
        hero = attack.robbed(if_miss) if harm else if_miss
        chances.append(miss * chance if stock_of(hero) == stock else 0.0)
    return chances
