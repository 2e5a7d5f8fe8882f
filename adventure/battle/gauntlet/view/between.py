"""The two pages between fights: a fork shows the roads to choose from, and a camp the loot."""

from collections.abc import Sequence

from adventure.battle.gauntlet.catalogue import Enemy, Gear
from adventure.battle.gauntlet.commands import SLOT_KEYS
from adventure.battle.gauntlet.effects import action_text
from adventure.battle.gauntlet.roads import BOSS_STOP, Road
from adventure.battle.gauntlet.run import SLOTS, Run, camped
from adventure.battle.gauntlet.view import parts
from adventure.battle.gauntlet.view.parts import Row, gear_row, key_span
from adventure.battle.gauntlet.words import gear_notes, trait_texts, upgrade_text
from adventure.core.scene import GAP, Meter, Need, Part, Passage, Span, Table, Tone, Words

ACTIONS_WIDTH = 75  # This fits a window of 80 columns.
NO_UPGRADE: Words = []  # At camp, a row's last cell says what an upgrade would do, or is empty.


def fork_page(run: Run) -> list[Part]:
    gear = ", ".join(f"{piece.label} {piece.takes}" for piece in run.hero.gear)
    page: list[Part] = [hero_bar(run), Passage([[Span(f"{run.roll_size} dice; {gear}")]]), GAP]
    for number, road in enumerate(run.roads, start=1):
        page += road_parts(road, key=str(number))
    if run.stop == BOSS_STOP:
        page += [GAP, parts.belongings(run.hero), GAP]
    else:  # After the first fork, the boss gets only one line. Every camp shows the rest.
        lines = boss_lines(run)
        page.append(Passage(lines if run.stop == 1 else lines[:1], Need.USEFUL))
    all_loot = [new for road in run.roads for new in road.loot]
    return [*page, GAP, loot_notes(run, all_loot)]


def road_parts(road: Road, key: str) -> list[Part]:
    """A road's enemy, and below it the loot that beating it offers."""
    fierce = Span(" Fierce " if road.is_fierce else " ", "bad", key=key)
    enemy = Passage(enemy_lines(road.enemy, [key_span(key), fierce], key))
    plus = [Span("    +", "prize")]
    loot_rows: list[Row] = [[plus, *gear_row(new)] for new in road.loot]
    return [enemy, Table(loot_rows), GAP] if road.loot else [enemy]


def camp_page(run: Run) -> list[Part]:
    rows: list[Row] = []
    for number, new in enumerate(run.loot, start=1):
        tone: Tone = "prize" if new == run.held_loot else ""
        rows.append([*gear_row(new, str(number), tone), NO_UPGRADE])
    rows += [own_gear_row(run, slot) for slot in range(len(run.hero.gear))]
    titles_by_row = {
        0: f"Take one ({len(run.hero.gear)} of {SLOTS} slots are full)",
        len(run.loot): "In place of" if run.held_loot else "Or upgrade one",
    }
    healing = camped(run, "rest").hp - run.hp
    rest = f" heal {healing}" if healing else " walk on, as you are unhurt"
    return [
        hero_bar(run),
        GAP,
        Table(rows, sections=titles_by_row),
        Passage([[Span("Or rest ", "accent"), key_span("r"), Span(rest, "good", key="r")]]),
        parts.trinkets(run.hero),
        GAP,
        Passage(boss_lines(run), Need.USEFUL),
        loot_notes(run, run.loot),
        GAP,
    ]


def own_gear_row(run: Run, slot: int) -> Row:
    """Its key upgrades the piece, or gives it up if the player is holding some loot."""
    piece = run.hero.gear[slot]
    key = SLOT_KEYS[slot]
    if run.held_loot:
        return [*gear_row(piece, key), NO_UPGRADE]
    if piece.is_upgraded:
        name, takes, does = gear_row(piece, tone="faint")
        return [[Span("    "), *name], takes, does, NO_UPGRADE]
    return [*gear_row(piece, key), [Span(upgrade_text(piece), "good", key=key)]]


def hero_bar(run: Run) -> Table:
    return Table([parts.fighter_row(run.hero.name.title(), Meter(run.hp, run.hero.hp), Span(""))])


def boss_lines(run: Run) -> list[Words]:
    return enemy_lines(run.boss, [Span("Boss: ", "special")])


def enemy_lines(enemy: Enemy, start: Words, key: str = "") -> list[Words]:
    """The enemy's name and hp with its first trait, then any other traits, and then its actions."""
    name = Span(f"{enemy.title}, {enemy.hp} hp", "strong", key=key)
    traits = [Span(f"  {trait}", "aside") for trait in trait_texts(enemy)]
    lines: list[Words] = [[*start, name, *traits[:1]]]
    lines += [[Span("  "), trait] for trait in traits[1:]]
    actions = [*map(action_text, enemy.does), f"again, {enemy.fury} harder"]
    for line in parts.packed(actions, " → ", ACTIONS_WIDTH, indent="→ "):
        lines.append([Span(f"    {line}", key=key)])
    return lines


def loot_notes(run: Run, loot: Sequence[Gear]) -> Passage:
    """Explain the words on this loot, apart from those that are on the hero's own gear."""
    known = gear_notes(run.hero.belongings)
    return parts.notes([note for note in gear_notes(loot) if note not in known])
