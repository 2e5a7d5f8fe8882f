"""The messages of the campaign and the expedition: fights, forks in the road, and the help."""

from adventure.battle.campaign.exchange import Exchange
from adventure.battle.campaign.quest import POTION, Enemy, Hero, Position, Quest, Reward, Road
from adventure.core.lines import Line, as_lines
from adventure.core.text import counted, listed


def arrival(quest: Quest, position: Position) -> Line:
    """The line that announces a fork or a new fight."""
    stage = len(position.roads)
    if quest.fork_at(position):
        return Line(f"Fork {stage + 1} of {len(quest.forks)}. Each enemy guards a reward.")
    enemy = quest.enemy_at(position)
    return Line(f"Fight {stage}: {enemy.title}. {enemy.about}", "formula")


def move_lines(name: str, exchange: Exchange, healed: int) -> list[Line]:
    """What the hero does before any blow."""
    if exchange.move == POTION:
        return [Line(f"{name} drinks a potion and regains {healed} hp")]
    if healed:
        return [Line(f"{name} {exchange.move}s and regains {healed} hp")]
    if exchange.attack.max > 0:
        return []  # The line for the blow will say enough.
    return [Line(f"{name} {exchange.move}s")]


def wound_effects(name: str, enemy: Enemy, before: Hero, after: Hero) -> list[Line]:
    """What a wound has taken besides hp: the hero's life, or some stamina and potions."""
    if after.hp == 0:
        return [Line(f"{name} falls to {enemy.title}.", "danger")]
    say = []
    if after.stamina < before.stamina:
        say.append(f"{enemy.title} drains {before.stamina - after.stamina} stamina")
    if after.potions < before.potions:
        say.append(f"{enemy.title} steals {counted(before.potions - after.potions, 'potion')}")
    return as_lines(say, "danger")


def victory(road: Road) -> Line:
    prize = f" You take the {road.reward.name}." if road.reward else ""
    return Line(f"{road.enemy.title} falls.{prize}", "gain")


def triumph(quest: Quest, hero: Hero, bonus: int) -> Line:
    if not quest.forks:
        return Line("The sun comes up over the castle. You win!", "gain")
    left = listed([f"{hero.hp} hp", f"{hero.stamina} stamina", counted(hero.potions, "potion")])
    return Line(f"You win! Your {left} score {bonus} more.", "gain")


def road_lines(label: str, road: Road) -> list[Line]:
    """One road of a fork: "first: Imp (15 hp, strike 2d3, smash 2d5)", its trait and its reward."""
    enemy, reward = road
    blows = [f"{intent.name} {intent.attack}" for intent in enemy.intents if intent.attack.max > 0]
    strength = ", ".join([f"{enemy.hp} hp", *blows])
    start = f"{label}: {enemy.title}"
    heading = Line(f"{start} ({strength})", "usage", stress=(0, len(start)))
    lines = [heading, Line(f"  {enemy.about}")]
    return [*lines, reward_line(reward, indent="  ")] if reward else lines


def reward_line(reward: Reward, indent: str = "") -> Line:
    return Line(f"{indent}+ {reward.name}: {reward.about}", "items")


def route_lines(quest: Quest, position: Position) -> list[Line]:
    """What the hero has won, and all that lies beyond this fight."""
    lines = [reward_line(reward) for reward in quest.rewards_at(position)]
    passed = len(position.roads)
    for number, fork in enumerate(quest.forks[passed:], start=passed + 1):
        lines.append(Line(f"Fork {number}", "heading"))
        for enemy, reward in fork:
            lines.append(enemy_line(enemy))
            if reward:
                lines.append(reward_line(reward, indent=" "))
    return [*lines, enemy_line(quest.boss, "Boss: ")]


def enemy_line(enemy: Enemy, label: str = "") -> Line:
    start = f"{label}{enemy.title}"
    return Line(f"{start}, {enemy.hp} hp. {enemy.about}", "usage", stress=(0, len(start)))


def help_lines(quest: Quest) -> list[Line]:
    points = quest.points
    if quest.forks:
        aim = [
            f"Pass {len(quest.forks)} forks and beat {quest.boss.title}. At a fork, choose first"
            " (f) or second (s): each road has an enemy, and a reward that you keep. route tells"
            " what lies ahead. Wounds and supplies carry over.",
            f"Each enemy scores {points.enemy}. A win adds {points.hp} for each hp left,"
            f" {points.stamina} for each stamina and {points.potion} for each potion.",
        ]
    else:
        enemies = listed(only_road.enemy.title for [only_road] in quest.stages)
        aim = [f"Beat {enemies} in turn. Wounds and supplies carry over."]
    how_to_fight = [
        "Each round the enemy shows its intent. You strike first, and the dead do not reply.",
        "attack (a) regains 1 stamina if it wounds. lunge (l) hits hard with no defense,"
        " and guard (g) defends hard with no attack: both cost stamina. potion (p) heals.",
        "What a move deals and takes is a mean. Kill and die are this round's chances.",
    ]
    return as_lines(aim + how_to_fight)
