"""The exact chance of winning from every position of one fight.

A *row* lists the hero's chance of winning at each hp. The table has a row for each hp of the enemy
and each *stock*, which is the hero's stamina and potions. Each round the enemy shows an *intent*,
such as a smash. An *exchange* holds the dice and costs of one move against that intent.

A move is worth a blend of the rows that it can lead to. Against an enemy with 2 hp, a blow of 1d2
is worth half the row for having won (the *prize*), plus half the row for an enemy with 1 hp.

Nearly every round lowers the enemy's hp or the stock. So we fill the table from the lowest upwards,
and the rows that a move leads to are ready when they are needed. The one exception is an attack
that misses, which can lead back to the row that is being filled. repeats.py deals with that.
"""

from adventure.battle.campaign.coach.repeats import Options, solved_row
from adventure.battle.campaign.coach.rows import Row, before_blow, before_healing, best_of, blend
from adventure.battle.campaign.exchange import Exchange, exchanges
from adventure.battle.campaign.quest import ATTACK, POTION, Hero, Position, Quest, Roads

Stock = Hero  # A row covers every hp, so a stock is kept as a hero whose hp is 0.
Exchanges = dict[str, Exchange]  # The exchange for each move, by the move's name.
NO_DAMAGE = 0
BY_CHANCE = None  # This stands for the enemy's next intent while that is still left to chance.


class FightTable:
    def __init__(self, quest: Quest, roads: Roads, prizes: dict[Stock, Row]) -> None:
        self.quest = quest
        self.roads = roads
        self.enemy = quest.road_to(roads).enemy
        self.prizes = prizes
        self.zeros = [0.0] * (quest.hero.hp + 1)
        self.rows: dict[tuple[int, Stock, int | None], Row] = {}

    def row(self, enemy_hp: int, stock: Stock, intent: int | None = BY_CHANCE) -> Row:
        """A row of the table. Until it has been filled, it counts as all zeros."""
        return self.rows.get((enemy_hp, stock, intent), self.zeros)

    def fill(self, enemy_hp: int) -> None:
        """Fill the rows for one hp of the enemy. Those for every lower hp must be ready."""
        intents = range(len(self.enemy.intents))
        positions = [Position(self.roads, enemy_hp, intent, self.quest.hero) for intent in intents]
        moves_against = [exchanges(self.quest, position) for position in positions]
        forced = [self.enemy.number_of(intent.then) for intent in self.enemy.intents if intent.then]
        for stock in self.prizes:  # They come in order, so a stock's lower neighbours are ready.
            # While this row is being worked out, it must count as zeros (see `next_round`).
            self.rows[enemy_hp, stock, BY_CHANCE] = self.zeros
            # An intent that always follows another, as a smash follows a wind-up, has its own row.
            # The hero's attack never misses in such a round, so that row cannot lead to itself.
            for intent in forced:
                options = self.options(intent, moves_against[intent], enemy_hp, stock)
                self.rows[enemy_hp, stock, intent] = best_of([options.attack, options.other])
            self.rows[enemy_hp, stock, BY_CHANCE] = solved_row(
                [self.options(intent, moves_against[intent], enemy_hp, stock) for intent in intents]
            )

    def options(self, intent: int, moves: Exchanges, enemy_hp: int, stock: Stock) -> Options:
        """What the moves against one intent are worth, if the stock can pay for them."""
        rows = {}
        for move, exchange in moves.items():
            if exchange.allows(stock):
                rows[move] = self.worth(exchange, enemy_hp, stock)
        if POTION in rows:
            rows[POTION][self.quest.hero.hp] = 0.0  # A potion is refused at full hp.
        attack = rows.pop(ATTACK)
        best_other = best_of([self.zeros, *rows.values()])
        repeat, wounds = ways_back(moves[ATTACK], stock)
        return Options(self.enemy.chance_of(intent), attack, repeat, wounds, best_other)

    def worth(self, exchange: Exchange, enemy_hp: int, stock: Stock) -> Row:
        """What one move is worth. Either the hero's blow kills, or the enemy strikes back."""
        if_miss = exchange.pay(stock)
        if_hit = exchange.after_wounding(if_miss)
        unhurt = self.next_round(exchange, enemy_hp, if_miss, if_hit)
        hurt = unhurt
        if exchange.drains or exchange.steals:  # A wound from this enemy also takes some stock.
            robbed = exchange.robbed
            hurt = self.next_round(exchange, enemy_hp, robbed(if_miss), robbed(if_hit))
        struck_back = before_blow(exchange.chances_taken(), unhurt, hurt)
        kill = sum(exchange.chances_dealt()[enemy_hp:])  # A blow of enemy_hp or more kills.
        # The chances in `struck_back` already allow for how likely the enemy is to survive.
        row = blend([(1.0, struck_back), (kill, self.prizes[if_hit])])
        return before_healing(exchange.heals, row)

    def next_round(self, exchange: Exchange, enemy_hp: int, if_miss: Stock, if_hit: Stock) -> Row:
        """Blend the next round's rows, over each of the hero's blows that does not kill.

        A miss may lead to the very row that is being filled. That is still all zeros, so such
        rounds are left out here. `ways_back` gives their chances, and repeats.py adds them.
        """
        outcomes = []
        for harm, chance in enumerate(exchange.chances_dealt()[:enemy_hp]):
            stock = if_hit if harm else if_miss
            outcomes.append((chance, self.row(enemy_hp - harm, stock, exchange.then)))
        return blend(outcomes)


def ways_back(attack: Exchange, stock: Stock) -> tuple[float, list[float]]:
    """The chances that an attack misses and leads back to its row: unhurt, and with each wound."""
    if attack.then is not BY_CHANCE:  # The next intent is fixed, and that has another row.
        return 0.0, []
    miss = attack.chances_dealt()[NO_DAMAGE]
    unhurt, *wounds = attack.chances_taken()
    if attack.robbed(stock) != stock:  # A wound would take some stock, and so lead to another row.
        return miss * unhurt, []
    return miss * unhurt, [miss * chance for chance in wounds]
