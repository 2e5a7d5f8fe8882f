"""The battle and the campaign on the screen."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.table import Table
from rich.text import Text

from adventure.battle.classic import Battle, menu_lines
from adventure.battle.fighters import Fighter
from adventure.game import Kind, Reply
from adventure.view import ACCENT, BAD, FAINT, GOOD, BoardView, Layout, Size, bar, messages

if TYPE_CHECKING:
    from adventure.battle.campaign import Campaign

LINES_A_ROUND = 4
LOG_LINES = 9
NARROW = 56
INTENTS = {"strike": "bold yellow", "smash": BAD, "block": "bold blue"}


def tinted(reply: Reply, hero: str) -> list[Text]:
    styles = {"Oh no!": BAD, "Player is dead": BAD, "The ": GOOD, f"{hero} hp": FAINT}
    lines = messages(reply, styles)
    for line in lines:
        if reply.moves:
            line.highlight_regex(r"(?<= does )[1-9]\d*(?= damage to )", "bold")
            line.highlight_regex(r"^.* hp: \d+$", FAINT)
    return lines


def clipped(text: str, width: int, style: str = "") -> Text:
    line = Text(text, style)
    line.truncate(width, overflow="ellipsis")
    return line


def fighters_table(rows: Sequence[tuple[Fighter, int]], width: int) -> Table:
    table = Table(box=box.ROUNDED, border_style=FAINT, header_style=FAINT, width=width)
    roomy = width >= NARROW
    for heading in ["Fighter", "Attack", "Defense", "hp", ""] if roomy else ["Fighter", "hp"]:
        table.add_column(heading, no_wrap=True)
    for number, (fighter, hp) in enumerate(rows):
        name = clipped(
            fighter.name, width // 4 if roomy else width // 2, "bold" if number else ACCENT
        )
        name.pad_right(max(0, 8 - name.cell_len))
        left = Text(f"{max(0, hp)}/{fighter.hp}".rjust(7))
        dice = [clipped(roll.text, 10) for roll in (fighter.attack, fighter.defense)]
        table.add_row(
            *([name, *dice, left, bar(hp, fighter.hp, width // 4)] if roomy else [name, left])
        )
    if len(rows) < 2:
        table.add_row(Text("no enemy", FAINT))
    return table


class BattleView(BoardView[Battle]):
    keys = {"1": "battle", "b": "battle", "2": "heal"}
    key_help = (("1", "battle"), ("2", "heal"))

    def beats(self, game: Battle, reply: Reply) -> Sequence[Reply]:
        if reply.moves != ("battle",) or not game.last_fight:
            return ()
        rounds = len(game.last_fight[1])
        ends = range(1, rounds * LINES_A_ROUND, LINES_A_ROUND * (rounds // 1000 + 1))
        return [
            reply._replace(say=reply.say[max(0, end - LOG_LINES) : end], beat=end // LINES_A_ROUND)
            for end in ends
        ]

    def layouts(self, game: Battle, reply: Reply, size: Size) -> Iterator[Layout]:
        rows = [(game.hero, game.hp)]
        if reply.moves == ("battle",) and game.last_fight:
            enemy, rounds = game.last_fight
            hp, enemy_hp = game.hp, rounds[-1].enemy_hp
            if reply.beat is not None:  # as things stood before that round
                now = rounds[reply.beat]
                hp, enemy_hp = now.hp + now.taken, now.enemy_hp + now.dealt
            rows = [(game.hero, hp), (enemy, enemy_hp)]
        log = tinted(reply._replace(say=reply.say[-LOG_LINES:]), game.hero.name)
        menu = [Text(line) for line in menu_lines(game.hero.name, game.hp)]
        for line in menu[2:]:
            line.stylize(ACCENT, 0, 1)
        if reply.pause or reply.beat is not None or game.outcome or reply.kind is Kind.QUIT:
            menu = []
        if not log:
            log = [roster_table(game)]
        slain = game.score - (reply.beat is not None and not game.outcome)
        table = fighters_table(rows, size.width)
        yield [table, Text(f"Enemies slain: {slain}", FAINT), Text(), *log, Text(), *menu]
        yield [table, *log[-4:], *menu[2:]]
        hp_lines = [clipped(f"{max(0, hp)} hp {fighter.name}", size.width) for fighter, hp in rows]
        yield [*hp_lines, *(log[-1:] if reply.say else ()), *menu[2:]]


def roster_table(game: Battle) -> Text:
    enemies = game.setup.enemies
    names = ", ".join(f"{enemy.name[:20]} ({enemy.hp} hp)" for enemy in enemies[:4])
    more = f" and {len(enemies) - 4} more" if len(enemies) > 4 else ""
    return Text(f"Out there: {names}{more}", FAINT)


class CampaignView(BoardView["Campaign"]):
    keys = {"a": "attack", "l": "lunge", "g": "guard", "p": "potion"}
    key_help = (("a l g p", "choose"),)

    def layouts(self, game: "Campaign", reply: Reply, size: Size) -> Iterator[Layout]:
        say = tinted(reply, game.hero_name)
        intent = Text.assemble(
            f"{game.enemy.name} {game.intent.tell}: ",
            (game.intent.name.upper(), f"{INTENTS.get(game.intent.name, 'bold')} reverse"),
        )
        choice: Layout = [] if game.outcome else [intent, moves_table(game, reply)]
        if size.width >= NARROW:
            padding = [Text()] * (3 - len(say))
            yield [road(game), duel_table(game, size.width), *choice, *say, *padding]
            yield [duel_table(game, size.width), *choice, *say]
        hero = game.hero
        brief = [
            Text(f"{hero.hp} hp, {hero.stamina} stamina, {hero.potions} pot."),
            Text(f"{game.enemy.name} {game.enemy_hp} hp: {game.intent.name}"),
            *(Text(f"{o.key} {o.name} {o.deals} / {o.takes}") for o in game.offers() if o.possible),
        ]
        yield [*brief, *say]
        yield [*brief, *say[-1:]]


def road(game: "Campaign") -> Text:
    """The enemies in order: slain, here, and to come."""
    steps = (
        Text(
            enemy.name,
            "dim strike" if stage < game.score else "bold" if stage == game.stage else FAINT,
        )
        for stage, enemy in enumerate(game.setup.enemies)
    )
    fight = Text(f" Fight {game.stage + 1} of {len(game.setup.enemies)}:  ", FAINT)
    return Text.assemble(fight, Text.assemble((" › ", FAINT)).join(steps))


def duel_table(game: "Campaign", width: int) -> Table:
    def pips(label: str, have: int, most: int, style: str) -> Text:
        return Text.assemble(
            (f"{label} ", FAINT), ("●" * have, style), ("○" * (most - have), FAINT)
        )

    quest, hero, enemy = game.setup, game.hero, game.enemy
    supplies = [
        pips("stamina", hero.stamina, quest.stamina, "bold yellow"),
        pips("potions", hero.potions, quest.potions, GOOD),
    ]
    table = Table(box=box.ROUNDED, border_style=FAINT, show_header=False, width=width)
    for name, style, hp, most, extra in (
        (game.hero_name, ACCENT, hero.hp, quest.hp, Text("  ").join(supplies)),
        (enemy.name, "bold", game.enemy_hp, enemy.hp, Text()),
    ):
        label = clipped(name, 14, style)
        label.pad_right(max(0, 8 - label.cell_len))
        table.add_row(
            label,
            Text(f"{hp:>2}/{most}"),
            bar(hp, most, width - NARROW + 2 - max(0, min(len(game.hero_name), 14) - 8)),
            extra,
        )
    return table


def moves_table(game: "Campaign", reply: Reply) -> Table:
    chances = reply.hint.chances if reply.hint else None
    table = Table(box=box.SIMPLE_HEAD, border_style=FAINT, header_style=FAINT)
    for heading in "Key", "Move", "Deals", "Takes", "":
        table.add_column(heading, no_wrap=True)
    for offer in game.offers():
        best = reply.hint and reply.hint.move == offer.name and chances
        note = Text(offer.note if offer.possible else "not now", FAINT)
        table.add_row(
            Text(offer.key, ACCENT if offer.possible else ""),
            Text(offer.name, f"{GOOD} reverse" if best else ""),
            Text(offer.deals, "green" if offer.possible else ""),
            Text(offer.takes, "red" if offer.possible else ""),
            note,
            style="" if offer.possible else FAINT,
        )
    return table
