"""How each bot did in a contest, and how much of that could be luck.

A *margin* is the number after ± in "40% ± 9%". Over very many games, the bot's true rate would lie
within the margin, 19 times in 20.
"""

from collections import Counter
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from adventure.core.text import counted, harmless

STANDARD_ERRORS = 1.96  # A margin is this many standard errors wide.


class GameResult(NamedTuple):
    seed: object
    outcome: str
    score: int
    reason: str = ""  # A bot that forfeited the game has lost it, for this reason.


class BotResult(NamedTuple):
    name: str
    games: tuple[GameResult, ...]

    @property
    def wins(self) -> int:
        return sum(game.outcome == "won" for game in self.games)

    @property
    def win_margin(self) -> float:
        """We add two wins and two losses, or a bot that always won would have no margin at all."""
        count = len(self.games) + 4
        share = (self.wins + 2) / count
        return STANDARD_ERRORS * sqrt(share * (1 - share) / count)

    @property
    def mean_score(self) -> float:
        return fmean(game.score for game in self.games)

    @property
    def score_margin(self) -> float:
        if len(self.games) == 1:
            return inf  # One game says nothing about how much scores vary.
        return STANDARD_ERRORS * stdev(game.score for game in self.games) / sqrt(len(self.games))


class Scoreboard(dict[str, BotResult]):
    """Each bot's result, by name, with the best first. It prints as a table."""

    def __repr__(self) -> str:
        rows = [("Bot", "Wins", "Win rate", "Mean score"), *map(table_row, self.values())]
        columns = zip(*rows, strict=True)
        widths = [max(len(text) for text in column) for column in columns]
        lines = []
        for row in rows:
            padded = [text.ljust(width) for text, width in zip(row, widths, strict=True)]
            lines.append("  ".join(padded).rstrip())
        remarks = [forfeits(bot) for bot in self.values() if any(game.reason for game in bot.games)]
        return "\n".join(lines + remarks)


def table_row(bot: BotResult) -> tuple[str, str, str, str]:
    rate = f"{bot.wins / len(bot.games):.0%} ± {bot.win_margin:.0%}"
    score = f"{bot.mean_score:.1f} ± {bot.score_margin:.1f}"
    return harmless(str(bot.name)), f"{bot.wins} of {len(bot.games)}", rate, score


def forfeits(bot: BotResult) -> str:
    """Say how many games a bot forfeited, and give its commonest reason."""
    reasons = Counter(game.reason for game in bot.games if game.reason)
    example = max(bot.games, key=lambda game: reasons[game.reason])
    count = counted(reasons.total(), "game")
    return harmless(f"{bot.name} forfeited {count}. On seed {example.seed}, {example.reason}")
