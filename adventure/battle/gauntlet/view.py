"""The gauntlet's three pages: a fight, a fork and a camp."""

from collections.abc import Iterable, Iterator

from adventure.battle.gauntlet import words
from adventure.battle.gauntlet.catalogue import Enemy, Gear
from adventure.battle.gauntlet.commands import SLOT_KEYS, default_die
from adventure.battle.gauntlet.fight import (
    CLEAN_KILL,
    Placement,
    blow,
    coming_action,
    end_round,
    place,
    placements,
)
from adventure.battle.gauntlet.rules import ROUND_HELP, RUN_HELP, Gauntlet
from adventure.battle.gauntlet.run import BOSS_STOP, SLOTS, Run, camped
from adventure.core.lines import texts
from adventure.core.scene import (
    GAP,
    Choice,
    Map,
    Meter,
    Need,
    Part,
    Passage,
    Scene,
    Span,
    Table,
    Tone,
    Words,
)
from adventure.core.views import HINT, Sight, in_tone, joined, messages

Row = list[Words | Meter]

BEAT_SECONDS = 0.09
NOTES_WIDTH, PATTERN_WIDTH, PREVIEW_WIDTH = 79, 75, 27  # These fit a window of 80 columns.
DICE_IN_A_ROW = 6
PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
TRICKS = {"steal": "a die was stolen", "chill": "chilled", "hex": "no rerolls"}
KEYS_HELP = (
    "A letter places the die that its row shows. To place another, or to reroll it, first press"
    " that die's number. You can also click dice, gear and roads."
)


def gauntlet_scene(sight: Sight[Gauntlet]) -> Scene:
    run, reply, earlier = sight.reply.state, sight.reply, sight.now.before_move
    before = earlier.state if earlier and reply.moves and earlier.state.phase == "fight" else run
    news = Passage(messages(reply), is_news=True)
    # On the page of help, Enter must only go back.
    can_end = run.phase == "fight" and reply.kind != "help"
    hero_and_rank = " ".join(texts(sight.rules.opening(run, is_resumed=True)))
    help = [" ".join(ROUND_HELP), " ".join(RUN_HELP), KEYS_HELP, hero_and_rank]
    return Scene(
        [trail(run), *page(run, before), news],
        prompt=[Span(f"{prompt(run)} ", "faint")],
        choices=[Choice("enter", "end", "end round"), HINT] if can_end else [HINT],
        help=in_tone(["\n\n".join(help)]),
        beats=list(landing(run, news)) if run.fight.round != before.fight.round else [],
        quick_beat=BEAT_SECONDS,
    )


def prompt(run: Run) -> str:
    if run.phase == "camp":
        return "Choose one."
    if run.phase == "fork" and run.stop == BOSS_STOP:
        return "There is no way round this one."
    if run.phase == "fork":
        return "Choose one, for its loot. A fierce enemy has better, but is more deadly."
    arena, fight = run.arena, run.fight
    results = [place(arena, fight, step) for step in placements(arena, fight)]
    if end_round(arena, fight).enemy_hp <= 0:
        return "End the round, and the poison wins it."
    if not results and fight.dice and fight.rerolls:
        return "No die fits. Reroll one, or end the round and save the reroll."
    if not results:
        return "End the round."
    if any(result.enemy_hp <= 0 for result in results):
        return f"If you can bring it to exactly 0, that clean kill heals {CLEAN_KILL}."
    return "Press a piece's letter, or first a die's number."


def landing(run: Run, news: Passage) -> Iterator[Scene]:
    """The dice of a new round land one by one."""
    for count in range(len(run.fight.dice)):
        so_far = run._replace(fight=run.fight._replace(dice=run.fight.dice[:count]))
        yield Scene([trail(run), *page(so_far, run), news])


def page(run: Run, before: Run) -> list[Part]:
    """The bars will mark the hp that was lost since `before`."""
    if run.outcome:
        return [GAP, fighters(run, before), GAP, Table(own_gear(run)), GAP]
    if run.phase == "fight":
        return fight_page(run, before)
    return fork_page(run) if run.phase == "fork" else camp_page(run)


def trail(run: Run) -> Part:
    dots = [
        Span("●", "accent") if stop == run.stop else Span("●" if stop < run.stop else "○", "faint")
        for stop in range(1, BOSS_STOP + 1)
    ]
    where = run.outcome or (f"round {run.fight.round}" if run.phase == "fight" else run.phase)
    end = [Span(f" {words.titled(run.boss.name)}", "special"), Span(f"   {where}", "faint")]
    return Map([[*joined([[dot] for dot in dots], Span("──", "faint")), *end]], Need.NICE)


def key_span(key: str, is_open: bool = True) -> Span:
    return Span(f"[{key}]", "accent" if is_open else "faint", key=key)


def gear_row(piece: Gear, key: str = "", tone: Tone = "", loaded: int = 0) -> Row:
    """A click anywhere on the row presses its key."""
    name = Span(words.gear_name(piece), tone or "strong", key=key)
    return [
        [key_span(key, tone != "faint"), Span(" "), name] if key else [name],
        [Span(words.takes_text(piece), tone or "warning", key=key)],
        [Span(words.gear_text(piece, loaded), tone, key=key)],
    ]


