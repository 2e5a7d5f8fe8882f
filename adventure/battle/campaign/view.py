"""The campaign and the expedition on the screen: which panels go where, and a round in motion."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from adventure.battle.campaign import panels
from adventure.battle.campaign.narration import enemy_line, road_lines, titled
from adventure.battle.campaign.offers import offers
from adventure.battle.campaign.panels import Scene
from adventure.battle.campaign.quest import ROADS
from adventure.battle.campaign.rules import Campaign, Run
from adventure.core.reply import Reply
from adventure.core.session import Session
from adventure.ui.boxes import Drawing
from adventure.ui.views import PageView
from adventure.ui.widgets import Layout, Size, messages, padded

ROOMY = 58  # columns that the tables need
STEPS = 3  # in which a bar falls


class CampaignPage(PageView[Campaign]):
    brisk_beat = 0.07

    def __init__(self, session: Session[Run]) -> None:
        super().__init__(session)
        self.keys = {"a": "attack", "l": "lunge", "g": "guard", "p": "potion"}
        if self.rules.quest.forks:
            self.keys |= {"f": "first", "s": "second", "v": "route"}

    def prepare(self, reply: Reply) -> None:
        quest = self.rules.quest
        choices = "f s" if quest.fork_at(reply.state.position) else "a l g p"
        self.key_help = [(choices, "choose"), *[("v", "route")] * bool(quest.forks)]

    def idle_work(self) -> Iterable[object]:
        return self.session.adviser.preparation()

    def pause(self, reply: Reply) -> str:
        return "Press Enter to go back" if is_route(reply) else super().pause(reply)

    def beats(self, reply: Reply) -> Sequence[Reply]:
        """The hero's dice and the enemy's bar falling, then the same for the enemy's blow."""
        if not reply.moves or reply.moves[0] in ROADS:
            return ()
        run, (before, [move]) = reply.state, self.session.history.last()
        position = before.position
        hero = self.rules.exchanges(position)[move].pay(position.hero)
        blows = [number for number, line in enumerate(reply.say, 1) if line.kind == "blow"]
        scene, beats = Scene(position._replace(hero=hero), position, 0, 0, move), []
        for lines, (side, harm) in zip(blows, self.sides(before, move, run), strict=False):
            for step in range(STEPS + 1):
                scene = scene.with_loss(side, harm * step // STEPS)
                beats.append(reply._replace(state=scene, say=reply.say[:lines]))
        return beats

    def sides(self, before: Run, move: str, after: Run) -> list[tuple[str, int]]:
        """Who is struck in a round, in order, and the hp that they lose."""
        does_strike = bool(self.rules.exchanges(before.position)[move].attack.max)
        return [*[("enemy", after.dealt)] * does_strike, ("hero", after.taken)]

    def layouts(self, reply: Reply, size: Size) -> Iterator[Layout]:
        scene = reply.state if isinstance(reply.state, Scene) else self.scene(reply)
        if is_route(reply):
            yield [*panels.route(self.rules.quest, scene.position), *messages(reply)]
            for skipped in range(len(reply.say)):  # what is nearest is on the main page too
                yield messages(reply)[skipped:]
        elif not scene.move and self.rules.quest.fork_at(scene.position):
            yield from self.fork_layouts(reply, scene, size)
        else:
            yield from self.fight_layouts(reply, scene, size)

    def scene(self, reply: Reply) -> Scene:
        """What a round has just taken stays marked."""
        run = reply.state
        losses = (run.dealt, run.taken) if reply.moves else (0, 0)
        return Scene(run.position, run.position, *losses)

    def fork_layouts(self, reply: Reply, scene: Scene, size: Size) -> Iterator[Layout]:
        quest, position, say = self.rules.quest, scene.position, panels.story(reply)
        fork = dict(zip(ROADS, quest.fork_at(position), strict=True))
        roads = panels.roads({name: road_lines(name, road) for name, road in fork.items()}, reply)
        boss = messages(Reply("look", None, [enemy_line(quest.boss, "Boss: ")]))
        if size.width >= ROOMY:
            route, hero = panels.route(quest, position), self.health(scene, size)
            yield [*route, hero, *padded(say, 3, size.width), *roads, Text(), *boss]
            yield [*route, hero, *say[-2:], *roads, *boss]
            yield [*route, self.supplies(scene), *say[-2:], *roads, *boss]
            yield [*route, self.supplies(scene), *say[-1:], *roads]
        yield [self.supplies(scene), *say[-1:], *roads]
        brief = [f"{name[0]} {titled(e)} + {r and r.name}" for name, (e, r) in fork.items()]
        yield [self.supplies(scene), *say[-1:], *map(Text, brief)]

    def fight_layouts(self, reply: Reply, scene: Scene, size: Size) -> Iterator[Layout]:
        quest, position = self.rules.quest, scene.position
        enemy, intent = self.rules.facing(position)
        choices, say = offers(self.rules, scene.chosen_at), panels.story(reply)
        is_over = bool(not scene.move and reply.state.outcome)
        if size.width >= ROOMY:
            top: Layout = [panels.trail(quest, position), self.health(scene, size)]
            if is_over:
                yield [*top, *say]
                yield [*top[1:], *say[-3:]]
            else:
                trait = Text(f" {enemy.about}", "italic")
                marked = scene.move or (reply.hint.move if reply.hint else None)
                table = panels.moves(choices, marked, size.width)
                choice: Layout = [panels.tell(enemy, intent), table]
                rewards = panels.rewards(quest, position)
                yield [*top, trait, *rewards, Text(), *padded(say, 3, size.width), Text(), *choice]
                yield [*top, trait, *rewards, *padded(say, 3, size.width), *choice]
                yield [*top, trait, *padded(say, 3, size.width), *choice]
                yield [*top[1:], trait, *say[-3:], *choice]
                yield [*top[1:], *say[-1:], *choice]
        brief = [
            self.supplies(scene),
            Text(f"{titled(enemy)} {position.enemy_hp} hp: {intent.name}"),
        ]
        means = [
            f"{o.move[0]} {o.move} {o.deals:.1f} / {o.takes:.1f}" for o in choices if o.possible
        ]
        yield [*say, *brief, *(Text(line) for line in means if not is_over)]
        yield [*say[-1:], *brief]

    def health(self, scene: Scene, size: Size) -> Drawing:
        return panels.health(self.rules.quest, self.session.state.hero_name, scene, size.width)

    def supplies(self, scene: Scene) -> Text:
        hero = scene.position.hero
        return Text(f"{hero.hp} hp, {hero.stamina} stamina, {hero.potions} pot.")


def is_route(reply: Reply) -> bool:
    """The route is the only thing that can be asked for."""
    return reply.kind == "look" and bool(reply.say)
