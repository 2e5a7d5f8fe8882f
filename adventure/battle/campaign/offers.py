"""An *offer* is a move as the player sees it before choosing, with this round's exact odds.

For example: a lunge deals 8.0 and takes 5.8 on average, kills 42% of the time, and costs 1 stamina.
"""

from typing import NamedTuple

from adventure.battle.campaign.exchange import Exchange, exchanges
from adventure.battle.campaign.quest import Position, Quest


class Offer(NamedTuple):
    move: str
    deals: float  # The average damage to the enemy.
    takes: float  # The average damage to the hero. An enemy that has fallen does not strike.
    kill: float  # The chance that the enemy falls.
    die: float  # The chance that the hero falls.
    note: str
    possible: bool


def offers(quest: Quest, position: Position) -> list[Offer]:
    return [offer(exchange, position) for exchange in exchanges(quest, position).values()]


def offer(exchange: Exchange, position: Position) -> Offer:
    dealt = exchange.chances_dealt()
    taken = exchange.chances_taken()
    hero = exchange.before_blows(position.hero)
    enemy_lives = chance_to_survive(position.enemy_hp, dealt)
    hero_lives_if_struck = chance_to_survive(hero.hp, taken)
    return Offer(
        exchange.move,
        deals=mean(dealt),
        takes=enemy_lives * mean(taken),
        kill=1 - enemy_lives,
        die=enemy_lives * (1 - hero_lives_if_struck),
        note=note(exchange),
        possible=exchange.allows(position.hero),
    )


def mean(harm_chances: list[float]) -> float:
    return sum(harm * chance for harm, chance in enumerate(harm_chances))


def chance_to_survive(hp: int, chances: list[float]) -> float:
    """`chances` has the chance that a blow does 0 damage, 1 damage, and so on."""
    if hp >= len(chances):
        return 1.0  # It is certain, but a sum of floats might fall just short of 1.
    return sum(chances[:hp])


def note(exchange: Exchange) -> str:
    """What else the move does: "+2 hp, -1 stamina"."""
    parts = [f"{exchange.heals:+} hp"] if exchange.heals else []
    if exchange.cost:
        parts.append(f"{-exchange.cost:+} stamina")
    if exchange.regains:
        unit = "" if exchange.cost else " stamina"
        parts.append(f"{exchange.regains:+}{unit} if it wounds")
    return ", ".join(parts)
