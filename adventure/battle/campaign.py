"""The campaign: a run through four enemies, in which every round is a choice."""

from typing import NamedTuple

from adventure.battle.fighters import (
    HERO,
    as_data,
    blow,
    blow_line,
    blow_range,
    death_lines,
    victory_line,
)
from adventure.battle.quest import (
    POTION,
    Enemy,
    Hero,
    Intent,
    Move,
    Quest,
    read_quest,
    standard_quest,
)
from adventure.core.lines import Line, as_lines
from adventure.core.rules import Json, Meaning, Moves, Outcome, Rules, refuse
from adventure.core.text import listed
from adventure.dice import Dice
from adventure.dice.stream import Bookmark, first_bookmark, redrawn_bookmark


class Position(NamedTuple):
    """All that the best move depends on."""

    stage: int  # which enemy
    enemy_hp: int
    intent: int  # which of that enemy's intents
    hero: Hero


class Run(NamedTuple):
    """The state of a game."""

    hero_name: str
    position: Position
    dice: Bookmark
    score: int = 0
    outcome: Outcome | None = None


def campaign_of(numbers: Json | None) -> "Campaign":
    """With the numbers that a record holds, or else the standard ones."""
    return Campaign(read_quest(numbers) if numbers else standard_quest())


class Campaign(Rules[Run]):
    game = "battle"
    name = "campaign"

    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        self.move_named = {move.name: move for move in quest.moves}

    def start(self, seed: str, player: str) -> Run:
        quest, dice = self.quest, first_bookmark(seed).open()
        position = self.meet(0, Hero(quest.hp, quest.stamina, quest.potions), dice)
        return Run(player or HERO.name, position, dice.bookmark())

    def moves(self, state: Run) -> list[str]:
        hero = state.position.hero
        return [move.name for move in self.quest.moves if not self.quest.obstacle(move, hero)]

    def interpret(self, state: Run, command: str) -> Meaning:
        for number, move in enumerate(self.quest.moves, 1):
            if command in (move.name, move.name[0], str(number)):
                obstacle = self.quest.obstacle(move, state.position.hero)
                return refuse(obstacle) if obstacle else Moves((move.name,))
        return refuse(f"No such action. You can choose {listed(self.moves(state), 'or')}.")

    def execute(self, state: Run, move: str) -> tuple[Run, list[Line]]:
        dice = state.dice.open()
        run, say = self.play_round(state, self.move_named[move], dice)
        return run._replace(dice=dice.bookmark()), say

    def play_round(self, run: Run, move: Move, dice: Dice) -> tuple[Run, list[Line]]:
        """The hero acts. Then the enemy strikes back, or has fallen."""
        run, line = self.act(run, move, dice)
        if run.position.enemy_hp:
            run, say = self.suffer(run, move, dice)
        else:
            run, say = self.advance(run, dice)
        return run, [line, *say]

    def act(self, run: Run, move: Move, dice: Dice) -> tuple[Run, Line]:
        name, position = run.hero_name, run.position
        enemy, intent = self.facing(position)
        hero, dealt = self.quest.pay(move, position.hero), 0
        if move.attack.max:
            dealt = blow(move.attack, intent.defense, dice)
            line = blow_line(name, dealt, enemy.name)
        elif move.name == POTION:
            line = Line(f"{name} drinks a potion and regains {hero.hp - position.hero.hp} hp")
        else:
            line = Line(f"{name} guards")
        if dealt:
            hero = self.quest.after_wounding(move, hero)
        position = position._replace(hero=hero, enemy_hp=max(0, position.enemy_hp - dealt))
        return run._replace(position=position), line

    def suffer(self, run: Run, move: Move, dice: Dice) -> tuple[Run, list[Line]]:
        position, hero, say = run.position, run.position.hero, []
        enemy, intent = self.facing(position)
        if intent.attack.max:
            taken = blow(intent.attack, move.defense, dice)
            hero = hero._replace(hp=max(0, hero.hp - taken))
            say.append(blow_line(enemy.name, taken, run.hero_name))
        if not hero.hp:
            dead = run._replace(position=position._replace(hero=hero), outcome="died")
            return dead, say + death_lines(run.hero_name)
        position = position._replace(hero=hero, intent=draw_intent(enemy, dice))
        return run._replace(position=position), say

    def advance(self, run: Run, dice: Dice) -> tuple[Run, list[Line]]:
        stage, run = run.position.stage, run._replace(score=run.score + 1)
        victory = victory_line(self.quest.enemies[stage].name)
        if stage + 1 == len(self.quest.enemies):
            dawn = Line("The sun comes up over the castle. You win!", "gain")
            return run._replace(outcome="won"), [victory, dawn]
        run = run._replace(position=self.meet(stage + 1, run.position.hero, dice))
        return run, [victory, *self.opening(run)]

    def meet(self, stage: int, hero: Hero, dice: Dice) -> Position:
        enemy = self.quest.enemies[stage]
        return Position(stage, enemy.hp, draw_intent(enemy, dice), hero)

    def facing(self, position: Position) -> tuple[Enemy, Intent]:
        enemy = self.quest.enemies[position.stage]
        return enemy, enemy.intents[position.intent]

    def redraw(self, state: Run, seed: str) -> Run:
        return state._replace(dice=redrawn_bookmark(seed))

    def opening(self, state: Run) -> list[Line]:
        enemy, _ = self.facing(state.position)
        return [Line(f"Fight {state.position.stage + 1}: {enemy.name}. {enemy.about}")]

    def facts(self, state: Run) -> Json:
        hero, (enemy, intent) = state.position.hero, self.facing(state.position)
        return {
            "name": state.hero_name,
            "max_hp": self.quest.hp,
            "hp": hero.hp,
            "stamina": hero.stamina,
            "potions": hero.potions,
            "enemy": {
                "name": enemy.name,
                "hp": state.position.enemy_hp,
                "max_hp": enemy.hp,
                "intent": intent.name,
            },
            "damage": {
                move.name: {
                    "dealt": list(blow_range(move.attack, intent.defense)),
                    "taken": list(blow_range(intent.attack, move.defense)),
                }
                for move in self.quest.moves
            },
        }

    def help(self, state: Run) -> list[Line]:
        return as_lines(
            [
                f"Beat {listed(enemy.name for enemy in self.quest.enemies)} in turn."
                " Wounds and supplies carry over.",
                "Each round the enemy shows its intent."
                " You strike first, and the dead do not reply.",
                "attack (a) regains 1 stamina if it wounds. lunge (l) hits hard with no defense,"
                " and guard (g) defends hard with no attack: both cost stamina. potion (p) heals.",
            ]
        )

    def describe(self) -> Json:
        return {"rules": self.name, **as_data(self.quest)}


def draw_intent(enemy: Enemy, dice: Dice) -> int:
    """An intent of weight 3 has three tickets in the draw."""
    tickets = [number for number, intent in enumerate(enemy.intents) for _ in range(intent.weight)]
    return dice.choice(tickets)
