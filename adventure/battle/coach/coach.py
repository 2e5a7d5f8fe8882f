"""The exact chance of winning a run from every position, with perfect play.

The fights are solved from the last to the first, since winning one is worth the chance that the
next begins with. Each way along the route brings other rewards to a fight, so three forks and a
boss make 2 + 4 + 8 + 8 fights. fighttable.py solves one.
"""

from collections.abc import Iterator
from itertools import product

from adventure.battle.campaign.exchange import Fight
from adventure.battle.campaign.quest import ROADS, Position, Quest
from adventure.battle.coach.fighttable import FightTable, Stock, stocks
from adventure.battle.coach.rows import Row, best_of

Roads = tuple[int, ...]


class Coach:
    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.tables: dict[Roads, FightTable] = {}
        self.steps: list[tuple[Roads, int]] = []  # Each is a fight, at one hp of its enemy.
        self.done = 0
        for length in range(len(quest.stages), 0, -1):
            for roads in product(*(range(len(stage)) for stage in quest.stages[:length])):
                enemy = quest.road_to(roads).enemy
                self.steps += ((roads, enemy_hp) for enemy_hp in range(1, enemy.hp + 1))

    def work(self) -> Iterator[float]:
        """Yields the share that is done. It can be stopped anywhere, and taken up again."""
        while self.done < len(self.steps):
            roads, enemy_hp = self.steps[self.done]
            if enemy_hp == 1:
                prizes = {stock: self.prize(roads, stock) for stock in stocks(self.quest.hero)}
                self.tables[roads] = FightTable(Fight(self.quest, roads), prizes)
            self.tables[roads].solve(enemy_hp)
            self.done += 1
            yield self.done / len(self.steps)

    def chances(self, position: Position) -> dict[str, float]:
        """For each legal move, if play is perfect from then on."""
        for _ in self.work():
            pass
        roads, enemy_hp, intent, hero = position
        stock = Stock(hero.stamina, hero.potions)
        if enemy_hp:
            table = self.tables[roads]
            exchanges = table.fight.exchanges(enemy_hp, intent)
            rows = table.options(enemy_hp, intent, stock)
            rows = {move: row for move, row in rows.items() if not exchanges[move].obstacle(hero)}
        else:
            rows = dict(zip(ROADS, self.next_fights(roads, stock), strict=False))
        return {move: rounded(row[hero.hp]) for move, row in rows.items()}

    def prize(self, roads: Roads, stock: Stock) -> Row:
        """For having won the fight at the end of these roads."""
        if len(roads) == len(self.quest.stages):
            return [0.0] + [1.0] * self.quest.hero.hp
        return best_of(self.next_fights(roads, stock))

    def next_fights(self, roads: Roads, stock: Stock) -> list[Row]:
        ahead = range(len(self.quest.stages[len(roads)]))
        return [self.tables[*roads, road].at_start(stock) for road in ahead]


def rounded(chance: float) -> float:
    """To 12 digits. The rest differ between Pythons, and would break ties or pass 1."""
    return float(f"{chance:.12g}")
