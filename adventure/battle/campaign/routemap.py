"""The expedition's route as a small map.

  ╭─ Knight ───╮ ╭─ Leech ────╮
  │  + spikes  │ │  + drum    │
● ┤            ├─┤            ├─ Dragon
  ╰─ Ogre ─────╯ ╰─ Imp ──────╯
     + pike         + tonic
"""

from typing import Literal, NamedTuple

from adventure.battle.campaign.narration import titled
from adventure.battle.campaign.quest import Position, Quest, Road

WIDTH = 10  # of the longest name, with its "+ "

Standing = Literal["ahead", "here", "taken", "passed"]


class Piece(NamedTuple):
    text: str
    standing: Standing = "ahead"


def route_map(quest: Quest, position: Position) -> list[list[Piece]]:
    """Five rows. The hero stands at the ●, and a road that was passed by is left blank."""
    rows: list[list[Piece]] = [[] for _ in range(5)]
    for number, (upper, lower) in enumerate(quest.forks):
        first, second = (standing(position, number, road) for road in (0, 1))
        is_here = bool(quest.fork_at(position)) and number == len(position.roads)
        column = [
            [Piece(" "), enemy_piece("╭─ ", upper, "╮", first)],
            [Piece(" "), reward_piece("│  ", upper, "│", first)],
            [Piece("●", "here") if is_here else Piece("─"), Piece(f"┤{' ' * (WIDTH + 3)}├")],
            [Piece(" "), enemy_piece("╰─ ", lower, "╯", second)],
            [Piece(" "), reward_piece("   ", lower, " ", second)],
        ]
        for row, pieces in zip(rows, column, strict=True):
            row += pieces
    rows[2].append(Piece(f"─ {titled(quest.boss)}"))
    return rows


def standing(position: Position, stage: int, road: int) -> Standing:
    if stage >= len(position.roads):
        return "ahead"
    return "taken" if position.roads[stage] == road else "passed"


def enemy_piece(start: str, road: Road, end: str, standing: Standing) -> Piece:
    name = "" if standing == "passed" else f"{titled(road.enemy)} "
    start = start if name else start.replace(" ", "─")
    return Piece(f"{start}{name:─<{WIDTH + 1}}{end}", standing)


def reward_piece(start: str, road: Road, end: str, standing: Standing) -> Piece:
    name = f"+ {road.reward.name}" if road.reward and standing != "passed" else ""
    return Piece(f"{start}{name:<{WIDTH + 1}}{end}", standing)
