"""Playing a run. In each round the hero acts, and then the enemy strikes back if it is still alive.

A *quest* holds a run's fixed numbers, and a *position* those that change. An *exchange* holds the
dice and costs of one round. Each part of a round returns the next run, and lines that tell of it.
"""

from itertools import chain
from typing import NamedTuple

from adventure.battle.campaign import narration
from adventure.battle.campaign.exchange import Exchange, exchanges
from adventure.battle.campaign.quest import ROADS, Enemy, Hero, Position, Quest, Roads
from adventure.core.lines import Line
from adventure.core.rules import Outcome
from adventure.dice import Dice, Expression
from adventure.dice.expression import Faces, roll_term
from adventure.dice.stream import Bookmark
from adventure.fights.fighters import blow_line, damage


class Run(NamedTuple):
    """The state of a game."""

    hero_name: str
    position: Position
    dice: Bookmark
    score: int = 0
    outcome: Outcome | None = None
    dealt: int = 0  # These two are the hp that each side lost in the latest round.
    taken: int = 0


def play(quest: Quest, run: Run, move: str, dice: Dice) -> tuple[Run, list[Line]]:
    """Play one move, which chooses a road at a fork or else fights a round."""
    run = run._replace(dealt=0, taken=0)
    if move in ROADS:
        roads = (*run.position.roads, ROADS.index(move))
        position = meet(quest, roads, run.position.hero, dice)
        return run._replace(position=position), [narration.arrival(quest, position)]
    enemy = quest.enemy_at(run.position)
    exchange = exchanges(quest, run.position)[move]
    run, first_lines = hero_acts(run, enemy, exchange, dice)
    if run.position.enemy_hp == 0:
        run, last_lines = enemy_falls(quest, run, dice)
        return run, first_lines + last_lines
    run, last_lines = enemy_strikes(run, enemy, exchange, dice)
    if not run.outcome:  # The enemy's next action is drawn, unless this one decides it.
        intent = enemy.draw_intent(dice) if exchange.then is None else exchange.then
        position = run.position._replace(intent=intent)
        run = run._replace(position=position)
    return run, first_lines + last_lines


def hero_acts(run: Run, enemy: Enemy, exchange: Exchange, dice: Dice) -> tuple[Run, list[Line]]:
    before = run.position
    hero = exchange.before_blows(before.hero)
    say = narration.move_lines(run.hero_name, exchange, healed=hero.hp - before.hero.hp)
    harm = 0
    if exchange.attack.max > 0:  # A move such as a guard rolls no dice.
        harm, line = blow(run.hero_name, exchange.attack, enemy.title, exchange.enemy_defense, dice)
        say.append(line)
    if harm > 0:
        hero = exchange.after_wounding(hero)
    dealt = min(harm, before.enemy_hp)
    after = before._replace(hero=hero, enemy_hp=before.enemy_hp - dealt)
    return run._replace(position=after, dealt=dealt), say


def enemy_strikes(run: Run, enemy: Enemy, exchange: Exchange, dice: Dice) -> tuple[Run, list[Line]]:
    if exchange.enemy_attack.max == 0:
        return run, []
    harm, line = blow(enemy.title, exchange.enemy_attack, run.hero_name, exchange.defense, dice)
    if harm == 0:
        return run, [line]
    before = run.position.hero
    taken = min(harm, before.hp)
    after = exchange.robbed(before)._replace(hp=before.hp - taken)
    outcome: Outcome | None = "died" if after.hp == 0 else None
    position = run.position._replace(hero=after)
    run = run._replace(position=position, taken=taken, outcome=outcome)
    return run, [line, *narration.wound_effects(run.hero_name, enemy, before, after)]


def enemy_falls(quest: Quest, run: Run, dice: Dice) -> tuple[Run, list[Line]]:
    roads = run.position.roads
    hero = run.position.hero
    score = run.score + quest.points.enemy
    victory = narration.victory(quest.road_to(roads))
    if len(roads) == len(quest.stages):
        bonus = quest.points.bonus_for(hero)
        won = run._replace(score=score + bonus, outcome="won")
        return won, [victory, narration.triumph(quest, hero, bonus)]
    position = walk_on(quest, roads, hero, dice)
    arrival = narration.arrival(quest, position)
    return run._replace(position=position, score=score), [victory, arrival]


def walk_on(quest: Quest, roads: Roads, hero: Hero, dice: Dice) -> Position:
    """Go to the next fork, or into the next fight if there is only one road."""
    if len(quest.stages[len(roads)]) > 1:
        return Position(roads, enemy_hp=0, intent=0, hero=hero)  # A fork has no enemy.
    return meet(quest, (*roads, 0), hero, dice)


def meet(quest: Quest, roads: Roads, hero: Hero, dice: Dice) -> Position:
    """The start of the fight at the end of these roads."""
    enemy = quest.road_to(roads).enemy
    return Position(roads, enemy.hp, enemy.draw_intent(dice), hero)


def blow(
    attacker: str, attack: Expression, defender: str, defense: Expression, dice: Dice
) -> tuple[int, Line]:
    """The damage, and a line such as "Ada does 5 damage to Imp: [4][3] against [2]"."""
    attack_text, attack_total = shown_roll(attack, dice)
    defense_text, defense_total = shown_roll(defense, dice)
    harm = damage(attack_total, defense_total)
    line = blow_line(attacker, harm, defender)
    text = f"{line.text}: {attack_text} against {defense_text or 'no defense'}"
    return harm, line._replace(text=text)


def shown_roll(expression: Expression, dice: Dice) -> tuple[str, int]:
    """Roll once, and return the text and the total. 2d4+2 might give ("[4][3]+2", 9)."""
    thrown: list[Faces] = []
    total = roll_term(expression.term, dice, thrown)
    faces = list(chain.from_iterable(thrown))
    text = "".join(f"[{face}]" for face in faces)
    bonus = total - sum(faces)
    if bonus:
        text += f"{bonus:+}" if faces else str(bonus)
    return text, total
