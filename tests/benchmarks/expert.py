"""`python -m tests.benchmarks.expert 1000` prints the expert grid's figures in docs/balance.md.

Each seed is dealt once. The deal is timed, and then the bot plays it.
"""

import sys
import time
from statistics import mean

from adventure.bots import Match
from adventure.grid.expert import cells, insights
from adventure.grid.expert.stalls import good_points, solve
from tests.grid.expert_bot import stalls_and_hard_stalls


def measure(seed):
    # A player's deal starts with nothing remembered.
    for function in cells.each, insights.all_proved, insights.proved_by, insights.proved_parts:
        function.cache_clear()
    start = time.process_time()
    match = Match("grid", rules="fair", level="expert", seed=seed, debrief=False)
    seconds = time.process_time() - start
    stalls, hard_stalls = stalls_and_hard_stalls(match)
    puzzle = match._session.rules.puzzle
    has_pair_for_both, has_three_clues, ends_hard, *_ = good_points(solve(puzzle))
    figures = {
        "CPU seconds to deal": seconds,
        "stalls": stalls,
        "hard stalls": hard_stalls,
        "has a stall for both hazards": has_pair_for_both,
        "has three stalls for three clues": has_three_clues,
        "has a hard stall among the last two": ends_hard,
    }
    return puzzle, figures


def report(results):
    puzzles, rows = zip(*results, strict=True)
    print(f"The bot won all {len(rows)} with no guess. {len(set(puzzles))} boards were different.")
    for name in rows[0]:
        values = [row[name] for row in rows]
        least, most = min(values), max(values)
        spread = f"least {least:.3g}, mean {mean(values):.3g}, most {most:.3g}"
        print(f"  {name}: {spread} (seed {values.index(most)})")


if __name__ == "__main__":
    results, count = [], int(sys.argv[1])
    for seed in range(count):
        results.append(measure(seed))
        if len(results) % 100 == 0 or len(results) == count:
            report(results)
