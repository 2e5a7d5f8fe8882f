"""The expedition's route as a small map.

  ╭─ Knight ───╮ ╭─ Leech ────╮
  │  + spikes  │ │  + drum    │
● ┤            ├─┤            ├─ Dragon
  ╰─ Ogre ─────╯ ╰─ Imp ──────╯
     + pike         + tonic
"""

from adventure.battle.campaign.narration import titled
from adventure.battle.campaign.quest import Position, Quest, Road
from adventure.core.scene import Span, Tone, Words

WIDTH = 11  # This is room for the longest name, with its "+ " and a space.


def route_map(quest: Quest, position: Position) -> list[Words]:
    """Five rows. The hero stands at the ●, and a road that was passed by is left blank."""
    rows: list[list[Span]] = [[] for _ in range(5)]
    for stage, (upper, lower) in enumerate(quest.forks):
        taken = position.roads[stage] if stage < len(position.roads) else None
        upper_tone, lower_tone = tone_of(0, taken), tone_of(1, taken)
        is_here = bool(quest.fork_at(position)) and stage == len(position.roads)
        rows[0].append(Span(f" ╭─{enemy_label(upper, upper_tone)}╮", upper_tone))
        rows[1].append(Span(f" │  {reward_label(upper, upper_tone)}│", upper_tone))
        rows[2] += [Span("●", "accent") if is_here else Span("─"), Span(f"┤  {' ' * WIDTH}├")]
        rows[3].append(Span(f" ╰─{enemy_label(lower, lower_tone)}╯", lower_tone))
        rows[4].append(Span(f"    {reward_label(lower, lower_tone)} ", lower_tone))
    rows[2].append(Span(f"─ {titled(quest.boss)}"))
    return [*rows]


def tone_of(road: int, taken: int | None) -> Tone:
    """A road is plain until its fork is passed. Then it is "good" if taken, or else "faint"."""
    if taken is None:
        return ""
    return "good" if road == taken else "faint"


def enemy_label(road: Road, tone: Tone) -> str:
    name = "" if tone == "faint" else f" {titled(road.enemy)} "
    return name.ljust(WIDTH + 1, "─")


def reward_label(road: Road, tone: Tone) -> str:
    name = f"+ {road.reward.name}" if road.reward and tone != "faint" else ""
    return name.ljust(WIDTH)
