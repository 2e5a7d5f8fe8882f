"""The parts from which the scenes of a run are put together."""

import re
from collections.abc import Sequence

from adventure.battle.campaign.narration import titled
from adventure.battle.campaign.offers import Offer
from adventure.battle.campaign.quest import Enemy, Intent, Position, Quest
from adventure.core.reply import Reply
from adventure.core.scene import Meter, Need, Passage, Span, Table, Tone, Words
from adventure.core.text import percent
from adventure.core.views import joined, messages

INTENT_TONES: dict[str, Tone] = {"strike": "prize", "smash": "bad", "block": "calm"}
DIE = r"(\[\d+\])"  # This matches one die in a message, such as [4].

Row = list[Words | Meter]


def news(reply: Reply) -> Passage:
    """The latest messages, with dice that look like dice."""
    # A "formula" line announces an enemy and its trait, which the scene shows elsewhere.
    say = [line for line in reply.say if line.kind != "formula"]
    lines = messages(reply._replace(say=say))
    for number, line in enumerate(say):
        if line.kind == "blow":
            lines[number] = with_dice(lines[number])
    return Passage(lines, is_news=True)


def with_dice(words: Words) -> Words:
    """Cut each die out into a span of its own, which is drawn filled in."""
    pieces = []
    for span in words:
        for text in re.split(DIE, span.text):
            if re.fullmatch(DIE, text):
                pieces.append(Span(text, "strong", is_filled=True))
            else:
                pieces.append(Span(text, span.tone))
    return pieces


def trail(quest: Quest, position: Position) -> Passage:
    """The enemies in order: slain, here, and to come."""
    steps = []
    for number, stage in enumerate(quest.stages):
        if number < len(position.roads):
            name = titled(stage[position.roads[number]].enemy)
            steps.append([Span(name, "done" if number < position.slain else "strong")])
        else:
            steps.append([Span("/".join(titled(road.enemy) for road in stage), "faint")])
    count = Span(f" Fight {len(position.roads)} of {len(steps)}: ", "faint")
    return Passage([[count, *joined(steps, Span(" › ", "faint"))]], Need.NICE)


def hero_row(quest: Quest, name: str, position: Position, lost: int) -> Row:
    hero, most = position.hero, quest.hero
    supplies = [
        *pips("stamina ", hero.stamina, most.stamina, "prize"),
        *pips("  potions ", hero.potions, most.potions, "good"),
    ]
    return health_row(Span(name, "accent"), Meter(hero.hp, most.hp, lost), supplies)


def enemy_row(quest: Quest, position: Position, lost: int) -> Row:
    enemy, prize = quest.road_to(position.roads)
    lost = min(lost, enemy.hp - position.enemy_hp)  # An enemy who has just come has lost nothing.
    guarded = Span(f"guards the {prize.name}" if prize else "", "faint")
    meter = Meter(position.enemy_hp, enemy.hp, lost)
    return health_row(Span(titled(enemy), "strong"), meter, [guarded])


def health_row(name: Span, meter: Meter, extra: Words) -> Row:
    lost = str(-meter.just_lost) if meter.just_lost else ""
    loss = Span(lost.rjust(3), "bad")
    return [[name], [Span(f"{meter.value:>2}/{meter.most}")], meter, [loss], extra]


def pips(label: str, have: int, most: int, tone: Tone) -> Words:
    """A count drawn as dots, such as "stamina ●●○"."""
    return [Span(label, "faint"), Span("●" * have, tone), Span("○" * (most - have), "faint")]


def rewards(quest: Quest, position: Position) -> Passage:
    won = quest.rewards(position.roads[:-1])
    lines = [[Span(f" + {reward.name}: ", "prize"), Span(reward.about, "faint")] for reward in won]
    return Passage(lines, Need.NICE)


def warning(enemy: Enemy, intent: Intent) -> Passage:
    """What the enemy is about to do."""
    tone = INTENT_TONES.get(intent.name, "strong")
    label = Span(f" {intent.name.upper()} ", tone, is_filled=True)
    return Passage([[label, Span(f" {titled(enemy)} {intent.tell}")]])


def moves(offers: Sequence[Offer], marked: str | None) -> Table:
    """The table of moves. The marked one is the coach's advice, or the one being played."""
    rows = [offer_row(offer, is_marked=offer.move == marked) for offer in offers]
    headings = ["   Move", "Deals", "Takes", "Kill", " Die", ""]
    return Table(rows, headings, Need.USEFUL, numbers=[1, 2, 3, 4])


def offer_row(offer: Offer, is_marked: bool) -> Row:
    key = offer.move[0]
    if not offer.possible:
        return [[Span(f" {key} {offer.move}", "faint")], [], [], [], [], [Span("not now", "faint")]]
    name = Span(offer.move, "good" if is_marked else "", is_marked, key)
    return [
        [Span(f" {key} ", "accent", key=key), name],
        [Span(f"{offer.deals:.1f}", "good" if offer.deals else "faint")],
        [Span(f"{offer.takes:.1f}", "bad" if offer.takes else "faint")],
        [Span(percent(offer.kill, 0), "good")] if offer.kill else [],
        [Span(percent(offer.die, 0), "bad")] if offer.die else [],
        [Span(offer.note, "faint")],
    ]
