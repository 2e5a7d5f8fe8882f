"""The page of a fight. From the top, it has:

Knight  ██████  36/36  block 4                    the fighters
Now: hit 8    Next: heal 8, halve poison          the enemy's actions
╭───────╮ ╭───────╮                               the dice in the hand
[a] sword  4-6  hit die+4  ▸4 → deal 8            each piece, and what its key would do
[e] End the round: you lose 4 hp.                 what ending the round would do
"""

from adventure.battle.gauntlet import results, words
from adventure.battle.gauntlet.commands import SLOT_KEYS, default_die
from adventure.battle.gauntlet.enemyturn import end_round
from adventure.battle.gauntlet.fight import Fight
from adventure.battle.gauntlet.placing import place, placements
from adventure.battle.gauntlet.run import Run
from adventure.battle.gauntlet.view.hand import hand_picture
from adventure.battle.gauntlet.view.parts import (
    Row,
    fighter_row,
    gear_row,
    key_span,
    notes,
    packed,
    trinkets,
)
from adventure.core.scene import GAP, Meter, Part, Passage, Span, Table, Tone

HP_COLUMN = 2
PREVIEW_WIDTH = 27  # This fits a window of 80 columns.


def fight_page(run: Run, before: Fight) -> list[Part]:
    fight = run.fight
    gear_rows = []
    for slot in range(len(run.hero.gear)):
        gear_rows += slot_rows(fight, slot, run.held)
    is_first_round = run.stop == 1 and fight.round == 1
    return [
        fighters(run, before),
        enemy_actions(fight),
        notes(words.enemy_notes(fight)),
        hand_picture(fight, run.held),
        Table(gear_rows),
        trinkets(run.hero),
        end_of_round(fight),
        notes(words.gear_notes(run.hero.gear) if is_first_round else []),
        GAP,
    ]


def fighters(run: Run, before: Fight) -> Table:
    """The bars mark the hp that each side has lost since `before`."""
    fight, enemy_hp = run.fight, max(0, run.fight.enemy_hp)
    our_bar = Meter(run.hp, run.hero.hp, just_lost=max(0, before.hp - run.hp))
    their_bar = Meter(enemy_hp, fight.enemy.hp, just_lost=max(0, before.enemy_hp - enemy_hp))
    ours = results.phrases(
        {"block {}": fight.block, "ward {}": fight.ward, "hits +{}": fight.might}
    )
    if fight.is_doubled:
        ours.append("next hit doubled")
    theirs = results.phrases({"guard {}": fight.guard, "poison {}": fight.poison})
    our_row = fighter_row(run.hero.name.title(), our_bar, Span("  ".join(ours), "calm"))
    their_row = fighter_row(fight.enemy.title, their_bar, Span("  ".join(theirs), "special"))
    return Table([our_row, their_row], numbers=[HP_COLUMN])


def enemy_actions(fight: Fight) -> Passage:
    now, following = words.next_actions(fight)
    action = fight.coming_action
    if action and action[-1].verb == "unless" and fight.dealt:
        now += f" ({action[-1].plus - fight.dealt} to go)"
    elif action and action[0].counter:
        now += f" (= {fight.blow})"
    this_round = Span(now, "bad" if action else "done")
    return Passage([[Span("Now: "), this_round, Span("    Next: "), Span(following, "warning")]])


def slot_rows(fight: Fight, slot: int, held: int) -> list[Row]:
    """A piece of gear, the dice that fit it, and what its key would do, which may need two rows."""
    piece, key, loaded = fight.hero.gear[slot], SLOT_KEYS[slot], fight.loads[slot]
    fitting = [placement.die for placement in placements(fight) if placement.slot == slot]
    die = held or default_die(fight, slot)
    if die not in fitting:
        return [[*gear_row(piece, key, "faint", loaded), [Span(why_closed(fight, slot), "faint")]]]
    others = "".join(f"{face} " for face in fitting if face != die)
    result = results.of_placing(fight, place(fight, slot, die), die)
    first, *more = packed(f"→ {result}".split(", "), ", ", PREVIEW_WIDTH - len(others))
    faces = [Span(others, "faint", key=key), Span(f"▸{die} ", "strong", key=key)]
    rows = [[*gear_row(piece, key, loaded=loaded), [*faces, Span(first, "good", key=key)]]]
    for line in more:
        rows.append([[], [], [], [Span(f"   {line}", "good", key=key)]])
    return rows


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
