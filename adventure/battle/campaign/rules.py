"""The campaign and the expedition as a game: what commands mean, and what bots are told.

A *quest* holds a run's fixed numbers, and a *position* those that change. Only an expedition has
*forks*, where the hero chooses between two roads. An *exchange* is the dice and costs of a round.
"""

from adventure.battle.campaign import narration
from adventure.battle.campaign.exchange import exchanges
from adventure.battle.campaign.quest import ROADS, Position, Quest, Road
from adventure.battle.campaign.routes import read_quest
from adventure.battle.campaign.run import Run, play, walk_on
from adventure.core.lines import Line
from adventure.core.rules import Json, Meaning, Moves, Remark, Rules, refuse
from adventure.core.text import listed
from adventure.dice.stream import first_bookmark, redrawn_bookmark
from adventure.fights.fighters import HERO, blow_range


class Campaign(Rules[Run]):
    """The `numbers` are a route from routes.py, or the copy of one in a record."""

    game = "battle"

    def __init__(self, numbers: Json) -> None:
        self.numbers = numbers
        self.quest = read_quest(numbers)
        self.name = "expedition" if self.quest.forks else "campaign"

    def start(self, seed: str, player: str) -> Run:
        dice = first_bookmark(seed).open()
        position = walk_on(self.quest, (), self.quest.hero, dice)
        return Run(player or HERO.name, position, dice.bookmark())

    def moves(self, state: Run) -> list[str]:
        if self.quest.fork_at(state.position):
            return list(ROADS)
        choices = exchanges(self.quest, state.position)
        return [move for move, exchange in choices.items() if exchange.allows(state.position.hero)]

    def interpret(self, state: Run, command: str) -> Meaning:
        position = state.position
        if self.quest.forks and command in ("route", "map"):
            return Remark(narration.route_lines(self.quest, position))
        move = move_meant(self.quest, position, command)
        if move is None:
            start = "The road forks here" if self.quest.fork_at(position) else "No such action"
            return refuse(f"{start}. You can choose {listed(self.moves(state), 'or')}.")
        if move in ROADS:
            return Moves((move,))
        obstacle = exchanges(self.quest, position)[move].obstacle(position.hero)
        return refuse(obstacle) if obstacle else Moves((move,))

    def execute(self, state: Run, move: str) -> tuple[Run, list[Line]]:
        dice = state.dice.open()  # A state keeps only a bookmark: how far its dice have got.
        run, say = play(self.quest, state, move, dice)
        return run._replace(dice=dice.bookmark()), say

    def redraw(self, state: Run, seed: str) -> Run:
        """Draw the rolls that are still to come from another seed."""
        return state._replace(dice=redrawn_bookmark(seed))

    def opening(self, state: Run, is_resumed: bool) -> list[Line]:
        return [] if is_resumed else [narration.arrival(self.quest, state.position)]

    def help(self, state: Run) -> list[Line]:
        return narration.help_lines(self.quest)

    def facts(self, state: Run) -> Json:
        """What a record checks after each move. Bots are told this and more, by `visible`."""
        position = state.position
        facts = {"name": state.hero_name, "max_hp": self.quest.hero.hp, **position.hero._asdict()}
        if self.quest.fork_at(position):
            facts |= {"enemy": None, "damage": {}}
        else:
            facts |= fight_facts(self.quest, position)
        if self.quest.forks:  # The one road to the boss is no choice, so it is left out.
            facts["roads"] = [ROADS[road] for road in position.roads[: len(self.quest.forks)]]
        return facts

    def visible(self, state: Run) -> Json:
        seen = self.facts(state)
        if self.quest.forks:
            seen["route"] = [[road_facts(road) for road in fork] for fork in self.quest.forks]
            seen["boss"] = self.quest.boss.name
            seen["rewards"] = [reward.name for reward in self.quest.rewards_at(state.position)]
        return seen

    def describe(self) -> Json:
        return {"rules": self.name} | self.numbers


def move_meant(quest: Quest, position: Position, command: str) -> str | None:
    """A command can be a road's enemy or reward, or a move's name, first letter or number."""
    fork = quest.fork_at(position)  # It has no roads during a fight.
    for move, (enemy, reward) in zip(ROADS, fork, strict=False):
        if command == enemy.name or (reward and command == reward.name):
            return move
    for number, move in enumerate(quest.moves_at(position), start=1):
        if command in (move, move[0], str(number)):
            return move
    return None


def fight_facts(quest: Quest, position: Position) -> Json:
    """The enemy, and the least and the most damage that each move would deal and take."""
    damage = {}
    for move, exchange in exchanges(quest, position).items():
        dealt = blow_range(exchange.attack, exchange.enemy_defense)
        taken = blow_range(exchange.enemy_attack, exchange.defense)
        damage[move] = {"dealt": list(dealt), "taken": list(taken)}
    enemy = quest.enemy_at(position)
    intent = quest.intent_at(position)
    facts = {"name": enemy.name, "hp": position.enemy_hp, "max_hp": enemy.hp, "intent": intent.name}
    return {"enemy": facts, "damage": damage}


def road_facts(road: Road) -> Json:
    return {"enemy": road.enemy.name, "reward": road.reward.name if road.reward else None}
