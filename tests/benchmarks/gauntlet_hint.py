"""How long the gauntlet's hint takes, and the memory that it needs.

python -m tests.benchmarks.gauntlet_hint [SEEDS_A_HERO]

It follows the hint through whole runs, and times each hint by the processor's clock. The coach
forgets its practice before each one, as if the player had never asked before.
"""

import resource
import sys
from statistics import median
from time import process_time

from adventure.battle.gauntlet.catalogue import HEROES
from adventure.battle.gauntlet.coach.practice import practice_cost
from adventure.bots import Match


def timed(match, command):
    practice_cost.cache_clear()
    start = process_time()
    seen = match.send(command)
    return seen, process_time() - start


def main(seeds=10):
    times = {"fight": [], "fork": [], "camp": [], "lesson": []}
    for hero in HEROES:
        for seed in range(seeds):
            match = Match("battle", rules="gauntlet", hero=hero, seed=seed)
            while not match.seen["outcome"]:
                seen, seconds = timed(match, "hint")
                times[seen["state"]["phase"]].append(seconds)
                _, seconds = timed(match, seen["hint"]["move"])
            times["lesson"].append(seconds)  # The last move brings the lesson with it.
    for kind, found in times.items():
        print(f"{kind}: median {median(found):.3f} s, slowest {max(found):.3f} s, of {len(found)}")
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # Linux gives it in these.
    print(f"Most memory, for the whole process: {kilobytes / 1024:.0f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
