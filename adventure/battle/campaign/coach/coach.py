"""The exact chance of winning a run from every position, with perfect play.

Winning the last fight wins the run. Winning any other is worth the chance that the next fight
begins with. So the fights are solved from the last to the first, each in a FightTable.

A fight is named by the roads that lead to it, because those decide which rewards the hero brings.
Three forks and a boss therefore make 2 + 4 + 8 + 8 different fights.

A *stock* is the hero's stamina and potions. A *row* lists the chance of winning at each hp.
"""

from collections.abc import Iterator
from itertools import product

from adventure.battle.campaign.coach.fighttable import FightTable, Stock
from adventure.battle.campaign.coach.rows import Row, best_of
from adventure.battle.campaign.exchange import exchanges
from adventure.battle.campaign.quest import ROADS, Hero, Position, Quest, Roads


class Coach:
    """It fills a table for every fight of one quest, and then looks chances up in them."""

    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.tables: dict[Roads, FightTable] = {}
        # A job is one fight at one hp of its enemy. It is small enough to do between two keys.
        self.jobs: list[tuple[Roads, int]] = []
        self.jobs_done = 0
        for roads in fights_from_last(quest):
            for enemy_hp in range(1, quest.road_to(roads).enemy.hp + 1):
                self.jobs.append((roads, enemy_hp))

    def work(self) -> Iterator[float]:
        """Fill the tables, yielding the share that is done. It can be stopped and started again."""
        while self.jobs_done < len(self.jobs):
            roads, enemy_hp = self.jobs[self.jobs_done]
            if roads not in self.tables:
                prizes = {stock: self.prize(roads, stock) for stock in stocks(self.quest.hero)}
                self.tables[roads] = FightTable(self.quest, roads, prizes)
            self.tables[roads].fill(enemy_hp)
            self.jobs_done += 1
            yield self.jobs_done / len(self.jobs)

    def chances(self, position: Position) -> dict[str, float]:
        """The chance of winning after each legal move, if play is perfect from then on."""
        for _share in self.work():  # Finish any work that is left.
            pass
        stock = position.hero._replace(hp=0)  # A stock is kept as a hero whose hp is 0.
        if self.quest.fork_at(position):
            rows = dict(zip(ROADS, self.next_fights(position.roads, stock), strict=False))
        else:
            table = self.tables[position.roads]
            rows = {}
            for move, exchange in exchanges(self.quest, position).items():
                if exchange.allows(position.hero):
                    rows[move] = table.worth(exchange, position.enemy_hp, stock)
        return {move: rounded(row[position.hero.hp]) for move, row in rows.items()}

    def prize(self, roads: Roads, stock: Stock) -> Row:
        """The row for a hero who has just won the fight at the end of these roads."""
        if len(roads) == len(self.quest.stages):
            return [0.0] + [1.0] * self.quest.hero.hp  # The run is won, at any hp but 0.
        return best_of(self.next_fights(roads, stock))

    def next_fights(self, roads: Roads, stock: Stock) -> list[Row]:
        """The row at the start of each fight that can come after these roads."""
        rows = []
        for number, road in enumerate(self.quest.stages[len(roads)]):
            table = self.tables[(*roads, number)]
            rows.append(table.row(road.enemy.hp, stock))
        return rows


def stocks(most: Hero) -> list[Stock]:
    """Every stock, sorted by potions and then by stamina, since drinking can give stamina."""
    pairs = product(range(most.potions + 1), range(most.stamina + 1))
    return [Stock(hp=0, stamina=stamina, potions=potions) for potions, stamina in pairs]


def fights_from_last(quest: Quest) -> Iterator[Roads]:
    """The roads to every fight. One fork and a boss give (0, 0), (1, 0), (0,) and (1,)."""
    for length in range(len(quest.stages), 0, -1):
        road_numbers = [range(len(stage)) for stage in quest.stages[:length]]
        yield from product(*road_numbers)


def rounded(chance: float) -> float:
    """Keep 12 digits. The others are rounding errors, which would break ties between moves."""
    return float(f"{chance:.12g}")
