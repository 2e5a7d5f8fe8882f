"""The page of a fight. From the top, it has:

Knight  ██████  36/36  block 4                    the fighters
Now: hit 8    Next: heal 8, halve poison          the enemy's actions
╭───────╮ ╭───────╮                               the dice in the hand
[a] sword  4-6  hit die+4  ▸4 → deal 8            each piece, and what its key would do
[e] End the round: you lose 4 hp.                 what ending the round would do
"""

from adventure.battle.gauntlet import results
from adventure.battle.gauntlet.commands import SLOT_KEYS, default_die
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.placing import Placement, place, placements
from adventure.battle.gauntlet.run import Run
from adventure.battle.gauntlet.view import parts
from adventure.battle.gauntlet.view.hand import hand_of
from adventure.battle.gauntlet.view.parts import Row, fighter_row, gear_row, key_span
from adventure.battle.gauntlet.words import enemy_notes, gear_notes, next_actions
from adventure.core.scene import GAP, Meter, Part, Passage, Span, Table, Tone, Words

HP_COLUMN = 2
PREVIEW_WIDTH = 27  # This fits a window of 80 columns.


def fight_page(run: Run, before: Fight) -> list[Part]:
    """`before` is the fight before the latest move, so that the page can mark the hp lost."""
    fight = run.fight
    gear_rows = []
    for slot in range(len(run.hero.gear)):
        gear_rows += slot_rows(fight, slot, run.held_die)
    is_first_round = run.stop == 1 and fight.round == 1
    return [
        fighters(run, before),
        enemy_actions(fight),
        parts.notes(enemy_notes(fight)),
        hand_of(fight, run.held_die),
        Table(gear_rows),
        parts.trinkets(run.hero),
        end_of_round(fight),
        parts.notes(gear_notes(run.hero.gear) if is_first_round else []),
        GAP,
    ]


def fighters(run: Run, before: Fight) -> Table:
    return Table([hero_row(run, before), enemy_row(run.fight, before)], numbers=[HP_COLUMN])


def hero_row(run: Run, before: Fight) -> Row:
    fight = run.fight
    bar = Meter(run.hp, run.hero.hp, just_lost=max(0, before.hp - run.hp))
    amounts = {"block {}": fight.block, "ward {}": fight.ward, "hits +{}": fight.might}
    status = results.phrases(amounts)
    if fight.is_doubled:
        status.append("next hit doubled")
    return fighter_row(run.hero.name.title(), bar, Span("  ".join(status), "calm"))


def enemy_row(fight: Fight, before: Fight) -> Row:
    hp = max(0, fight.enemy_hp)
    bar = Meter(hp, fight.enemy.hp, just_lost=max(0, before.enemy_hp - hp))
    status = results.phrases({"guard {}": fight.guard, "poison {}": fight.poison})
    return fighter_row(fight.enemy.title, bar, Span("  ".join(status), "special"))


def enemy_actions(fight: Fight) -> Passage:
    now, following = next_actions(fight)
    action = fight.coming_action
    if action and action[-1].verb == "unless" and fight.dealt:  # Enough damage would stop it.
        now += f" ({action[-1].plus - fight.dealt} to go)"
    elif action and action[0].counter:  # The blow is a formula such as 2×last, so show its value.
        now += f" (= {fight.blow})"
    this_round = Span(now, "bad" if action else "done")
    return Passage([[Span("Now: "), this_round, Span("    Next: "), Span(following, "warning")]])


def slot_rows(fight: Fight, slot: int, held_die: int) -> list[Row]:
    """A piece of gear, and beside it what its key would do, which may run on into more rows."""
    piece = fight.hero.gear[slot]
    key = SLOT_KEYS[slot]
    die = held_die or default_die(fight, slot)
    if Placement(slot, die) not in placements(fight):
        reason = [Span(why_closed(fight, slot), "faint")]
        return [[*gear_row(piece, key, "faint", fight.loads[slot]), reason]]
    first_line, *more_lines = preview(fight, slot, die)
    cells = gear_row(piece, key, pips=fight.loads[slot])
    blank_cells: Row = [[] for _ in cells]
    return [[*cells, first_line]] + [[*blank_cells, line] for line in more_lines]


def preview(fight: Fight, slot: int, die: int) -> list[Words]:
    """The other dice that fit, and then this die and its result: "5 ▸4 → deal 8"."""
    key = SLOT_KEYS[slot]
    fitting = [placement.die for placement in placements(fight) if placement.slot == slot]
    others = "".join(f"{face} " for face in fitting if face != die)
    result = results.of_placing(fight, place(fight, slot, die), die)
    first, *more = parts.packed(f"→ {result}".split(", "), ", ", PREVIEW_WIDTH - len(others))
    faces = [Span(others, "faint", key=key), Span(f"▸{die} ", "strong", key=key)]
    lines: list[Words] = [[*faces, Span(first, "good", key=key)]]
    return lines + [[Span(f"   {text}", "good", key=key)] for text in more]


def why_closed(fight: Fight, slot: int) -> str:
    if slot == fight.jammed:
        return "jammed"
    return "" if fight.uses[slot] else "used"


def end_of_round(fight: Fight) -> Passage:
    hp_left = end_round(fight).hp
    tone: Tone = "warning"
    if hp_left == fight.hp:
        tone = "good"
    elif hp_left == 0:
        tone = "bad"
    result = Span(f"{results.of_ending(fight)}.", tone, key="e")
    return Passage([[key_span("e"), Span(" End the round: ", key="e"), result]])
