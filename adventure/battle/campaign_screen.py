"""The campaign on the screen."""

from collections.abc import Iterator

from rich import box
from rich.table import Table
from rich.text import Text

from adventure.battle.bars import ROOMY, bar, fitted
from adventure.battle.campaign import Campaign, Run
from adventure.battle.campaign_plain import Offer, offers
from adventure.battle.quest import Quest
from adventure.core.reply import Reply
from adventure.ui.views import PageView
from adventure.ui.widgets import ACCENT, BAD, FAINT, GOOD, Layout, Size, messages, padded

INTENTS = {"strike": "bold yellow", "smash": BAD, "block": "bold blue"}


class CampaignPage(PageView[Campaign]):
    keys = {"a": "attack", "l": "lunge", "g": "guard", "p": "potion"}
    key_help = (("a l g p", "choose"),)

    def layouts(self, reply: Reply, size: Size) -> Iterator[Layout]:
        quest, run, say = self.rules.quest, reply.state, messages(reply)
        hero, choices = run.position.hero, offers(self.rules, run.position)
        enemy, intent = self.rules.facing(run.position)
        if size.width >= ROOMY:
            tell = Text.assemble(
                (f" {intent.name.upper()} ", f"{INTENTS.get(intent.name, 'bold')} reverse"),
                f" {enemy.name} {intent.tell}",
            )
            choice: Layout = [] if run.outcome else [Text(), tell, moves_table(choices, reply)]
            health = health_table(quest, run, size.width)
            yield [road(quest, run), health, *padded(say, 4, size.width), *choice]
            yield [health, *say, *choice[1:]]
        brief = [
            Text(f"{hero.hp} hp, {hero.stamina} stamina, {hero.potions} pot."),
            Text(f"{enemy.name} {run.position.enemy_hp} hp: {intent.name}"),
            *(Text(f"{o.key} {o.name} {o.deals} / {o.takes}") for o in choices if o.possible),
        ]
        yield [*say, *brief]
        yield [*say[-1:], *brief[:2]]


def road(quest: Quest, run: Run) -> Text:
    """The enemies in order: slain, here, and to come."""
    steps = [Text(enemy.name, FAINT) for enemy in quest.enemies]
    steps[run.position.stage].style = "bold"
    for slain in steps[: run.score]:
        slain.style = "dim strike"
    count = Text(f" Fight {run.position.stage + 1} of {len(steps)}:  ", FAINT)
    return Text.assemble(count, Text.assemble((" › ", FAINT)).join(steps))


def health_table(quest: Quest, run: Run, width: int) -> Table:
    def pips(label: str, have: int, most: int, style: str) -> Text:
        return Text.assemble((label, FAINT), ("●" * have, style), ("○" * (most - have), FAINT))

    hero, enemy = run.position.hero, quest.enemies[run.position.stage]
    supplies = pips("stamina ", hero.stamina, quest.stamina, "bold yellow")
    supplies = Text("  ").join([supplies, pips("potions ", hero.potions, quest.potions, GOOD)])
    table = Table(box=box.ROUNDED, border_style=FAINT, show_header=False)
    for name, hp, most, extra in (
        (fitted(run.hero_name, 12, ACCENT), hero.hp, quest.hp, supplies),
        (fitted(enemy.name, 12, "bold"), run.position.enemy_hp, enemy.hp, Text()),
    ):
        table.add_row(name, Text(f"{hp:>2}/{most} ") + bar(hp, most, width - 51), extra)
    return table


def moves_table(choices: list[Offer], reply: Reply) -> Table:
    table = Table(box=None, header_style=FAINT, padding=(0, 2))
    for heading in "Key", "Move", "Deals", "Takes", "":
        table.add_column(heading, no_wrap=True)
    for offer in choices:
        best = reply.hint and reply.hint.move == offer.name
        table.add_row(
            Text(offer.key, ACCENT if offer.possible else ""),
            Text(offer.name, f"{GOOD} reverse" if best else ""),
            Text(offer.deals, "green" if offer.possible else ""),
            Text(offer.takes, "red" if offer.possible else ""),
            Text(offer.note if offer.possible else "not now", FAINT),
            style="" if offer.possible else FAINT,
        )
    return table
