"""The campaign in plain output: both fighters, and what each move would do."""

from typing import NamedTuple

from adventure.battle.campaign import Campaign, Position
from adventure.battle.fighters import blow_range
from adventure.battle.quest import ATTACK, POTION
from adventure.core.reply import Reply
from adventure.ui.plain import PlainView


class Offer(NamedTuple):
    """A move as the player sees it before choosing."""

    key: str
    name: str
    deals: str
    takes: str
    note: str
    possible: bool


class CampaignPlain(PlainView[Campaign]):
    prompt = "Your move > "

    def below(self, reply: Reply) -> list[str]:
        run, quest = reply.state, self.rules.quest
        if run.outcome:
            return []
        hero, (enemy, intent) = run.position.hero, self.rules.facing(run.position)
        return [
            "",
            f"{run.hero_name}: {hero.hp}/{quest.hp} hp, stamina {hero.stamina}/{quest.stamina},"
            f" potions {hero.potions}",
            f"{enemy.name}: {run.position.enemy_hp}/{enemy.hp} hp, will {intent.name}"
            f" ({intent.tell})",
            *(
                f"{o.key} : {o.name}, deals {o.deals}, takes {o.takes}, {o.note}"
                + ("" if o.possible else " (not now)")
                for o in offers(self.rules, run.position)
            ),
        ]


def offers(campaign: Campaign, position: Position) -> list[Offer]:
    quest, (_, intent) = campaign.quest, campaign.facing(position)
    notes = {ATTACK: "+1 stamina if it wounds", POTION: f"heals {quest.potion_heals} first"}
    return [
        Offer(
            move.name[0],
            move.name,
            span(*blow_range(move.attack, intent.defense)),
            span(*blow_range(intent.attack, move.defense)),
            notes.get(move.name, f"costs {move.cost} stamina"),
            not quest.obstacle(move, position.hero),
        )
        for move in quest.moves
    ]


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
