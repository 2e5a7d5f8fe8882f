"""The gauntlet's three pages: a fight, a fork and a camp."""

from collections.abc import Iterator

from adventure.battle.gauntlet import words
from adventure.battle.gauntlet.catalogue import Enemy, Gear
from adventure.battle.gauntlet.commands import SLOT_KEYS
from adventure.battle.gauntlet.fight import (
    CLEAN_KILL,
    Placement,
    blow,
    coming_action,
    end_round,
    place,
    placements,
)
from adventure.battle.gauntlet.rules import HELP, Gauntlet
from adventure.battle.gauntlet.run import BOSS_STOP, Run, camped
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
PATTERN_WIDTH = 75
PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
TRICKS = {"steal": "a die was stolen", "chill": "chilled", "hex": "no reroll"}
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
    help = [*HELP, KEYS_HELP, *texts(sight.rules.opening(run, is_resumed=True))]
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
        return "Choose an enemy. Beat it, and you may take one of its pieces."
    if not placements(run.arena, run.fight):
        can_reroll = run.fight.dice and run.fight.rerolls
        return "No die fits. Reroll one, or end the round." if can_reroll else "End the round."
    if run.stop < BOSS_STOP and run.fight.enemy_hp <= run.arena.enemy.hp // 2:
        return f"Bring it to exactly 0 for a clean kill, which heals {CLEAN_KILL}."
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
    return [gear_row(piece) for piece in run.hero.gear]


def bar_row(name: str, meter: Meter, notes: dict[str, int], tone: Tone) -> Row:
    shown = "  ".join(note.format(size) for note, size in notes.items() if size)
    hp = Span(f"{meter.value}/{meter.most}")
    return [[Span(words.titled(name), "strong")], meter, [hp], [Span(shown, tone)]]


def hero_bar(run: Run) -> Row:
    return bar_row(run.hero.name, Meter(run.hp, run.hero.hp), {}, "")


def notes(clauses: list[str]) -> Passage:
    return Passage(in_tone([" · ".join(clauses)] if clauses else [], "faint"), Need.USEFUL)


# A fight


def fight_page(run: Run, before: Run) -> list[Part]:
    cost = words.forecast(run.arena, run.fight)
    hp_left = end_round(run.arena, run.fight).hp
    tone: Tone = "good" if hp_left == run.hp else "warning" if hp_left else "bad"
    ending = [key_span("e"), Span(" End the round: ", key="e"), Span(f"{cost}.", tone, key="e")]
    return [
        fighters(run, before),
        Passage([intent(run)]),
        notes(words.enemy_notes(run.arena.enemy)),
        dice_map(run),
        Table([slot_row(run, slot) for slot in range(len(run.hero.gear))]),
        Passage([ending]),
        notes(words.gear_notes(run.hero.gear) if run.stop == run.fight.round == 1 else []),
        GAP,
    ]


def fighters(run: Run, before: Run) -> Table:
    fight, old, enemy = run.fight, before.fight, run.arena.enemy
    ours = {"block {}": fight.block, "{} next round": fight.ward, "hits +{}": fight.might}
    ours["next hit doubled"] = fight.is_doubled
    theirs = {"shield {}": fight.shield, "poison {}": fight.poison}
    enemy_hp = max(0, fight.enemy_hp)
    our_bar = Meter(fight.hp, run.hero.hp, max(0, old.hp - fight.hp))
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
    for place_in_hand, die in enumerate(fight.dice):
        is_held = die == run.held and place_in_hand == fight.dice.index(die)
        tone: Tone = "accent" if is_held else "strong" if die in usable else "faint"
        drawing = ["╭───────╮", *(f"│ {pips} │" for pips in PIPS[die]), f"╰── {die} ──╯"]
        for line, text in zip(lines, drawing, strict=True):
            line += [Span(text, tone, is_filled=is_held, key=str(die)), Span(" ")]
    if fight.rerolls and fight.dice:
        lines[1] += [Span(" "), key_span("r"), Span(" reroll one", key="r")]
    if fight.last:
        lines[2].append(Span(f" placed {fight.placed}, last {fight.last}", "faint"))
    if fight.last and run.hero.knack == "echo":
        lines[4].append(Span(f" another {fight.last} works twice", "special"))
    if fight.tricks:
        lines[3].append(Span(" " + ", ".join(TRICKS[trick] for trick in fight.tricks), "special"))
    return Map(lines)


