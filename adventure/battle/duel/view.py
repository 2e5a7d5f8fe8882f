"""What the screen shows in the classic battle: the menu at home between fights, or a fight.

A fight is over as soon as it is chosen. The screen then plays it back as *beats*, which are scenes
that each last a moment.
"""

from adventure.battle.duel.commentary import LINES_A_ROUND, Commentary
from adventure.battle.duel.plain import MENU, hp_line, pause_after
from adventure.battle.duel.rules import Duel, DuelState
from adventure.core.reply import Reply
from adventure.core.scene import GAP, Choice, Meter, Need, Part, Passage, Scene, Span, Table, Words
from adventure.core.views import HINT, Sight, in_tone, messages, toned
from adventure.fights.fighters import HERO, Fighter

CHOICES = [
    Choice("1", "battle", label="battle"),
    Choice("2", "heal", label="heal"),
    Choice("b", "battle"),  # This key works too, but is not listed.
    HINT,
]
HEADINGS = ["Fighter", "Attack", "Defense", "hp", ""]
HP_COLUMN = HEADINGS.index("hp")
NAME_TIP = f"Enter accepts, and with no name you are {HERO.name}."
MAX_ENEMIES_SHOWN = 5
MAX_BEATS = 40  # A long fight skips some of its rounds.
NO_METER: Words = []

Row = list[Words | Meter]  # Each cell of a table holds some text, or a bar of hp.


def duel_scene(sight: Sight[Duel]) -> Scene:
    duel, reply, state = sight.rules, sight.reply, sight.reply.state
    if sight.is_asking_name:
        tip = Passage(messages(reply) or in_tone([NAME_TIP], "faint"), Need.USEFUL)
        return Scene([home_table(duel, state), GAP, tip])
    if isinstance(reply.say, Commentary):
        parts = in_fight(duel, state, reply.say)
        beats = round_by_round(duel, state, reply.say)
        return Scene(parts, choices=CHOICES, pause=pause_after(reply), beats=beats)
    return Scene(at_home(duel, reply), choices=CHOICES, pause=pause_after(reply))


def at_home(duel: Duel, reply: Reply) -> list[Part]:
    state = reply.state
    parts: list[Part] = [home_table(duel, state), slain(state.score), Passage(messages(reply))]
    if pause_after(reply) or state.outcome:
        return [*parts, GAP]
    return [*parts, GAP, *menu(state)]


def round_by_round(duel: Duel, state: DuelState, fight: Commentary) -> list[Scene]:
    """The scenes that play a fight out, before its end is shown."""
    rounds = len(fight.rounds)
    rounds_a_beat = rounds // MAX_BEATS + 1
    shown = range(0, rounds, rounds_a_beat)
    return [Scene(in_fight(duel, state, fight.before_round(number))) for number in shown]


def in_fight(duel: Duel, state: DuelState, fight: Commentary) -> list[Part]:
    """`state` is how things stand after the whole fight, even if only part of it is told."""
    hp, enemy_hp = fight.hp_left()
    rows = [fighter_row(duel.hero(state), hp, is_hero=True), fighter_row(fight.enemy, enemy_hp)]
    score = state.score
    hero_wins = state.outcome != "died"
    if hero_wins and enemy_hp > 0:
        score -= 1  # This enemy does not count until it has been seen to fall.
    last_lines = [toned(line) for line in fight[-2 * LINES_A_ROUND :]]  # The last two rounds.
    return [
        Table(rows, HEADINGS, numbers=[HP_COLUMN], is_boxed=True),
        slain(score),
        Passage(last_lines, is_news=True),
        GAP,
    ]


def home_table(duel: Duel, state: DuelState) -> Table:
    rows = [fighter_row(duel.hero(state), state.hp, is_hero=True)]
    for enemy in duel.roster.enemies[:MAX_ENEMIES_SHOWN]:
        cells = [enemy.name, enemy.attack.text, enemy.defense.text, str(enemy.hp)]
        rows.append([*in_tone(cells, "faint"), NO_METER])
    return Table(rows, HEADINGS, Need.USEFUL, numbers=[HP_COLUMN], is_boxed=True)


def fighter_row(fighter: Fighter, hp: int, is_hero: bool = False) -> Row:
    name, attack, defense, max_hp = fighter
    padded_hp = str(hp).rjust(len(str(max_hp)))  # The column keeps its width as the hp falls.
    figures = [attack.text, defense.text, f"{padded_hp}/{max_hp}"]
    return [[Span(name, "accent" if is_hero else "strong")], *in_tone(figures), Meter(hp, max_hp)]


def slain(number: int) -> Passage:
    return Passage([[Span(f" Enemies slain: {number}", "faint")]], Need.NICE)


def menu(state: DuelState) -> list[Part]:
    """The hero's hp and the two choices. A click on a line such as "2 : Heal" presses its key."""
    status = Passage([[Span(hp_line(state.hero_name, state.hp))]])
    lines = [[Span(key, "accent", key=key), Span(f" : {label}", key=key)] for key, label in MENU]
    return [status, GAP, Passage(lines)]
