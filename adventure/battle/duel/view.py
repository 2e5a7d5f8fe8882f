"""The scene of the classic battle: at home between fights, or in a fight."""

from adventure.battle.duel.plain import menu_lines, pause_after
from adventure.battle.duel.rules import LINES_A_ROUND, Career, Commentary, Duel
from adventure.battle.fighters import HERO, Fighter
from adventure.core.scene import (
    GAP,
    Choice,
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
from adventure.core.views import HINT, Sight, in_tone, messages, toned

CHOICES = [
    Choice("1", "battle", "battle"),
    Choice("2", "heal", "heal"),
    Choice("b", "battle"),
    HINT,
]
HEADINGS = ["Fighter", "Attack", "Defense", "hp", ""]
NAME_TIP = f"Enter accepts, and with no name you are {HERO.name}."
MAX_ENEMIES_SHOWN = 5
MAX_BEATS = 40  # A long fight skips some of its rounds.

Row = list[Words | Meter]


def duel_scene(sight: Sight[Duel]) -> Scene:
    duel, reply, career = sight.rules, sight.reply, sight.reply.state
    if sight.is_asking_name:
        tip = Passage(messages(reply) or in_tone([NAME_TIP], "faint"), Need.USEFUL)
        return Scene([home_table(duel, career), GAP, tip])
    if isinstance(reply.say, Commentary):
        fight, rounds = reply.say, len(reply.say.rounds)
        shown = range(0, rounds, rounds // MAX_BEATS + 1)
        beats = [Scene(in_fight(duel, career, fight.before_round(number))) for number in shown]
        parts = in_fight(duel, career, fight)
        return Scene(parts, choices=CHOICES, pause=pause_after(reply), beats=beats)
    parts = [home_table(duel, career), slain(career.score), Passage(messages(reply)), GAP]
    if not (pause_after(reply) or career.outcome):
        parts += menu(career)
    return Scene(parts, choices=CHOICES, pause=pause_after(reply))


def in_fight(duel: Duel, career: Career, fight: Commentary) -> list[Part]:
    """`career` is how things stand after the whole fight, even if only part of it is told."""
    hp, enemy_hp = fight.hp_left()
    rows = [row(duel.hero(career), "accent", hp), row(fight.enemy, "strong", enemy_hp)]
    is_yet_to_be_won = enemy_hp > 0 and not career.outcome
    last_lines = [toned(line) for line in fight[-2 * LINES_A_ROUND :]]
    return [
        Table(rows, HEADINGS, numbers=[3], is_boxed=True),
        slain(career.score - is_yet_to_be_won),
        Passage(last_lines, is_news=True),
        GAP,
    ]


def home_table(duel: Duel, career: Career) -> Table:
    rows = [row(duel.hero(career), "accent", career.hp)]
    for enemy in duel.roster.enemies[:MAX_ENEMIES_SHOWN]:
        rows.append([*in_tone(map(str, enemy), "faint"), []])
    return Table(rows, HEADINGS, Need.USEFUL, numbers=[3], is_boxed=True)


def row(fighter: Fighter, tone: Tone, hp: int) -> Row:
    name, attack, defense, most = fighter
    figures = [attack.text, defense.text, f"{hp:>{len(str(most))}}/{most}"]
    return [[Span(name, tone)], *in_tone(figures), Meter(hp, most)]


def slain(number: int) -> Passage:
    return Passage([[Span(f" Enemies slain: {number}", "faint")]], Need.NICE)


def menu(career: Career) -> list[Part]:
    standing, _, *offers = menu_lines(career.hero_name, career.hp)
    lines = [[Span(text[0], "accent", key=text[0]), Span(text[1:], key=text[0])] for text in offers]
    return [Passage(in_tone([standing])), GAP, Passage(lines)]