def slot_row(run: Run, slot: int) -> Row:
    """A piece of gear, the dice that fit it, and what its key would do."""
    fight, piece, key = run.fight, run.hero.gear[slot], SLOT_KEYS[slot]
    fitting = [step.die for step in placements(run.arena, fight) if step.slot == slot]
    die = run.held or max(fitting, default=0)
    if die not in fitting:
        why = "jammed" if slot == fight.jammed else "" if fight.uses[slot] else "used"
        return [*gear_row(piece, key, "faint", fight.loads[slot]), [Span(why, "faint")]]
    faces = [[Span(str(face), "strong", is_filled=face == die, key=key)] for face in fitting]
    result = words.changes(fight, place(run.arena, fight, Placement(slot, die)), die)
    preview = [*joined(faces, Span(" ")), Span(f" → {result}", "good", key=key)]
    return [*gear_row(piece, key, "", fight.loads[slot]), preview]


# A fork


def fork_page(run: Run) -> list[Part]:
    own = ", ".join(f"{words.gear_name(piece)} ({piece.takes})" for piece in run.hero.gear)
    parts: list[Part] = [Table([hero_bar(run)]), Passage([[Span(f"{run.dice} dice; {own}")]]), GAP]
    for number, road in enumerate(run.roads, 1):
        key = str(number)
        name = Span(" Fierce " if road.is_fierce else " ", "bad", key=key)
        parts.append(enemy_passage(road.enemy, [key_span(key), name], key))
        loot = [[[Span("    +", "prize")], *gear_row(piece)] for piece in road.loot]
        parts += [Table(loot), GAP] if loot else [GAP, Table(own_gear(run)), GAP]
    if run.stop < BOSS_STOP:
        parts.append(boss_passage(run))
    on_offer = [piece for road in run.roads for piece in road.loot]
    return [*parts, GAP, notes(words.gear_notes(on_offer))]


def boss_passage(run: Run) -> Passage:
    return enemy_passage(run.boss, [Span("Boss: ", "special")])._replace(need=Need.USEFUL)


def enemy_passage(enemy: Enemy, start: Words, key: str = "") -> Passage:
    name = Span(f"{words.titled(enemy.name)}, {enemy.hp} hp", "strong", key=key)
    traits = [Span(f"  {trait}", "aside") for trait in words.traits(enemy)]
    pattern = [[Span(f"    {line}", key=key)] for line in pattern_lines(enemy)]
    return Passage([[*start, name, *traits], *pattern])


def pattern_lines(enemy: Enemy) -> list[str]:
    """A long list of actions goes on to another line between two of them, never inside one."""
    first, *rest = [*map(words.action_text, enemy.does), f"again, {enemy.fury} harder"]
    lines = [first]
    for action in rest:
        if len(f"{lines[-1]} → {action}") <= PATTERN_WIDTH:
            lines[-1] += f" → {action}"
        else:
            lines.append(f"→ {action}")
    return lines


# A camp


def camp_page(run: Run) -> list[Part]:
    loot, gear = run.roads[0].loot, run.hero.gear
    offers = [
        gear_row(piece, str(number), "prize" if number == run.held else "")
        for number, piece in enumerate(loot, 1)
    ]
    titles = {0: "Take one", len(loot): "In place of" if run.held else "Or upgrade one"}
    rows = [[*row, []] for row in offers] + [upgrade_row(run, slot) for slot in range(len(gear))]
    healing = camped(run, "rest").hp - run.hp
    gain = f" heal {healing}" if healing else " walk on, as you are unhurt"
    rest = [Span("Or rest ", "accent"), key_span("r"), Span(gain, "good", key="r")]
    return [
        Table([hero_bar(run)]),
        GAP,
        Table(rows, sections=titles),
        Passage([rest]),
        GAP,
        boss_passage(run),
        notes(words.gear_notes([*loot, *gear])),
        GAP,
    ]


def upgrade_row(run: Run, slot: int) -> Row:
    piece, key = run.hero.gear[slot], SLOT_KEYS[slot]
    if run.held or piece.is_upgraded:
        return [*gear_row(piece, key, "" if run.held else "faint"), []]
    return [*gear_row(piece, key), [Span(words.upgrade_text(piece), "good", key=key)]]
