"""The parts of the campaign's screen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.text import Text

from adventure.battle.bars import bar, fitted
from adventure.battle.campaign.narration import titled
from adventure.battle.campaign.offers import Offer
from adventure.battle.campaign.quest import Enemy, Intent, Position, Quest
from adventure.battle.campaign.routemap import route_map
from adventure.core.lines import Line
from adventure.core.reply import Reply
from adventure.core.text import percent
from adventure.ui.boxes import Drawing, boxed
from adventure.ui.widgets import ACCENT, BAD, FAINT, GOOD, messages

INTENTS = {"strike": "bold yellow", "smash": BAD, "block": "bold blue"}
STANDINGS = {"ahead": "", "here": ACCENT, "taken": "green", "passed": FAINT}
DIE = r"\[\d+\]"
AROUND_A_BAR = 41  # columns for the numbers, the supplies and the box
MARKED = f"{GOOD} reverse"


class Scene(NamedTuple):
    """A moment to draw, which may be in the middle of a round."""

    position: Position
    chosen_at: Position  # the one whose moves are listed
    dealt: int  # the hp that has just been lost, which the bars mark
    taken: int
    move: str = ""  # the one that is being made

    def with_loss(self, side: str, loss: int) -> "Scene":
        """The "hero" or the "enemy" has lost this much in all."""
        position, hero = self.position, self.position.hero
        if side == "enemy":
            position = position._replace(enemy_hp=position.enemy_hp + self.dealt - loss)
            return self._replace(position=position, dealt=loss)
        position = position._replace(hero=hero._replace(hp=hero.hp + self.taken - loss))
        return self._replace(position=position, taken=loss)


def story(reply: Reply) -> list[Text]:
    """The messages, with dice that look like dice. An enemy's trait has a place of its own."""
    say = [line for line in reply.say if line.kind != "formula"]
    texts = messages(reply._replace(say=say))
    for line, text in zip(say, texts, strict=True):
        if line.kind == "blow":
            text.highlight_regex(DIE, "bold reverse")
    return texts


def route(quest: Quest, position: Position) -> list[Text]:
    rows = route_map(quest, position)
    return [Text.assemble(" ", *((p.text, STANDINGS[p.standing]) for p in row)) for row in rows]


def trail(quest: Quest, position: Position) -> Text:
    """The enemies in order: slain, here, and to come."""
    steps = []
    for number, stage in enumerate(quest.stages):
        if number < len(position.roads):
            name = titled(stage[position.roads[number]].enemy)
            steps.append(Text(name, "dim strike" if number < position.slain else "bold"))
        else:
            steps.append(Text("/".join(titled(road.enemy) for road in stage), FAINT))
    count = Text(f" Fight {len(position.roads)} of {len(steps)}: ", FAINT)
    return Text.assemble(count, Text.assemble((" › ", FAINT)).join(steps))


def health(quest: Quest, name: str, scene: Scene, width: int) -> Drawing:
    def pips(label: str, have: int, most: int, style: str) -> Text:
        return Text.assemble((label, FAINT), ("●" * have, style), ("○" * (most - have), FAINT))

    def row(name: Text, hp: int, most: int, lost: int, extra: Text) -> list[Text]:
        loss = Text(f"{-lost or '':>4} ", BAD)
        level = bar(hp, most, width - name.cell_len - AROUND_A_BAR, lost)
        left = Text.assemble(" ", name, f" {hp:>2}/{most} ", level, loss)
        return [left, Text.assemble(" ", extra, " ")]

    position, most = scene.position, quest.hero
    hero, room = position.hero, 12 if width >= 70 else 8
    stamina = pips("stamina ", hero.stamina, most.stamina, "bold yellow")
    supplies = Text("  ").join([stamina, pips("potions ", hero.potions, most.potions, GOOD)])
    rows = [row(fitted(name, room, ACCENT), hero.hp, most.hp, scene.taken, supplies)]
    if scene.move or not quest.fork_at(position):
        enemy, prize = quest.road_to(position.roads)
        guarded = Text(f"guards the {prize.name}" if prize else "", FAINT)
        label = fitted(titled(enemy), room, "bold")
        lost = min(scene.dealt, enemy.hp - position.enemy_hp)  # nothing, if this is a new enemy
        rows.append(row(label, position.enemy_hp, enemy.hp, lost, guarded))
    return Drawing(boxed(rows))


def rewards(quest: Quest, position: Position) -> list[Text]:
    won = quest.rewards(position.roads[:-1])
    return [Text.assemble((f" + {r.name}: ", "yellow"), (r.about, FAINT)) for r in won]


def roads(lines: Mapping[str, Sequence[Line]], reply: Reply) -> list[Text]:
    """Each road's lines, by its move."""
    texts = []
    for move, road in lines.items():
        heading, *rest = messages(Reply("look", None, road))
        if reply.hint and reply.hint.move == move:
            heading.stylize(MARKED, 0, len(move))
        texts += [heading, *rest]
    return texts


def tell(enemy: Enemy, intent: Intent) -> Text:
    label = (f" {intent.name.upper()} ", f"{INTENTS.get(intent.name, 'bold')} reverse")
    return Text.assemble(label, f" {titled(enemy)} {intent.tell}")


def moves(choices: Sequence[Offer], marked: str | None, width: int) -> Drawing:
    def chance(value: float) -> str:
        return f"{percent(value, 0) if value else '':>5}"

    lines = [Text("   Move    Deals Takes Kill  Die", FAINT)]
    for offer in choices:
        if not offer.possible:
            lines.append(Text(f" {offer.move[0]} {offer.move:<31}not now", FAINT))
            continue
        line = Text.assemble(
            (f" {offer.move[0]} ", ACCENT),
            (f"{offer.move:<7}", MARKED if offer.move == marked else ""),
            (f"{offer.deals:6.1f}", "green" if offer.deals else FAINT),
            (f"{offer.takes:6.1f}", "red" if offer.takes else FAINT),
            (chance(offer.kill), GOOD),
            (chance(offer.die), BAD),
            (f"  {offer.note}", FAINT),
        )
        line.truncate(width, overflow="ellipsis")
        lines.append(line)
    return Drawing(lines)
