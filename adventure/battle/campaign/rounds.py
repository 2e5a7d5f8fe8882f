"""One round of a fight: the hero acts, and then the enemy strikes back if it is still alive.

Each half of the round takes a position. It returns the next one, and the lines that tell of it.
"""

from typing import NamedTuple

from adventure.battle.campaign import narration
from adventure.battle.campaign.exchange import Exchange
from adventure.battle.campaign.quest import Enemy, Position
from adventure.core.lines import Line
from adventure.dice import Dice, Expression
from adventure.dice.expression import Faces, roll_term
from adventure.fights.fighters import blow_line, damage


class Round(NamedTuple):
    hero_name: str
    enemy: Enemy
    exchange: Exchange
    dice: Dice

    def hero_acts(self, position: Position) -> tuple[Position, list[Line]]:
        exchange, enemy_name = self.exchange, narration.titled(self.enemy)
        hero = exchange.pay(position.hero)
        say = narration.readying(self.hero_name, exchange, healed=hero.hp - position.hero.hp)
        if exchange.attack.max == 0:  # A move such as a guard rolls no dice.
            return position._replace(hero=hero), say
        harm, line = self.blow(self.hero_name, exchange.attack, enemy_name, exchange.enemy_defense)
        if harm > 0:
            hero = exchange.after_wounding(hero)
        return position._replace(hero=hero, enemy_hp=max(0, position.enemy_hp - harm)), [*say, line]

    def enemy_strikes(self, position: Position) -> tuple[Position, list[Line]]:
        exchange, enemy_name = self.exchange, narration.titled(self.enemy)
        if exchange.enemy_attack.max == 0:
            return position, []
        harm, line = self.blow(enemy_name, exchange.enemy_attack, self.hero_name, exchange.defense)
        if harm == 0:
            return position, [line]
        hero = exchange.after_being_wounded(position.hero, harm)
        effects = narration.wound_effects(self.hero_name, self.enemy, position.hero, hero)
        return position._replace(hero=hero), [line, *effects]

    def blow(
        self, attacker: str, attack: Expression, defender: str, defense: Expression
    ) -> tuple[int, Line]:
        """The damage, and a line such as "Ada does 5 damage to Imp: [4][3] against [2]"."""
        attack_text, attack_total = shown_roll(attack, self.dice)
        defense_text, defense_total = shown_roll(defense, self.dice)
        harm = damage(attack_total, defense_total)
        line = blow_line(attacker, harm, defender)
        text = f"{line.text}: {attack_text} against {defense_text or 'no defense'}"
        return harm, line._replace(text=text)


def shown_roll(expression: Expression, dice: Dice) -> tuple[str, int]:
    """Roll once, and return the text and the total. 2d4+2 might give ("[4][3]+2", 9)."""
    pools: list[Faces] = []
    total = roll_term(expression.term, dice, thrown=pools)
    faces = [face for pool in pools for face in pool]
    text = "".join(f"[{face}]" for face in faces)
    bonus = total - sum(faces)
    if bonus:
        text += f"{bonus:+}" if faces else str(bonus)
    return text, total
