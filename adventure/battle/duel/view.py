"""The classic battle on the screen."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from adventure.battle.bars import bar, fitted
from adventure.battle.duel.plain import menu_lines, pause_after
from adventure.battle.duel.rules import LINES_A_ROUND, Commentary, Duel
from adventure.battle.fighters import HERO, Fighter
from adventure.core.reply import Reply
from adventure.ui.boxes import Drawing, boxed
from adventure.ui.views import PageView
from adventure.ui.widgets import ACCENT, FAINT, Layout, Size, messages

ROOMY = 64  # columns that the full table needs
LOG_LINES = 2 * LINES_A_ROUND
MAX_BEATS = 40  # however many rounds a fight has

Standing = tuple[Fighter, int | None]  # with its hp, if it is in the fight


class DuelPage(PageView[Duel]):
    keys = {"1": "battle", "b": "battle", "2": "heal"}
    key_help = (("1", "battle"), ("2", "heal"))
    question_help = (("Enter", f"accepts, and with no name you are {HERO.name}"),)

    def welcome(self, size: Size) -> Iterator[Layout]:
        if size.width >= ROOMY:
            yield [fighters_table(self.at_home(), size.width), Text()]
        yield []

    def beats(self, reply: Reply) -> Sequence[Reply]:
        """The fight as it stood before some of its rounds."""
        if not isinstance(fight := reply.say, Commentary):
            return ()
        rounds = len(fight.rounds)
        return [
            reply._replace(say=fight.before_round(number))
            for number in range(0, rounds, rounds // MAX_BEATS + 1)
        ]

    def layouts(self, reply: Reply, size: Size) -> Iterator[Layout]:
        state, fight = reply.state, reply.say
        rows, under_way = self.at_home(), False
        if isinstance(fight, Commentary):
            hp, enemy_hp = fight.hp_left()
            rows = [(self.rules.hero(state), hp), (fight.enemy, enemy_hp)]
            under_way = bool(hp and enemy_hp)
        log = messages(reply._replace(say=reply.say[-LOG_LINES:]))
        menu = [Text(line) for line in menu_lines(state.hero_name, state.hp)]
        for line in menu[2:]:
            line.stylize(ACCENT, 0, 1)
        if pause_after(reply) or state.outcome:
            menu = []
        slain = state.score - (under_way and not state.outcome)
        if size.width >= ROOMY:
            table = fighters_table(rows, size.width)
            yield [table, Text(f" Enemies slain: {slain}", FAINT), *log, Text(), *menu]
            yield [table, *log[-4:], *menu[2:]]
        brief = [fitted(f"{hp} hp {f.name}", size.width) for f, hp in rows if hp is not None]
        yield [*brief, *log[-4:], *menu[2:]]
        yield [*brief, *log[-1:], *menu[2:]]

    def at_home(self) -> list[Standing]:
        state, enemies = self.session.state, self.rules.roster.enemies
        return [(self.rules.hero(state), state.hp), *((enemy, None) for enemy in enemies[:5])]


def fighters_table(rows: Sequence[Standing], width: int) -> Drawing:
    def spaced(cells: Sequence[Text], style: str) -> list[Text]:
        return [Text.assemble(" ", cell, " ", style=style) for cell in cells]

    digits, lines = 2 * max(len(str(fighter.hp)) for fighter, _ in rows) + 1, []
    for number, (fighter, hp) in enumerate(rows):
        health = Text(f"{fighter.hp if hp is None else f'{hp}/{fighter.hp}':>{digits}} ")
        cells = [
            fitted(fighter.name, 14, ACCENT if not number else "" if hp is None else "bold"),
            *(fitted(roll.text, 8) for roll in (fighter.attack, fighter.defense)),
            health if hp is None else health + bar(hp, fighter.hp, max(1, width - 44 - digits)),
        ]
        lines.append(spaced(cells, FAINT if hp is None else ""))
    headings = spaced([Text(word) for word in ("Fighter", "Attack", "Defense", "hp")], FAINT)
    return Drawing(boxed([headings], lines))
