"""The expedition's route as a small map. Each fork has two roads, with an enemy and a reward.

  ╭─ Knight ───╮ ╭─ Leech ────╮
  │  + spikes  │ │  + drum    │
● ┤            ├─┤            ├─ Dragon
  ╰─ Ogre ─────╯ ╰─ Imp ──────╯
     + pike         + tonic
"""

from typing import NamedTuple

from adventure.battle.campaign.quest import Position, Quest
from adventure.core.scene import Span, Tone, Words

WIDTH = 11  # This is room for the longest name, with its "+ " and a space.


class Label(NamedTuple):
    """The words on one road, padded to the map's width."""

    enemy: str
    reward: str
    tone: Tone


def route_map(quest: Quest, position: Position) -> list[Words]:
    stages = range(len(quest.forks))
    upper = [road_label(quest, position, stage, road=0) for stage in stages]
    lower = [road_label(quest, position, stage, road=1) for stage in stages]
    middle = []
    for stage in stages:
        is_hero_here = stage == len(position.roads) and bool(quest.fork_at(position))
        middle.append(Span("●", "accent") if is_hero_here else Span("─"))
        middle.append(Span(f"┤  {' ' * WIDTH}├"))
    return [
        [Span(f" ╭─{label.enemy}╮", label.tone) for label in upper],
        [Span(f" │  {label.reward}│", label.tone) for label in upper],
        [*middle, Span(f"─ {quest.boss.title}")],
        [Span(f" ╰─{label.enemy}╯", label.tone) for label in lower],
        [Span(f"    {label.reward} ", label.tone) for label in lower],
    ]


def road_label(quest: Quest, position: Position, stage: int, road: int) -> Label:
    """Once a fork is passed, the road that was taken stands out, and the other is left blank."""
    is_passed = stage < len(position.roads)
    if is_passed and position.roads[stage] != road:
        return Label("─" * (WIDTH + 1), " " * WIDTH, "faint")
    enemy, reward = quest.forks[stage][road]
    enemy_text = f" {enemy.title} ".ljust(WIDTH + 1, "─")
    reward_text = f"+ {reward.name}" if reward else ""
    return Label(enemy_text, reward_text.ljust(WIDTH), "good" if is_passed else "")
