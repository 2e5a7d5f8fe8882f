"""The campaign and the expedition: one run along a route, in which every round is a choice."""

from typing import NamedTuple

from adventure.battle.campaign import narration
from adventure.battle.campaign.exchange import Exchange, Fight
from adventure.battle.campaign.quest import ROADS, Enemy, Hero, Intent, Position, read_quest
from adventure.battle.fighters import HERO, blow_range, shown_blow
from adventure.core.lines import Line
from adventure.core.rules import Json, Meaning, Moves, Outcome, Remark, Rules, refuse
from adventure.core.text import listed
from adventure.dice import Dice
from adventure.dice.stream import Bookmark, first_bookmark, redrawn_bookmark

ROUTE_WORDS = ("route", "map")


class Run(NamedTuple):
    """The state of a game."""

    hero_name: str
    position: Position
    dice: Bookmark
    score: int = 0
    outcome: Outcome | None = None
    dealt: int = 0  # These two are the hp that each side lost in the latest round.
    taken: int = 0


class Campaign(Rules[Run]):
    """The `numbers` are a route from routes.py, or the copy of one in a record."""

    game = "battle"

    def __init__(self, numbers: Json) -> None:
        self.numbers, self.quest = numbers, read_quest(numbers)
        self.name = "expedition" if self.quest.forks else "campaign"
        self.fights: dict[tuple[int, ...], Fight] = {}

    def fight(self, roads: tuple[int, ...]) -> Fight:
        if roads not in self.fights:
            self.fights[roads] = Fight(self.quest, roads)
        return self.fights[roads]

    def facing(self, position: Position) -> tuple[Enemy, Intent]:
        enemy = self.fight(position.roads).enemy
        return enemy, enemy.intents[position.intent]

    def exchanges(self, position: Position) -> dict[str, Exchange]:
        return self.fight(position.roads).exchanges(position.enemy_hp, position.intent)

    # Choosing

    def start(self, seed: str, player: str) -> Run:
        dice = first_bookmark(seed).open()
        position = self.walk_on((), self.quest.hero, dice)
        return Run(player or HERO.name, position, dice.bookmark())

    def obstacles(self, position: Position) -> dict[str, str]:
        """Every move that is on offer, with the reason if it cannot be made."""
        if self.quest.fork_at(position):
            return dict.fromkeys(ROADS, "")
        return {move: e.obstacle(position.hero) for move, e in self.exchanges(position).items()}

    def moves(self, state: Run) -> list[str]:
        return [move for move, obstacle in self.obstacles(state.position).items() if not obstacle]

    def interpret(self, state: Run, command: str) -> Meaning:
        quest, position = self.quest, state.position
        if quest.forks and command in ROUTE_WORDS:
            return Remark(narration.route_lines(quest, position))
        fork = quest.fork_at(position)
        for move, (enemy, reward) in zip(ROADS, fork, strict=False):
            if command in (enemy.name, reward and reward.name):
                return Moves((move,))
        for number, (move, obstacle) in enumerate(self.obstacles(position).items(), 1):
            if command in (move, move[0], str(number)):
                return refuse(obstacle) if obstacle else Moves((move,))
        start = "The road forks here" if fork else "No such action"
        return refuse(f"{start}. You can choose {listed(self.moves(state), 'or')}.")

    # Playing

    def execute(self, state: Run, move: str) -> tuple[Run, list[Line]]:
        dice = state.dice.open()
        run, say = self.play(state._replace(dealt=0, taken=0), move, dice)
        return run._replace(dice=dice.bookmark()), say

    def play(self, run: Run, move: str, dice: Dice) -> tuple[Run, list[Line]]:
        """In a fight the hero acts. Then the enemy strikes back, or has fallen."""
        position = run.position
        if move in ROADS:
            roads = *position.roads, ROADS.index(move)
            run = run._replace(position=self.meet(roads, position.hero, dice))
            return run, [narration.arrival(self.quest, run.position)]
        exchange = self.exchanges(position)[move]
        run, acted = self.act(run, exchange, dice)
        if run.position.enemy_hp:
            run, say = self.suffer(run, exchange, dice)
        else:
            run, say = self.advance(run, dice)
        return run, acted + say

    def act(self, run: Run, exchange: Exchange, dice: Dice) -> tuple[Run, list[Line]]:
        position, (enemy, _) = run.position, self.facing(run.position)
        hero, dealt = exchange.pay(position.hero), 0
        say = narration.readying(run.hero_name, exchange, hero.hp - position.hero.hp)
        if exchange.attack.max:
            blow = shown_blow(exchange.attack, exchange.enemy_defense, dice)
            dealt = min(blow.harm, position.enemy_hp)
            say.append(narration.blow_line(run.hero_name, blow, narration.titled(enemy)))
        if dealt:
            hero = exchange.after_wounding(hero)
        position = position._replace(hero=hero, enemy_hp=position.enemy_hp - dealt)
        return run._replace(position=position, dealt=dealt), say

    def suffer(self, run: Run, exchange: Exchange, dice: Dice) -> tuple[Run, list[Line]]:
        position, (enemy, _) = run.position, self.facing(run.position)
        hero, say = position.hero, []
        if exchange.enemy_attack.max:
            blow = shown_blow(exchange.enemy_attack, exchange.defense, dice)
            if blow.harm:
                hero = exchange.after_being_wounded(hero, blow.harm)
            say.append(narration.blow_line(narration.titled(enemy), blow, run.hero_name))
        run = run._replace(position=position._replace(hero=hero), taken=position.hero.hp - hero.hp)
        if not hero.hp:
            return run._replace(outcome="died"), [*say, narration.death(run.hero_name, enemy)]
        say += narration.losses(enemy, position.hero, hero)
        intent = draw_intent(enemy, dice) if exchange.then is None else exchange.then
        return run._replace(position=run.position._replace(intent=intent)), say

    def advance(self, run: Run, dice: Dice) -> tuple[Run, list[Line]]:
        """The enemy has fallen."""
        (roads, _, _, hero), points = run.position, self.quest.points
        fight, score = self.fight(roads), run.score + points.enemy
        say = narration.victory(fight.enemy, fight.reward)
        if len(roads) == len(self.quest.stages):
            left = (
                hero.hp * points.hp + hero.stamina * points.stamina + hero.potions * points.potion
            )
            won = run._replace(score=score + left, outcome="won")
            return won, say + narration.triumph(self.quest, hero, left)
        run = run._replace(position=self.walk_on(roads, hero, dice), score=score)
        return run, [*say, narration.arrival(self.quest, run.position)]

    def walk_on(self, roads: tuple[int, ...], hero: Hero, dice: Dice) -> Position:
        """To the next fork, or into the next fight if there is only one road."""
        if len(self.quest.stages[len(roads)]) > 1:
            return Position(roads, 0, 0, hero)
        return self.meet((*roads, 0), hero, dice)

    def meet(self, roads: tuple[int, ...], hero: Hero, dice: Dice) -> Position:
        enemy = self.fight(roads).enemy
        return Position(roads, enemy.hp, draw_intent(enemy, dice), hero)

    def redraw(self, state: Run, seed: str) -> Run:
        return state._replace(dice=redrawn_bookmark(seed))

    # Telling

    def opening(self, state: Run, is_resumed: bool) -> list[Line]:
        return [] if is_resumed else [narration.arrival(self.quest, state.position)]

    def help(self, state: Run) -> list[Line]:
        return narration.help_lines(self.quest)

    def facts(self, state: Run) -> Json:
        quest, position = self.quest, state.position
        facts = {"name": state.hero_name, "max_hp": quest.hero.hp, **position.hero._asdict()}
        facts |= {"enemy": None, "damage": {}} if quest.fork_at(position) else self.foe(position)
        if quest.forks:
            facts["roads"] = [ROADS[road] for road in position.roads[: len(quest.forks)]]
        return facts

    def foe(self, position: Position) -> Json:
        enemy, intent = self.facing(position)
        return {
            "enemy": {
                "name": enemy.name,
                "hp": position.enemy_hp,
                "max_hp": enemy.hp,
                "intent": intent.name,
            },
            "damage": {
                move: {
                    "dealt": list(blow_range(e.attack, e.enemy_defense)),
                    "taken": list(blow_range(e.enemy_attack, e.defense)),
                }
                for move, e in self.exchanges(position).items()
            },
        }

    def visible(self, state: Run) -> Json:
        quest, seen = self.quest, self.facts(state)
        if quest.forks:
            seen["route"] = [
                [{"enemy": enemy.name, "reward": prize and prize.name} for enemy, prize in fork]
                for fork in quest.forks
            ]
            seen["boss"] = quest.boss.name
            seen["rewards"] = [reward.name for reward in quest.rewards_at(state.position)]
        return seen

    def describe(self) -> Json:
        return {"rules": self.name} | self.numbers


def draw_intent(enemy: Enemy, dice: Dice) -> int:
    """An intent of weight 3 has three tickets in the draw."""
    tickets = [number for number, intent in enumerate(enemy.intents) for _ in range(intent.weight)]
    return dice.choice(tickets)
