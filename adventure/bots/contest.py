"""A contest of bots. They all play the same seeds, so that luck favours none of them.

A bot is a function that is given a match, and returns its next command. One that crashes, cheats or
never finishes *forfeits* that game: it loses, and the contest goes on.
"""

import os
from collections.abc import Callable, Iterable, Mapping
from traceback import extract_tb
from typing import Any

from adventure.bots.match import Match
from adventure.bots.scoreboard import BotResult, GameResult, Scoreboard
from adventure.core.errors import Problem
from adventure.core.text import counted, quoted

Bot = Callable[[Match], str]
MAX_MOVES = 2_000
MAX_REFUSALS = 20  # A bot forfeits when so many of its commands in a row are refused.
LONGEST_REASON = 200


def compare(
    bots: Mapping[str, Bot],
    game: str,
    seeds: int | Iterable[object] = 100,
    max_moves: int = MAX_MOVES,
    **options: Any,
) -> Scoreboard:
    """Play each bot on each seed, without hints. A number of seeds means 0, 1, 2 and so on."""
    if not isinstance(bots, Mapping) or not all(map(callable, bots.values())):
        raise Problem('bots must be a dict of names and functions, such as {"Ada": choose}.')
    if isinstance(seeds, str) or not isinstance(seeds, int | Iterable):
        raise Problem("seeds must be a number of games, or a list of seeds.")
    if not isinstance(max_moves, int) or max_moves < 1:
        raise Problem("max_moves must be a whole number, from 1 up.")
    if "seed" in options or "hints" in options:
        raise Problem("compare chooses the seed itself, from seeds, and never allows hints.")
    seeds = list(range(seeds) if isinstance(seeds, int) else seeds)
    if not seeds:
        raise Problem("seeds must have at least one seed.")

    options.setdefault("debrief", False)
    games: dict[str, list[GameResult]] = {name: [] for name in bots}
    for seed in seeds:
        start = Match(game, seed=seed, hints=False, **options)
        for name, bot in bots.items():
            games[name].append(play(bot, start.clone(), seed, max_moves))
    results = [BotResult(name, tuple(games[name])) for name in bots]
    results.sort(key=lambda result: (result.wins, result.mean_score), reverse=True)
    return Scoreboard({result.name: result for result in results})


def play(bot: Bot, match: Match, seed: object, max_moves: int) -> GameResult:
    reason = ""
    try:
        play_to_the_end(bot, match, max_moves)
    except Problem as problem:
        reason = str(problem)
    except (Exception, SystemExit) as error:
        reason = describe_crash(error)
    outcome = match.seen["outcome"] or "lost"
    return GameResult(seed, outcome, match.seen["score"], reason[:LONGEST_REASON])


def play_to_the_end(bot: Bot, match: Match, max_moves: int) -> None:
    """Raises a Problem if the bot forfeits. Every command counts, even one that only looks."""
    commands = 0
    refusals = 0
    while not match.seen["outcome"]:
        if commands == max_moves:
            raise Problem(f"it had not finished after {counted(max_moves, 'command')}")
        turn = match.seen["turn"]
        command = bot(copy_for_a_bot(match, f"contest {commands}"))
        seen = match.send(command)
        commands += 1
        refusals = refusals + 1 if seen["refused"] else 0
        if refusals == MAX_REFUSALS:
            last = f"{quoted(command)}: {' '.join(seen['say'])}"
            raise Problem(f"it was refused {MAX_REFUSALS} times in a row, last for {last}")
        if seen["turn"] < turn:  # It has seen how the move turned out.
            raise Problem("it took a move back, which a contest does not allow")


def copy_for_a_bot(match: Match, seed: str) -> Match:
    """A bot can try moves on its copy. The copy has other dice, so it cannot foretell the rolls."""
    try:
        return match.clone(seed=seed)
    except Problem:  # A game with a hidden board cannot be given other dice.
        return match.clone()


def describe_crash(error: BaseException) -> str:
    place = extract_tb(error.__traceback__)[-1]
    is_in_a_file = os.path.isfile(place.filename)
    where = f" ({os.path.basename(place.filename)}, line {place.lineno})" if is_in_a_file else ""
    # A bot that looks for a hint in the answer gets KeyError("hint").
    advice = ". A contest gives no hints" if error.args == ("hint",) else ""
    return f"{type(error).__name__}: {error}{where}{advice}"
