"""What the screen shows in a campaign or an expedition: a fight, a fork, or the route ahead.

After a round, *beats* play it back. They are scenes that each last a moment, in which the bars of
hp fall step by step.
"""

from adventure.battle.campaign import panels
from adventure.battle.campaign.exchange import Exchange, exchanges
from adventure.battle.campaign.narration import enemy_line, road_lines
from adventure.battle.campaign.offers import offers
from adventure.battle.campaign.quest import ROADS, Position, Quest, Road
from adventure.battle.campaign.routemap import route_map
from adventure.battle.campaign.rules import Campaign
from adventure.battle.campaign.run import Run
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Choice, Map, Need, Part, Passage, Scene, Span, Table
from adventure.core.views import HINT, Sight, messages, toned

STEPS = 3  # A bar of hp falls in this many steps.
BEAT_SECONDS = 0.07


def campaign_scene(sight: Sight[Campaign]) -> Scene:
    """The route if the player has just asked for it, and otherwise the fight or the fork."""
    quest = sight.rules.quest
    reply = sight.reply
    position = reply.state.position
    scene = Scene(choices=choices(quest, position), quick_beat=BEAT_SECONDS)
    if reply.kind == "look" and reply.say:  # The route is the only thing that can be asked for.
        ahead = Passage(messages(reply), is_news=True)
        return scene._replace(parts=[route(quest, position), ahead], pause="Press Enter to go back")
    if reply.moves and reply.moves[0] not in ROADS and sight.now.before_move:
        start = sight.now.before_move.state.position
        scene = scene._replace(beats=round_beats(quest, start, reply))
    return scene._replace(parts=page(quest, reply))


def choices(quest: Quest, position: Position) -> list[Choice]:
    """The key for each move is its first letter."""
    keys = [Choice(move[0], move, "choose") for move in quest.moves_at(position)]
    if quest.forks:
        keys.append(Choice("v", "route", "route"))
    return [*keys, HINT]


def page(quest: Quest, reply: Reply) -> list[Part]:
    run = reply.state
    news = panels.news(reply)
    if not reply.moves:  # The bars mark a loss of hp only straight after its round.
        run = run._replace(dealt=0, taken=0)
    advised = reply.hint.move if reply.hint else None
    if run.outcome:
        return [*fighters(quest, run), news]
    if quest.fork_at(run.position):
        return fork(quest, run, news, advised)
    return fighters(quest, run) + round_details(quest, run.position, news, advised)


def route(quest: Quest, position: Position) -> Map:
    return Map([[Span(" "), *row] for row in route_map(quest, position)], Need.NICE)


def fork(quest: Quest, run: Run, news: Passage, advised: str | None) -> list[Part]:
    hero = Table([panels.hero_row(quest, run)])
    roads = []
    for move, road in zip(ROADS, quest.fork_at(run.position), strict=True):
        roads += road_parts(move, road, is_advised=move == advised)
    boss = Passage([toned(enemy_line(quest.boss, "Boss: "))], Need.NICE)
    return [route(quest, run.position), GAP, hero, GAP, news, *roads, GAP, boss]


def road_parts(move: str, road: Road, is_advised: bool) -> list[Part]:
    heading, *details = road_lines(move, road)
    label = Span(move, "good" if is_advised else "accent", is_filled=is_advised, key=move[0])
    threat = Span(heading.text.removeprefix(move), key=move[0])
    return [Passage([[label, threat]]), Passage([toned(line) for line in details], Need.USEFUL)]


def fighters(quest: Quest, run: Run) -> list[Part]:
    rows = [panels.hero_row(quest, run), panels.enemy_row(quest, run)]
    return [panels.trail(quest, run.position), Table(rows, is_boxed=True)]


def round_details(
    quest: Quest, position: Position, news: Passage, marked: str | None
) -> list[Part]:
    """All that stands below the fighters, from the enemy's trait to the table of moves."""
    enemy, intent = quest.enemy_at(position), quest.intent_at(position)
    trait = Passage([[Span(f" {enemy.about}", "aside")]], Need.USEFUL)
    rewards = panels.rewards(quest, position)
    moves = panels.moves(offers(quest, position), marked)
    return [trait, rewards, GAP, news, GAP, panels.warning(enemy, intent), moves]


def round_beats(quest: Quest, start: Position, reply: Reply) -> list[Scene]:
    """The scenes that play a round out. Each blow is told, and then a bar of hp falls."""
    move = reply.moves[0]
    blow_places = [place for place, line in enumerate(reply.say) if line.kind == "blow"]
    falls = falling_bars(exchanges(quest, start)[move], start, reply.state)
    scenes = []
    for place, steps in zip(blow_places, falls, strict=False):  # The enemy may not strike.
        told_so_far = reply._replace(say=reply.say[: place + 1])
        details = round_details(quest, start, panels.news(told_so_far), marked=move)
        scenes += [Scene(fighters(quest, run) + details) for run in steps]
    return scenes


def falling_bars(exchange: Exchange, start: Position, end: Run) -> list[list[Run]]:
    """For each blow of a round, the states to show while its target's hp falls."""
    before_blows = start._replace(hero=exchange.before_blows(start.hero))
    run = end._replace(position=before_blows)
    steps = range(STEPS + 1)
    enemy_bar = [after_losses(run, end.dealt * step // STEPS, taken=0) for step in steps]
    hero_bar = [after_losses(run, end.dealt, taken=end.taken * step // STEPS) for step in steps]
    return [enemy_bar, hero_bar] if exchange.attack.max > 0 else [hero_bar]


def after_losses(run: Run, dealt: int, taken: int) -> Run:
    hero = run.position.hero._replace(hp=run.position.hero.hp - taken)
    position = run.position._replace(hero=hero, enemy_hp=run.position.enemy_hp - dealt)
    return run._replace(position=position, dealt=dealt, taken=taken)
