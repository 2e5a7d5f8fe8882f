"""The campaign and the expedition in plain output: the fighters, and what each move would do."""

from adventure.battle.campaign.narration import road_lines
from adventure.battle.campaign.offers import Offer, offers
from adventure.battle.campaign.quest import ROADS, Position, Quest
from adventure.battle.campaign.routemap import route_map
from adventure.battle.campaign.rules import Campaign
from adventure.battle.campaign.run import Run
from adventure.core.lines import texts
from adventure.core.reply import Reply
from adventure.core.text import percent
from adventure.core.views import PlainView


class CampaignPlain(PlainView[Campaign]):
    prompt = "Your move > "

    def below(self, reply: Reply) -> list[str]:
        run = reply.state
        if run.outcome:
            return []
        quest = self.rules.quest
        if quest.fork_at(run.position):
            return ["", status_line(quest, run), *fork_lines(quest, run.position)]
        return ["", status_line(quest, run), *fight_lines(quest, run.position)]


def status_line(quest: Quest, run: Run) -> str:
    hero = run.position.hero
    status = (
        f"{run.hero_name}: {hero.hp}/{quest.hero.hp} hp,"
        f" stamina {hero.stamina}/{quest.hero.stamina}, potions {hero.potions}"
    )
    rewards = ", ".join(reward.name for reward in quest.rewards_at(run.position))
    return f"{status}, with {rewards}" if rewards else status


def fork_lines(quest: Quest, position: Position) -> list[str]:
    lines = []
    for row in route_map(quest, position):
        lines.append("".join(span.text for span in row).rstrip())
    for name, road in zip(ROADS, quest.fork_at(position), strict=True):
        lines += texts(road_lines(name, road))
    return lines


def fight_lines(quest: Quest, position: Position) -> list[str]:
    enemy = quest.enemy_at(position)
    intent = quest.intent_at(position)
    threat = f"{enemy.title}: {position.enemy_hp}/{enemy.hp} hp, will {intent.name} ({intent.tell})"
    return [threat, *map(offer_line, offers(quest, position))]


def offer_line(offer: Offer) -> str:
    """A line such as "l : lunge, deals 8.0, takes 2.5, kill 9%, -1 stamina"."""
    label = f"{offer.move[0]} : {offer.move}"
    if not offer.possible:
        return f"{label} (not now)"
    parts = [label, f"deals {offer.deals:.1f}", f"takes {offer.takes:.1f}"]
    if offer.kill:
        parts.append(f"kill {percent(offer.kill, 0)}")
    if offer.die:
        parts.append(f"die {percent(offer.die, 0)}")
    return ", ".join([*parts, offer.note])