def own_gear(run: Run) -> list[Row]:
    return [gear_row(piece) for piece in run.hero.belongings]


def trinket_line(run: Run) -> Passage:
    text = words.trinkets_text(run.hero.trinkets)
    return Passage(in_tone([f"Trinkets: {text}"] if text else [], "calm"), Need.USEFUL)


def bar_row(name: str, meter: Meter, notes: dict[str, int], tone: Tone) -> Row:
    shown = "  ".join(note.format(size) for note, size in notes.items() if size)
    hp = Span(f"{meter.value}/{meter.most}")
    return [[Span(words.titled(name), "strong")], meter, [hp], [Span(shown, tone)]]


def hero_bar(run: Run) -> Row:
    return bar_row(run.hero.name, Meter(run.hp, run.hero.hp), {}, "")


def notes(clauses: list[str]) -> Passage:
    return Passage(in_tone(packed(clauses, " · ", NOTES_WIDTH), "faint"), Need.USEFUL)


def new_words(run: Run, loot: Iterable[Gear]) -> Passage:
    """Explain the words on this loot, apart from those that are on the hero's own gear."""
    known = words.gear_notes(run.hero.belongings)
    return notes([note for note in words.gear_notes(loot) if note not in known])


# A fight


def fight_page(run: Run, before: Run) -> list[Part]:
    cost = words.forecast(run.arena, run.fight)
    hp_left = end_round(run.arena, run.fight).hp
    tone: Tone = "good" if hp_left == run.hp else "warning" if hp_left else "bad"
    ending = [key_span("e"), Span(" End the round: ", key="e"), Span(f"{cost}.", tone, key="e")]
    return [
        fighters(run, before),
        Passage([intent(run)]),
        notes(words.enemy_notes(run.arena.enemy, run.fight)),
        dice_map(run),
        Table([row for slot in range(len(run.hero.gear)) for row in slot_rows(run, slot)]),
        trinket_line(run),
        Passage([ending]),
        notes(words.gear_notes(run.hero.gear) if run.stop == run.fight.round == 1 else []),
        GAP,
    ]


def fighters(run: Run, before: Run) -> Table:
    fight, old, enemy = run.fight, before.fight, run.arena.enemy
    ours = {"block {}": fight.block, "ward {}": fight.ward, "hits +{}": fight.might}
    ours["next hit doubled"] = fight.is_doubled
    theirs = {"guard {}": fight.guard, "poison {}": fight.poison}
    enemy_hp = max(0, fight.enemy_hp)
    our_bar = Meter(run.hp, run.hero.hp, max(0, old.hp - run.hp))
    their_bar = Meter(enemy_hp, enemy.hp, max(0, old.enemy_hp - enemy_hp))
    our_row = bar_row(run.hero.name, our_bar, ours, "calm")
    return Table([our_row, bar_row(enemy.name, their_bar, theirs, "special")], numbers=[2])


def intent(run: Run) -> Words:
    arena, fight = run.arena, run.fight
    now, following = words.intents(run)
    action = coming_action(arena, fight)
    if action and action[-1].verb == "unless" and fight.dealt:
        now += f" ({action[-1].plus - fight.dealt} to go)"
    elif action and action[0].counter:
        now += f" (= {blow(arena, fight)})"
    return [
        Span("Now: "),
        Span(now, "bad" if action else "done"),
        Span("    Next: "),
        Span(following, "warning"),
    ]


def dice_map(run: Run) -> Part:
    """Each die is drawn five lines high. One that fits no gear is faint."""
    fight = run.fight
    usable = [placement.die for placement in placements(run.arena, fight)]
    lines: list[list[Span]] = [[] for _ in range(5)]
    is_stacked = len(fight.dice) > DICE_IN_A_ROW  # Then equal dice are drawn as one.
    dice = list(dict.fromkeys(fight.dice) if is_stacked else fight.dice)
    for place_in_hand, die in enumerate(dice):
        is_held = die == run.held and place_in_hand == dice.index(die)
        tone: Tone = "accent" if is_held else "strong" if die in usable else "faint"
        top = f"×{fight.dice.count(die)}" if is_stacked and fight.dice.count(die) > 1 else ""
        drawing = [f"╭{top:─>7}╮", *(f"│ {pips} │" for pips in PIPS[die]), f"╰── {die} ──╯"]
        for line, text in zip(lines, drawing, strict=True):
            line += [Span(text, tone, is_filled=is_held, key=str(die)), Span(" ")]
    if fight.rerolls and fight.dice:
        left = Span(f" reroll ({fight.rerolls} left)", key="r")
        lines[1] += [Span(" "), key_span("r"), left]
    if fight.last:
        lines[2].append(Span(f" placed {fight.placed}, last {fight.last}", "faint"))
    if fight.last and run.hero.knack == "echo":
        lines[4].append(Span(f" a {fight.last} works twice", "special"))
    if fight.tricks:
        lines[3].append(Span(" " + ", ".join(TRICKS[trick] for trick in fight.tricks), "special"))
    return Map(lines)


