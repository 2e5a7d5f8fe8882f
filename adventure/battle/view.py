"""The classic battle and the campaign on the screen."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.table import Table
from rich.text import Text

from adventure.battle.classic import LINES_A_ROUND, Battle, menu_lines
from adventure.battle.fighters import Fighter
from adventure.game import Reply
from adventure.view import ACCENT, BAD, FAINT, GOOD, BoardView, Layout, Size, messages, padded

if TYPE_CHECKING:
    from adventure.battle.campaign import Campaign

LOG_LINES = 2 * LINES_A_ROUND
MAX_BEATS = 40  # however many rounds a fight has
ROOMY = 64  # columns that the full tables need
INTENTS = {"strike": "bold yellow", "smash": BAD, "block": "bold blue"}

Standing = tuple[Fighter, int | None]  # with its hp, if it is in the fight


def bar(value: int, most: int, width: int) -> Text:
    """Full only when whole, and empty only at nothing."""
    filled = 0 if value <= 0 else max(1, width * value // most)
    colour = "green" if value > most / 2 else "yellow" if value > most / 4 else "red"
    return Text.assemble(("▇" * filled, colour), ("▁" * (width - filled), FAINT))


def fitted(text: str, width: int, style: str = "") -> Text:
    line = Text(text, style)
    line.truncate(width, overflow="ellipsis", pad=True)
    return line


def tinted(reply: Reply) -> list[Text]:
    lines = messages(reply, {"Oh no!": BAD, "Player is dead": BAD})
    for line in lines if reply.moves else ():
        line.highlight_regex(r"(?<= does )[1-9]\d*(?= damage to )", "bold")
        line.highlight_regex(r"^.* hp: \d+$", FAINT)
        line.highlight_regex(r"^The .*(hurray|restored|You win)!$", GOOD)
    return lines


class BattleView(BoardView[Battle]):
    keys = {"1": "battle", "b": "battle", "2": "heal"}
    key_help = (("1", "battle"), ("2", "heal"))

    def welcome(self, game: Battle, size: Size) -> Iterator[Layout]:
        if size.width >= ROOMY:
            yield [fighters_table(at_home(game), size.width), Text()]
        yield []

    def beats(self, game: Battle, reply: Reply) -> Sequence[Reply]:
        if reply.moves != ("battle",) or not game.last_fight:
            return ()
        rounds = len(game.last_fight[1])
        ends = {n: 1 + n * LINES_A_ROUND for n in range(0, rounds, rounds // MAX_BEATS + 1)}
        return [
            reply._replace(say=reply.say[max(0, end - LOG_LINES) : end], beat=beat)
            for beat, end in ends.items()
        ]

    def layouts(self, game: Battle, reply: Reply, size: Size) -> Iterator[Layout]:
        rows = in_fight(game, reply) or at_home(game)
        log = tinted(reply._replace(say=reply.say[-LOG_LINES:]))
        menu = [Text(line) for line in menu_lines(game.hero.name, game.hp)]
        for line in menu[2:]:
            line.stylize(ACCENT, 0, 1)
        if reply.pause or reply.beat is not None or game.outcome:
            menu = []
        slain = game.score - (reply.beat is not None and not game.outcome)
        if size.width >= ROOMY:
            table = fighters_table(rows, size.width)
            yield [table, Text(f" Enemies slain: {slain}", FAINT), *log, Text(), *menu]
            yield [table, *log[-4:], *menu[2:]]
        brief = [fitted(f"{hp} hp {f.name}", size.width) for f, hp in rows if hp is not None]
        yield [*brief, *log[-4:], *menu[2:]]
        yield [*brief, *log[-1:], *menu[2:]]


def at_home(game: Battle) -> list[Standing]:
    return [(game.hero, game.hp), *((enemy, None) for enemy in game.setup.enemies[:5])]


def in_fight(game: Battle, reply: Reply) -> list[Standing]:
    if reply.moves != ("battle",) or not game.last_fight:
        return []
    enemy, rounds = game.last_fight
    if reply.beat is None:
        return [(game.hero, game.hp), (enemy, max(0, rounds[-1].enemy_hp))]
    coming = rounds[reply.beat]
    return [(game.hero, coming.hp + coming.taken), (enemy, coming.enemy_hp + coming.dealt)]


def fighters_table(rows: Sequence[Standing], width: int) -> Table:
    table = Table(box=box.ROUNDED, border_style=FAINT, header_style=FAINT)
    for heading in "Fighter", "Attack", "Defense", "hp":
        table.add_column(heading, no_wrap=True)
    digits = 2 * max(len(str(fighter.hp)) for fighter, _ in rows) + 1
    for number, (fighter, hp) in enumerate(rows):
        health = Text(f"{fighter.hp if hp is None else f'{hp}/{fighter.hp}':>{digits}} ")
        table.add_row(
            fitted(fighter.name, 14, ACCENT if not number else "" if hp is None else "bold"),
            *(fitted(roll.text, 8) for roll in (fighter.attack, fighter.defense)),
            health if hp is None else health + bar(hp, fighter.hp, max(1, width - 44 - digits)),
            style=FAINT if hp is None else "",
        )
    return table


class CampaignView(BoardView["Campaign"]):
    keys = {"a": "attack", "l": "lunge", "g": "guard", "p": "potion"}
    key_help = (("a l g p", "choose"),)

    def layouts(self, game: "Campaign", reply: Reply, size: Size) -> Iterator[Layout]:
        say, hero, enemy, intent = tinted(reply), game.hero, game.enemy, game.intent
        if size.width >= ROOMY:
            tell = Text.assemble(
                (f" {intent.name.upper()} ", f"{INTENTS.get(intent.name, 'bold')} reverse"),
                f" {enemy.name} {intent.tell}",
            )
            choice: Layout = [] if game.outcome else [Text(), tell, moves_table(game, reply)]
            duel = duel_table(game, size.width)
            yield [road(game), duel, *padded(say, 4, size.width), *choice]
            yield [duel, *say, *choice[1:]]
        brief = [
            Text(f"{hero.hp} hp, {hero.stamina} stamina, {hero.potions} pot."),
            Text(f"{enemy.name} {game.enemy_hp} hp: {intent.name}"),
            *(Text(f"{o.key} {o.name} {o.deals} / {o.takes}") for o in game.offers() if o.possible),
        ]
        yield [*say, *brief]
        yield [*say[-1:], *brief[:2]]


def road(game: "Campaign") -> Text:
    """The enemies in order: slain, here, and to come."""
    steps = [Text(enemy.name, FAINT) for enemy in game.setup.enemies]
    steps[game.stage].style = "bold"
    for slain in steps[: game.score]:
        slain.style = "dim strike"
    count = Text(f" Fight {game.stage + 1} of {len(steps)}:  ", FAINT)
    return Text.assemble(count, Text.assemble((" › ", FAINT)).join(steps))


def duel_table(game: "Campaign", width: int) -> Table:
    def pips(label: str, have: int, most: int, style: str) -> Text:
        return Text.assemble((label, FAINT), ("●" * have, style), ("○" * (most - have), FAINT))

    quest, hero, enemy = game.setup, game.hero, game.enemy
    supplies = pips("stamina ", hero.stamina, quest.stamina, "bold yellow")
    supplies = Text("  ").join([supplies, pips("potions ", hero.potions, quest.potions, GOOD)])
    table = Table(box=box.ROUNDED, border_style=FAINT, show_header=False)
    for name, hp, most, extra in (
        (fitted(game.hero_name, 12, ACCENT), hero.hp, quest.hp, supplies),
        (fitted(enemy.name, 12, "bold"), game.enemy_hp, enemy.hp, Text()),
    ):
        table.add_row(name, Text(f"{hp:>2}/{most} ") + bar(hp, most, width - 51), extra)
    return table


def moves_table(game: "Campaign", reply: Reply) -> Table:
    table = Table(box=None, header_style=FAINT, padding=(0, 2))
    for heading in "Key", "Move", "Deals", "Takes", "":
        table.add_column(heading, no_wrap=True)
    for offer in game.offers():
        best = reply.hint and reply.hint.move == offer.name
        table.add_row(
            Text(offer.key, ACCENT if offer.possible else ""),
            Text(offer.name, f"{GOOD} reverse" if best else ""),
            Text(offer.deals, "green" if offer.possible else ""),
            Text(offer.takes, "red" if offer.possible else ""),
            Text(offer.note if offer.possible else "not now", FAINT),
            style="" if offer.possible else FAINT,
        )
    return table
