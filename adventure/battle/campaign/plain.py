"""The campaign and the expedition in plain output: the fighters, and what each move would do."""

from adventure.battle.campaign.narration import road_lines
from adventure.battle.campaign.offers import Offer, offers
from adventure.battle.campaign.quest import ROADS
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
        run, quest = reply.state, self.rules.quest
        if run.outcome:
            return []
        hero, most = run.position.hero, quest.hero
        status = (
            f"{run.hero_name}: {hero.hp}/{most.hp} hp, stamina {hero.stamina}/{most.stamina},"
            f" potions {hero.potions}"
        )
        rewards = quest.rewards_at(run.position)
        if rewards:
            status += ", with " + ", ".join(reward.name for reward in rewards)
        choices = self.fork(run) if quest.fork_at(run.position) else self.fight(run)
        return ["", status, *choices]

    def fork(self, run: Run) -> list[str]:
        quest = self.rules.quest
        lines = []
        for row in route_map(quest, run.position):
            lines.append("".join(span.text for span in row).rstrip())
        for name, road in zip(ROADS, quest.fork_at(run.position), strict=True):
            lines += texts(road_lines(name, road))
        return lines

    def fight(self, run: Run) -> list[str]:
        quest = self.rules.quest
        enemy, intent = quest.enemy_at(run.position), quest.intent_at(run.position)
        return [
            f"{enemy.title}: {run.position.enemy_hp}/{enemy.hp} hp, will {intent.name}"
            f" ({intent.tell})",
            *map(offer_line, offers(quest, run.position)),
        ]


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