def slot_rows(run: Run, slot: int) -> list[Row]:
    """A piece of gear, the dice that fit it, and what its key would do, which may need two rows."""
    fight, piece, key = run.fight, run.hero.gear[slot], SLOT_KEYS[slot]
    fitting = [step.die for step in placements(run.arena, fight) if step.slot == slot]
    die = run.held or default_die(run, slot)
    if die not in fitting:
        why = "jammed" if slot == fight.jammed else "" if fight.uses[slot] else "used"
        return [[*gear_row(piece, key, "faint", fight.loads[slot]), [Span(why, "faint")]]]
    others = "".join(f"{face} " for face in fitting if face != die)
    faces = [Span(others, "faint", key=key), Span(f"▸{die} ", "strong", key=key)]
    result = words.changes(fight, place(run.arena, fight, Placement(slot, die)), die)
    first, *rest = packed(f"→ {result}".split(", "), ", ", PREVIEW_WIDTH - len(others))
    row = [*gear_row(piece, key, "", fight.loads[slot]), [*faces, Span(first, "good", key=key)]]
    more: list[Row] = [[[], [], [], [Span(f"   {line}", "good", key=key)]] for line in rest]
    return [row, *more]


def packed(phrases: list[str], joint: str, width: int) -> list[str]:
    """Join phrases into lines, so that a line ends between two of them and never inside one."""
    lines = phrases[:1]
    for phrase in phrases[1:]:
        if len(lines[-1] + joint + phrase) <= width:
            lines[-1] += joint + phrase
        else:
            lines.append(joint.lstrip(", ·") + phrase)
    return lines


# A fork


def fork_page(run: Run) -> list[Part]:
    own = ", ".join(f"{words.gear_name(piece)} {piece.takes}" for piece in run.hero.gear)
    parts: list[Part] = [Table([hero_bar(run)]), Passage([[Span(f"{run.dice} dice; {own}")]]), GAP]
    for number, road in enumerate(run.roads, 1):
        key = str(number)
        name = Span(" Fierce " if road.is_fierce else " ", "bad", key=key)
        parts.append(enemy_passage(road.enemy, [key_span(key), name], key))
        loot = [[[Span("    +", "prize")], *gear_row(piece)] for piece in road.loot]
        parts += [Table(loot), GAP] if loot else [GAP, Table(own_gear(run)), GAP]
    if run.stop < BOSS_STOP:
        boss = boss_passage(run)  # After the first fork, its actions are left to the camps.
        parts.append(boss if run.stop == 1 else boss._replace(lines=boss.lines[:1]))
    on_offer = [piece for road in run.roads for piece in road.loot]
    return [*parts, GAP, new_words(run, on_offer)]


def boss_passage(run: Run) -> Passage:
    return enemy_passage(run.boss, [Span("Boss: ", "special")])._replace(need=Need.USEFUL)


def enemy_passage(enemy: Enemy, start: Words, key: str = "") -> Passage:
    name = Span(f"{words.titled(enemy.name)}, {enemy.hp} hp", "strong", key=key)
    first, *more = [[Span(f"  {trait}", "aside")] for trait in words.traits(enemy)] or [[]]
    actions = [*map(words.action_text, enemy.does), f"again, {enemy.fury} harder"]
    pattern = [[Span(f"    {line}", key=key)] for line in packed(actions, " → ", PATTERN_WIDTH)]
    return Passage([[*start, name, *first], *([Span("  "), *trait] for trait in more), *pattern])


# A camp


def camp_page(run: Run) -> list[Part]:
    loot, gear = run.roads[0].loot, run.hero.gear
    offers = [
        gear_row(piece, str(number), "prize" if number == run.held else "")
        for number, piece in enumerate(loot, 1)
    ]
    titles = {
        0: f"Take one ({len(gear)} of {SLOTS} slots are full)",
        len(loot): "In place of" if run.held else "Or upgrade one",
    }
    rows = [[*row, []] for row in offers] + [upgrade_row(run, slot) for slot in range(len(gear))]
    healing = camped(run, "rest").hp - run.hp
    gain = f" heal {healing}" if healing else " walk on, as you are unhurt"
    rest = [Span("Or rest ", "accent"), key_span("r"), Span(gain, "good", key="r")]
    return [
        Table([hero_bar(run)]),
        GAP,
        Table(rows, sections=titles),
        Passage([rest]),
        trinket_line(run),
        GAP,
        boss_passage(run),
        new_words(run, loot),
        GAP,
    ]


def upgrade_row(run: Run, slot: int) -> Row:
    piece, key = run.hero.gear[slot], SLOT_KEYS[slot]
    if run.held:
        return [*gear_row(piece, key), []]
    if piece.is_upgraded:
        name, *rest = gear_row(piece, tone="faint")
        return [[Span("    "), *name], *rest, []]
    return [*gear_row(piece, key), [Span(words.upgrade_text(piece), "good", key=key)]]
