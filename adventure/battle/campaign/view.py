"""The scenes of a run: a fight, a fork in the road, and the route ahead."""

from typing import NamedTuple

from adventure.battle.campaign import panels
from adventure.battle.campaign.narration import enemy_line, road_lines
from adventure.battle.campaign.offers import offers
from adventure.battle.campaign.quest import ROADS, Position
from adventure.battle.campaign.routemap import route_map
from adventure.battle.campaign.rules import Campaign
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Choice, Map, Need, Part, Passage, Scene, Span, Table
from adventure.core.views import HINT, Sight, messages, toned

STEPS = 3  # A bar of hp falls in this many steps.
BEAT_SECONDS = 0.07


class Standing(NamedTuple):
    """How a fight stands, perhaps in the middle of a round."""

    position: Position
    dealt: int = 0  # The bars mark the hp that each side has just lost.
    taken: int = 0


def campaign_scene(sight: Sight[Campaign]) -> Scene:
    campaign, reply, run = sight.rules, sight.reply, sight.reply.state
    quest, position = campaign.quest, run.position
    standing = Standing(position, run.dealt, run.taken) if reply.moves else Standing(position)
    advised = reply.hint.move if reply.hint else None
    pause = ""
    if reply.kind == "look" and reply.say:  # The route is the only thing that can be asked for.
        parts: list[Part] = [route(campaign, position), Passage(messages(reply), is_news=True)]
        pause = "Press Enter to go back"
    elif run.outcome:
        parts = [*fighters(campaign, reply, standing), panels.news(reply)]
    elif quest.fork_at(position):
        parts = fork(campaign, reply, standing, advised)
    else:
        parts = fight(campaign, reply, standing, position, advised)
    keys = choices(campaign, position)
    return Scene(parts, choices=keys, pause=pause, beats=beats(sight), quick_beat=BEAT_SECONDS)


def choices(campaign: Campaign, position: Position) -> list[Choice]:
    keys = [Choice(move[0], move, "choose") for move in campaign.obstacles(position)]
    if campaign.quest.forks:
        keys.append(Choice("v", "route", "route"))
    return [*keys, HINT]


def route(campaign: Campaign, position: Position) -> Map:
    return Map([[Span(" "), *row] for row in route_map(campaign.quest, position)], Need.NICE)


def fork(campaign: Campaign, reply: Reply, standing: Standing, advised: str | None) -> list[Part]:
    quest, position = campaign.quest, standing.position
    hero = panels.hero_row(quest, reply.state.hero_name, position, standing.taken)
    parts: list[Part] = [route(campaign, position), GAP, Table([hero]), GAP, panels.news(reply)]
    for move, road in zip(ROADS, quest.fork_at(position), strict=True):
        heading, *details = road_lines(move, road)
        key, is_advised = move[0], move == advised
        label = Span(move, "good" if is_advised else "accent", is_filled=is_advised, key=key)
        parts.append(Passage([[label, Span(heading.text.removeprefix(move), key=key)]]))
        parts.append(Passage([toned(line) for line in details], Need.USEFUL))
    return [*parts, GAP, Passage([toned(enemy_line(quest.boss, "Boss: "))], Need.NICE)]


def fighters(campaign: Campaign, reply: Reply, standing: Standing) -> list[Part]:
    quest, position = campaign.quest, standing.position
    rows = [
        panels.hero_row(quest, reply.state.hero_name, position, standing.taken),
        panels.enemy_row(quest, position, standing.dealt),
    ]
    return [panels.trail(quest, position), Table(rows, is_boxed=True)]


def fight(
    campaign: Campaign, reply: Reply, standing: Standing, chosen_at: Position, marked: str | None
) -> list[Part]:
    """In the middle of a round, the moves are listed as they were when one was chosen."""
    enemy, intent = campaign.facing(chosen_at)
    return [
        *fighters(campaign, reply, standing),
        Passage([[Span(f" {enemy.about}", "aside")]], Need.USEFUL),
        panels.rewards(campaign.quest, chosen_at),
        GAP,
        panels.news(reply),
        GAP,
        panels.warning(enemy, intent),
        panels.moves(offers(campaign, chosen_at), marked),
    ]


def beats(sight: Sight[Campaign]) -> list[Scene]:
    """The scenes that play a round out. Each blow is told, and then a bar of hp falls."""
    campaign, reply, earlier = sight.rules, sight.reply, sight.now.before_move
    if not earlier or not reply.moves or reply.moves[0] in ROADS:
        return []
    move, run, start = reply.moves[0], reply.state, earlier.state.position
    exchange = campaign.exchanges(start)[move]
    paid = start._replace(hero=exchange.pay(start.hero))

    scenes = []
    is_heros_blow = exchange.attack.max > 0  # The hero's blow comes first, if there is one.
    for number, line in enumerate(reply.say, start=1):
        if line.kind != "blow":
            continue
        told = reply._replace(say=reply.say[:number])
        for step in range(STEPS + 1):
            if is_heros_blow:
                standing = after_losses(paid, dealt=run.dealt * step // STEPS, taken=0)
            else:
                standing = after_losses(paid, dealt=run.dealt, taken=run.taken * step // STEPS)
            scenes.append(Scene(fight(campaign, told, standing, start, move)))
        is_heros_blow = False
    return scenes


def after_losses(position: Position, dealt: int, taken: int) -> Standing:
    hero = position.hero._replace(hp=position.hero.hp - taken)
    return Standing(position._replace(hero=hero, enemy_hp=position.enemy_hp - dealt), dealt, taken)
