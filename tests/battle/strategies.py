"""The exact results of whole strategies along the first road, worked out apart from the coach."""

from itertools import product

import numpy as np

from adventure.battle.campaign.coach.coach import stocks
from adventure.battle.campaign.exchange import exchanges
from adventure.battle.campaign.quest import Hero, Position
from adventure.fights.blows import blow_odds

ATTACK, LUNGE, GUARD, POTION = range(4)
# Lunge and guard cost the same, so neither can be the other's fallback.
PLAIN = [(), (LUNGE,), (GUARD,)]
WITH_POTIONS = [
    *PLAIN,
    (POTION,),
    *((m, POTION) for m in (LUNGE, GUARD)),
    (POTION, LUNGE),
    (POTION, GUARD),
]


class Fight:
    """The exchanges of the fight at the end of some roads, for each enemy hp and intent."""

    def __init__(self, quest, roads):
        self.enemy = quest.road_to(roads).enemy
        rounds = product(range(1, self.enemy.hp + 1), range(len(self.enemy.intents)))
        self.table = {key: exchanges(quest, Position(roads, *key, quest.hero)) for key in rounds}

    def exchanges(self, enemy_hp, intent):
        return self.table[enemy_hp, intent]


def legal(exchange, stock):
    """At each hp."""
    return np.array(
        [not exchange.obstacle(Hero(hp, *stock)) for hp in range(exchange.limits.hp + 1)]
    )


def wounds(exchange):
    """From the value after the enemy's blow to the value before it."""
    size = exchange.limits.hp + 1
    odds = blow_odds(exchange.enemy_attack, exchange.defense)
    matrix = sum(chance * np.eye(size, k=-harm) for harm, chance in odds.items())
    matrix[:, 0] = 0  # the dead win nothing
    return matrix


def evaluate(quest, choose, prize, tally):
    """The expected value of each of many columns, from the start.

    `choose(fight, enemy_hp, intent, stock)` gives the move for each hp and column. A win is worth
    `prize`, and each use of a move adds `tally[move]`.
    """
    hps = np.arange(quest.hero.hp + 1)
    ahead = dict.fromkeys([stock[1:] for stock in stocks(quest.hero)], np.outer(hps > 0, prize))
    for length in range(len(quest.stages), 0, -1):
        ahead = one_fight(Fight(quest, (0,) * length), ahead, choose, tally)
    return ahead[quest.hero[1:]][-1]


def one_fight(fight, ahead, choose, tally):
    intents, nothing = fight.enemy.intents, np.zeros_like(ahead[0, 0])
    hps, values = np.arange(len(nothing)), {}
    every_exchange = {e for moves in fight.table.values() for e in moves.values()}
    matrices = {exchange: wounds(exchange) for exchange in every_exchange}

    def facing(enemy_hp, intent, stock):
        """The value, without the attacks that come back to this row; and a list of those."""
        chosen, known, loops = choose(fight, enemy_hp, intent, stock), nothing, []
        for index, exchange in enumerate(fight.exchanges(enemy_hp, intent).values()):
            if not (share := chosen == index).any():
                continue
            paid, whole = exchange.pay(Hero(0, *stock)), matrices[exchange]
            same_hp = np.diag(np.diag(whole))
            is_thief = exchange.drains or exchange.steals
            value = tally[index]
            for matrix, is_hit in (
                [(same_hp, False), (whole - same_hp, True)] if is_thief else [(whole, False)]
            ):
                alive = nothing
                for dealt, chance in blow_odds(exchange.attack, exchange.enemy_defense).items():
                    hero = exchange.after_wounding(paid) if dealt else paid
                    if dealt >= enemy_hp:
                        value = value + chance * (not is_hit) * ahead[hero[1:]]
                        continue
                    hero = exchange.robbed(hero) if is_hit else hero
                    key = enemy_hp - dealt, hero[1:], exchange.then
                    if key == (enemy_hp, stock, None):
                        loops.append((chance * share, matrix))
                    else:
                        alive = alive + chance * values[key]
                value = value + matrix @ alive
            known = known + share * value[np.minimum(hps + exchange.heals, hps[-1])]
        return known * (hps > 0)[:, None], loops

    for enemy_hp, stock in product(range(1, fight.enemy.hp + 1), ahead):
        known, loops = nothing, []
        for number, intent in enumerate(intents):  # one that follows another is listed before it
            values[enemy_hp, stock, number], back = facing(enemy_hp, number, stock)
            weight = intent.weight / sum(each.weight for each in intents)
            known = known + weight * values[enemy_hp, stock, number]
            loops += [(weight * share, matrix) for share, matrix in back]
        value = values[enemy_hp, stock, None] = np.zeros_like(known)
        for hp in hps[1:]:
            back = sum(share[hp] * (matrix[hp] @ value) for share, matrix in loops)
            stay = sum(share[hp] * matrix[hp, hp] for share, matrix in loops)
            value[hp] = (known[hp] + back) / (1 - stay)
    return {stock: values[fight.enemy.hp, stock, None] for stock in ahead}


def perfect_play(coach):
    """Following the coach on a route with no forks: the chance, and the uses of each move."""
    tables = {coach.quest.road_to(roads).enemy.name: table for roads, table in coach.tables.items()}

    def choose(fight, enemy_hp, intent, stock):
        table = tables[fight.enemy.name]
        worth = [np.full(len(table.zeros), -1.0) for _ in range(4)]
        for row, exchange in zip(worth, fight.exchanges(enemy_hp, intent).values(), strict=True):
            if (allowed := legal(exchange, stock)).any():
                row[allowed] = np.array(table.worth(exchange, enemy_hp, Hero(0, *stock)))[allowed]
        return np.argmax(worth, axis=0)[:, None]

    win, *uses = evaluate(coach.quest, choose, np.eye(5)[0], np.eye(5)[1:])
    return win, uses


def fixed_answers(quest, answers, thresholds):
    """The chance of winning for every choice of an answer to each intent, and of a threshold.

    An answer lists moves in order of preference, and the last resort is to attack. A potion is
    drunk at or below the threshold.
    """
    names, hps = ["block", "smash", "strike"], np.arange(quest.hero.hp + 1)
    plans, known = list(product(*[answers] * len(names), thresholds)), {}
    is_low = hps[:, None] <= np.array([plan[-1] for plan in plans])

    def column(answer, allowed):
        moves = np.full(len(hps), ATTACK)
        for move in reversed(answer):
            moves[allowed[move]] = move
        return moves

    def choose(fight, enemy_hp, intent, stock):
        key = fight, enemy_hp <= fight.enemy.hp // 2, intent, stock
        if key not in known:
            allowed = [legal(e, stock) for e in fight.exchanges(enemy_hp, intent).values()]
            columns = {answer: column(answer, allowed) for answer in answers}
            place = names.index(fight.enemy.intents[intent].name)
            moves = np.transpose([columns[plan[place]] for plan in plans])
            known[key] = np.where(is_low & allowed[POTION][:, None], POTION, moves)
        return known[key]

    return dict(zip(plans, evaluate(quest, choose, np.ones(len(plans)), [0] * 4), strict=True))
