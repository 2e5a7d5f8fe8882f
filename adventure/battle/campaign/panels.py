"""The parts of the screen in a campaign or an expedition. Each line below names its function.

Fight 2 of 4: Goblin › Vampire › Ghost › Dracula                  trail
Ada      21/27 ███████░░  stamina ●●○  potions ●●                 hero_row
Vampire  12/19 █████░░░░                                          enemy_row
Ada does 7 damage to Vampire: [4][4] against [1]                  news
SMASH  Vampire dives for your throat                              warning
a attack   6.0   7.0                                              moves
"""

import re
from collections.abc import Sequence

from adventure.battle.campaign.offers import Offer
from adventure.battle.campaign.quest import Enemy, Intent, Position, Quest
from adventure.battle.campaign.run import Run
from adventure.core.reply import Reply
from adventure.core.scene import Meter, Need, Passage, Span, Table, Tone, Words
from adventure.core.text import percent
from adventure.core.views import joined, messages

INTENT_TONES: dict[str, Tone] = {"strike": "prize", "smash": "bad", "block": "calm"}
MOVE_HEADINGS = ["   Move", "Deals", "Takes", "Kill", " Die", ""]
FIGURE_COLUMNS = [1, 2, 3, 4]  # These are the columns from Deals to Die.
DIE = r"(\[\d+\])"  # This matches a die such as [4]. Its round brackets make re.split keep it.

Row = list[Words | Meter]  # Each cell of a table holds some text, or a bar of hp.


def news(reply: Reply) -> Passage:
    """The latest messages, with dice that look like dice."""
    # A "formula" line announces an enemy and its trait, which the scene shows elsewhere.
    say = [line for line in reply.say if line.kind != "formula"]
    lines = []
    for line, words in zip(say, messages(reply._replace(say=say)), strict=True):
        lines.append(with_dice(words) if line.kind == "blow" else words)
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
            road = stage[position.roads[number]]
            steps.append([Span(road.enemy.title, "done" if number < position.slain else "strong")])
        else:
            steps.append([Span("/".join(road.enemy.title for road in stage), "faint")])
    count = Span(f" Fight {len(position.roads)} of {len(steps)}: ", "faint")
    return Passage([[count, *joined(steps, Span(" › ", "faint"))]], Need.NICE)


def hero_row(quest: Quest, run: Run) -> Row:
    hero = run.position.hero
    stamina = dots("stamina ", hero.stamina, quest.hero.stamina, "prize")
    potions = dots("  potions ", hero.potions, quest.hero.potions, "good")
    meter = Meter(hero.hp, quest.hero.hp, just_lost=run.taken)
    return health_row(Span(run.hero_name, "accent"), meter, [*stamina, *potions])


def enemy_row(quest: Quest, run: Run) -> Row:
    enemy, prize = quest.road_to(run.position.roads)
    hp = run.position.enemy_hp
    # If this enemy is still at full hp, the latest blow was dealt to the one before it.
    meter = Meter(hp, enemy.hp, just_lost=min(run.dealt, enemy.hp - hp))
    guarded = Span(f"guards the {prize.name}" if prize else "", "faint")
    return health_row(Span(enemy.title, "strong"), meter, [guarded])


def health_row(name: Span, meter: Meter, extra: Words) -> Row:
    figures = Span(f"{meter.value:>2}/{meter.most}")
    loss = f"-{meter.just_lost}" if meter.just_lost else ""
    return [[name], [figures], meter, [Span(f"{loss:>3}", "bad")], extra]


def dots(label: str, have: int, most: int, tone: Tone) -> Words:
    """A count drawn as dots, such as "stamina ●●○"."""
    return [Span(label, "faint"), Span("●" * have, tone), Span("○" * (most - have), "faint")]


def rewards(quest: Quest, position: Position) -> Passage:
    won = quest.rewards_at(position)
    lines = [[Span(f" + {reward.name}: ", "prize"), Span(reward.about, "faint")] for reward in won]
    return Passage(lines, Need.NICE)


def warning(enemy: Enemy, intent: Intent) -> Passage:
    """What the enemy is about to do."""
    tone = INTENT_TONES.get(intent.name, "strong")
    label = Span(f" {intent.name.upper()} ", tone, is_filled=True)
    return Passage([[label, Span(f" {enemy.title} {intent.tell}")]])


def moves(offers: Sequence[Offer], marked: str | None) -> Table:
    """The table of moves. The marked one is the coach's advice, or the one being played."""
    rows = [offer_row(offer, is_marked=offer.move == marked) for offer in offers]
    return Table(rows, MOVE_HEADINGS, Need.USEFUL, numbers=FIGURE_COLUMNS)


def offer_row(offer: Offer, is_marked: bool) -> Row:
    """A move's key, which is its first letter, and then its name and its odds in this round."""
    key = offer.move[0]
    if not offer.possible:
        blanks: Row = [[] for _ in FIGURE_COLUMNS]
        return [[Span(f" {key} {offer.move}", "faint")], *blanks, [Span("not now", "faint")]]
    name = Span(offer.move, "good" if is_marked else "", is_filled=is_marked, key=key)
    return [
        [Span(f" {key} ", "accent", key=key), name],
        [Span(f"{offer.deals:.1f}", "good" if offer.deals else "faint")],
        [Span(f"{offer.takes:.1f}", "bad" if offer.takes else "faint")],
        [Span(percent(offer.kill, 0), "good")] if offer.kill else [],
        [Span(percent(offer.die, 0), "bad")] if offer.die else [],
        [Span(offer.note, "faint")],
    ]
