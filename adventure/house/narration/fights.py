"""What the player is told before a fight, and during one."""

from collections.abc import Sequence

from adventure.core.lines import Line
from adventure.core.text import listed, percent
from adventure.fights.aftermath import win_chance
from adventure.fights.fighters import Round
from adventure.house.engine.combat import can_end, fighters
from adventure.house.names import capital
from adventure.house.state import Visit

MAX_ROUNDS = 10  # Of a longer fight, only the first and the last rounds are told.


def odds_line(visit: Visit, name: str) -> Line:
    hero, enemy = fighters(visit.machine.variables, visit.position, name)
    if not can_end(hero, enemy):
        return Line("As you are now, neither of you could hurt the other.", "tally")
    win = win_chance(hero, enemy)
    chance = f"{percent(win)}." if win else "0%. It is hopeless."
    text = f"If you fought now, your chance of winning would be {chance}"
    return Line(text, "danger" if win < 1 / 2 else "text")


def fight_lines(before: Visit, name: str, rounds: Sequence[Round], after: Visit) -> list[Line]:
    enemy = before.world.called(name)
    if len(rounds) > MAX_ROUNDS:
        half = MAX_ROUNDS // 2
        gap = Line(f"The fight goes on. It lasts {len(rounds):,} rounds in all.", "tally")
        say = [*round_lines(rounds[:half], enemy), gap, *round_lines(rounds[-half:], enemy)]
    else:
        say = round_lines(rounds, enemy)
    if after.outcome == "died":
        return [*say, Line(f"{capital(enemy)} has beaten you.", "danger")]
    loot = [item for item in after.in_sight() if item not in before.in_sight()]
    dropped = f", and drops {listed(map(after.world.called, loot))}" if loot else ""
    return [*say, Line(f"{capital(enemy)} falls{dropped}.", "gain")]


def round_lines(rounds: Sequence[Round], enemy: str) -> list[Line]:
    lines = []
    for dealt, taken, hp, enemy_hp in rounds:
        reply = f", and take {taken}" if enemy_hp > 0 else ""
        left = f"you {max(0, hp)} hp, {enemy} {max(0, enemy_hp)} hp"
        lines.append(Line(f"You do {dealt} damage{reply} ({left})."))
    return lines
