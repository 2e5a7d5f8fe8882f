"""The campaign and the expedition: one run along a route, in which every round is a choice."""

from typing import NamedTuple

from adventure.battle.campaign import facts, narration
from adventure.battle.campaign.exchange import Exchange, Fight
from adventure.battle.campaign.quest import ROADS, Enemy, Hero, Intent, Position, Roads, read_quest
from adventure.battle.campaign.throws import shown_blow
from adventure.battle.fighters import HERO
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
        self.numbers = numbers
        self.quest = read_quest(numbers)
        self.name = "expedition" if self.quest.forks else "campaign"
        self.fights: dict[Roads, Fight] = {}

    def fight(self, roads: Roads) -> Fight:
        """The fight at the end of these roads. It is made once, and then kept."""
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
        exchanges = self.exchanges(position)
        return {move: exchange.obstacle(position.hero) for move, exchange in exchanges.items()}

    def moves(self, state: Run) -> list[str]:
        return [move for move, obstacle in self.obstacles(state.position).items() if not obstacle]

    def interpret(self, state: Run, command: str) -> Meaning:
        """Take a move's name, first letter or number, or the enemy or reward on a road."""
        quest, position = self.quest, state.position
        if quest.forks and command in ROUTE_WORDS:
            return Remark(narration.route_lines(quest, position))
        fork = quest.fork_at(position)
        for move, (enemy, reward) in zip(ROADS, fork, strict=False):
            if command == enemy.name or (reward and command == reward.name):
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
        """Take a road, or play a round: the hero acts, and the enemy strikes back or falls."""
        position = run.position
        if move in ROADS:
            roads = (*position.roads, ROADS.index(move))
            run = run._replace(position=self.meet(roads, position.hero, dice))
            return run, [narration.arrival(self.quest, run.position)]
        exchange = self.exchanges(position)[move]
        run, first_lines = self.hero_acts(run, exchange, dice)
        if run.position.enemy_hp > 0:
            run, last_lines = self.enemy_strikes(run, exchange, dice)
        else:
            run, last_lines = self.enemy_falls(run, dice)
        return run, first_lines + last_lines

    def hero_acts(self, run: Run, exchange: Exchange, dice: Dice) -> tuple[Run, list[Line]]:
        position = run.position
        enemy = self.fight(position.roads).enemy
        hero = exchange.pay(position.hero)
        say = narration.readying(run.hero_name, exchange, healed=hero.hp - position.hero.hp)
        dealt = 0
        if exchange.attack.max:  # A move with an attack of 0, such as a guard, rolls no dice.
            blow = shown_blow(exchange.attack, exchange.enemy_defense, dice)
            dealt = min(blow.harm, position.enemy_hp)
            say.append(narration.blow_line(run.hero_name, blow, narration.titled(enemy)))
        if dealt:
            hero = exchange.after_wounding(hero)
        position = position._replace(hero=hero, enemy_hp=position.enemy_hp - dealt)
        return run._replace(position=position, dealt=dealt), say

    def enemy_strikes(self, run: Run, exchange: Exchange, dice: Dice) -> tuple[Run, list[Line]]:
        position = run.position
        enemy = self.fight(position.roads).enemy
        hero = position.hero
        say = []
        if exchange.enemy_attack.max:
            blow = shown_blow(exchange.enemy_attack, exchange.defense, dice)
            if blow.harm:
                hero = exchange.after_being_wounded(hero, blow.harm)
            say.append(narration.blow_line(narration.titled(enemy), blow, run.hero_name))
        run = run._replace(position=position._replace(hero=hero), taken=position.hero.hp - hero.hp)
        if hero.hp == 0:
            return run._replace(outcome="died"), [*say, narration.death(run.hero_name, enemy)]
        say += narration.losses(enemy, position.hero, hero)
        intent = draw_intent(enemy, dice) if exchange.then is None else exchange.then
        return run._replace(position=run.position._replace(intent=intent)), say

    def enemy_falls(self, run: Run, dice: Dice) -> tuple[Run, list[Line]]:
        roads, hero = run.position.roads, run.position.hero
        fight = self.fight(roads)
        score = run.score + self.quest.points.enemy
        say = narration.victory(fight.enemy, fight.reward)
        if len(roads) == len(self.quest.stages):
            bonus = self.quest.points.bonus_for(hero)
            won = run._replace(score=score + bonus, outcome="won")
            return won, say + narration.triumph(self.quest, hero, bonus)
        run = run._replace(position=self.walk_on(roads, hero, dice), score=score)
        return run, [*say, narration.arrival(self.quest, run.position)]

    def walk_on(self, roads: Roads, hero: Hero, dice: Dice) -> Position:
        """Go to the next fork, or into the next fight if there is only one road."""
        if len(self.quest.stages[len(roads)]) > 1:
            return Position(roads, enemy_hp=0, intent=0, hero=hero)
        return self.meet((*roads, 0), hero, dice)

    def meet(self, roads: Roads, hero: Hero, dice: Dice) -> Position:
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
        known = {"name": state.hero_name, "max_hp": quest.hero.hp, **position.hero._asdict()}
        if quest.fork_at(position):
            known |= {"enemy": None, "damage": {}}
        else:
            known |= facts.of_fight(self.fight(position.roads), position)
        if quest.forks:
            known["roads"] = facts.roads_chosen(quest, position)
        return known

    def visible(self, state: Run) -> Json:
        route = facts.of_route(self.quest, state.position) if self.quest.forks else {}
        return self.facts(state) | route

    def describe(self) -> Json:
        return {"rules": self.name} | self.numbers


def draw_intent(enemy: Enemy, dice: Dice) -> int:
    """An intent of weight 3 has three tickets in the draw."""
    tickets = []
    for number, intent in enumerate(enemy.intents):
        tickets += [number] * intent.weight
    return dice.choice(tickets)
