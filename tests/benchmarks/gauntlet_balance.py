"""The gauntlet's balance, from whole runs on the seeds 0, 1, 2 and so on.

python -m tests.benchmarks.gauntlet_balance [SEEDS_A_HERO]

It uses every core. A run that follows the hint takes one core a second or two.
"""

import sys
from collections import Counter
from multiprocessing import Pool
from statistics import fmean
from typing import NamedTuple

from adventure.battle.gauntlet.catalogue import HEROES, LOOT
from adventure.battle.gauntlet.coach.adviser import GauntletAdviser
from adventure.battle.gauntlet.placing import move_for, place, placements
from adventure.battle.gauntlet.roads import BOSS_STOP
from adventure.battle.gauntlet.run import Run, moves, new_run, play
from adventure.dice import Dice

LOOT_NAMES = [piece.name for piece in LOOT]


class Bout(NamedTuple):
    stop: int
    enemy: str
    rounds: int
    hp_lost: int


class Result(NamedTuple):
    end: Run
    bouts: list[Bout]
    moves: list[str]

    @property
    def is_won(self):
        return self.end.outcome == "won"


def played(player, seed, hero, rank=0):
    run, bouts, made, lost = new_run(str(seed), hero, rank), [], [], 0
    while not run.outcome:
        made.append(player(run))
        before, run = run, play(run, made[-1])
        if before.phase == "fight":
            lost += max(0, before.fight.hp - run.fight.hp)
            if run.fight.is_over:
                bouts.append(Bout(run.stop, run.fight.enemy.name, before.fight.round, lost))
                lost = 0
    return Result(run, bouts, made)


def best_move(run):
    return GauntletAdviser().hint(run).move


def brute(run):
    """Do the most damage in each round, reroll a die that would be left over, and pick as advised.

    Poison counts as the damage that it does in this round. Spare dice go on any gear that fits.
    """
    if run.phase != "fight":
        return best_move(run)
    seen = {}

    def hardest(fight):
        """How good the best ending is, the first step towards it, and the dice that it leaves."""
        if fight not in seen:
            left = max(0, fight.enemy_hp - fight.poison) if fight.hp else fight.enemy.hp + 1
            ways = [((-left, -fight.guard, fight.placed), None, fight.dice)]
            for step in [] if fight.is_over else placements(fight):
                merit, _, spare = hardest(place(fight, *step))
                ways.append((merit, step, spare))
            seen[fight] = max(ways, key=lambda way: way[0])
        return seen[fight]

    _, step, spare = hardest(run.fight)
    if spare and f"reroll {spare[0]}" in moves(run):
        return f"reroll {spare[0]}"
    return move_for(run.fight, step) if step else "end"


def at_random(run):
    moment = f"{run.stop} {run.phase} {run.fight.round} {run.fight.placed} {run.fight.rerolls}"
    return Dice(f"{run.seed} {moment}").choice(moves(run))


def results_of(player, seeds, rank=0):
    with Pool() as pool:
        return pool.starmap(played, [(player, s, h, rank) for h in HEROES for s in range(seeds)])


def win_rate(results):
    return fmean(result.is_won for result in results)


def of_hero(results, hero):
    return [result for result in results if result.end.hero.name == hero]


def mean_rounds(results):
    return fmean(bout.rounds for r in results for bout in r.bouts if bout.stop < BOSS_STOP)


def lives_lost(results):
    return fmean(sum(bout.hp_lost for bout in r.bouts) / r.end.hero.hp for r in results)


def share_of_winning_builds(results):
    wins = [result.end for result in results if result.is_won]
    counts = Counter(piece.name for end in wins for piece in end.hero.gear)
    return {name: counts[name] / len(wins) for name in LOOT_NAMES}


def times_taken(results):
    counts = Counter(move.split()[1] for r in results for move in r.moves if move[:5] == "take ")
    return {name: counts[name] for name in LOOT_NAMES}


def show_wins(label, results):
    rates = ", ".join(f"{hero} {win_rate(of_hero(results, hero)):.1%}" for hero in HEROES)
    print(f"{label}: {win_rate(results):.1%} of {len(results)} ({rates})", flush=True)


def main(seeds=300):
    coached = results_of(best_move, seeds)
    show_wins("Following the hint", coached)
    print(f"Rounds in an ordinary fight: {mean_rounds(coached):.2f}")
    print(f"Lives lost in a run: {lives_lost(coached):.2f}")
    shares, taken = share_of_winning_builds(coached), times_taken(coached)
    commonest, rarest = max(shares, key=shares.get), min(taken, key=taken.get)
    print(f"Commonest loot in winning builds: {commonest}, {shares[commonest]:.1%}")
    print(f"Rarest loot: {rarest}, taken {taken[rarest]} times")
    show_wins("Following the hint at rank 5", results_of(best_move, seeds, rank=5))
    show_wins("The most damage", results_of(brute, seeds))
    show_wins("Random moves", results_of(at_random, seeds))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
