"""The figures of balance in docs/balance.md.

python -m tests.battle.balance campaign
python -m tests.battle.balance expedition
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import mean, median
from typing import NamedTuple

from adventure.battle.campaign.coach.coach import Coach
from adventure.battle.campaign.quest import ROADS, Position
from adventure.battle.campaign.routes import campaign_route, expedition_route, read_quest
from adventure.battle.campaign.rules import Campaign
from tests.battle.strategies import PLAIN, WITH_POTIONS, fixed_answers, perfect_play

SEEDS, RUNS = 200, 50  # runs on each seed's route


def solved(quest):
    coach = Coach(quest)
    list(coach.work())
    return coach


def at_start(coach):
    return max(coach.chances(Position((), 0, 0, coach.quest.hero)).values())


class Route(NamedTuple):
    """The chances are exact. The rest is from runs that follow the coach."""

    perfect: float
    fixed: float
    worst: float
    wins: int
    rounds: float
    offered: Counter
    chosen: Counter


def study(seed):
    rules = Campaign(expedition_route(str(seed)))
    quest, coach = rules.quest, solved(rules.quest)
    wins, rounds, offered, chosen = 0, 0, Counter(), Counter()
    for number in range(RUNS):
        run = rules.start(f"{seed} {number}", "")
        while not run.outcome:
            chances = coach.chances(run.position)
            move = max(chances, key=chances.get)
            for name, (enemy, reward) in zip(ROADS, quest.fork_at(run.position), strict=False):
                offered.update([enemy.name, reward.name])
                chosen.update([enemy.name, reward.name] * (name == move))
            rounds += move not in ROADS
            run, _ = rules.execute(run, move)
        wins += run.outcome == "won"
    fixed = max(fixed_answers(quest, PLAIN, range(0, quest.hero.hp, 2)).values())
    return Route(at_start(coach), fixed, worst_roads(coach), wins, rounds / RUNS, offered, chosen)


def worst_roads(coach):
    """At each fork, the road that is worse for a hero at half hp. The very worst may be worse."""
    quest, roads = coach.quest, ()
    hero = quest.hero._replace(hp=quest.hero.hp // 2)
    for _ in quest.forks:
        chances = coach.chances(Position(roads, 0, 0, hero))
        roads += (ROADS.index(min(chances, key=chances.get)),)
    stages = [(stage[road],) for stage, road in zip(quest.stages, (*roads, 0), strict=True)]
    return at_start(solved(quest._replace(stages=tuple(stages))))


def expedition():
    with ProcessPoolExecutor() as pool:
        routes = list(pool.map(study, range(SEEDS)))
    offered = sum((route.offered for route in routes), Counter())
    chosen = sum((route.chosen for route in routes), Counter())
    promised = [route.perfect for route in routes]
    return {
        "perfect play": mean(promised),
        "the hardest route": min(promised),
        "the easiest route": max(promised),
        "fixed answers": mean(route.fixed for route in routes),
        "best roads less worst": median(route.perfect - route.worst for route in routes),
        "rounds": mean(route.rounds for route in routes),
        "the shortest route": min(route.rounds for route in routes),
        "the longest route": max(route.rounds for route in routes),
        "runs won": sum(route.wins for route in routes) / (SEEDS * RUNS),
        "its standard error": sqrt(sum(p * (1 - p) for p in promised) / RUNS) / SEEDS,
        "chosen": {name: round(chosen[name] / offered[name], 3) for name in sorted(offered)},
    }


def campaign():
    quest = read_quest(campaign_route())
    (win, uses), hps = perfect_play(solved(quest)), range(quest.hero.hp)
    return {
        "perfect play": win,
        "rounds": sum(uses),
        **{move.name: used / sum(uses) for move, used in zip(quest.moves, uses, strict=True)},
        "always attacking": max(fixed_answers(quest, [()], [0]).values()),
        "attacking, with potions": max(fixed_answers(quest, [()], hps).values()),
        "fixed answers": max(max(fixed_answers(quest, WITH_POTIONS, [t]).values()) for t in hps),
    }


if __name__ == "__main__":
    for name, figure in {"campaign": campaign, "expedition": expedition}[sys.argv[1]]().items():
        print(f"{name}: {figure if isinstance(figure, dict) else round(float(figure), 4)}")
