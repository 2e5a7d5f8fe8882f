"""The gauntlet in plain output. It is the screen's page as lines, without the bars and the pips."""

from adventure.battle.gauntlet.results import spaced
from adventure.battle.gauntlet.rules import Gauntlet
from adventure.battle.gauntlet.view.scene import page
from adventure.core.reply import Reply
from adventure.core.scene import Hand, Meter, Passage, Table, Words
from adventure.core.views import PlainView


class GauntletPlain(PlainView[Gauntlet]):
    prompt = "Your move > "

    def below(self, reply: Reply) -> list[str]:
        run = reply.state
        if run.outcome:
            return []
        lines = ["", f"Stop {run.stop}"]
        for part in page(run, before=run.fight):  # With no bars, there is no lost hp to mark.
            if isinstance(part, Passage):
                lines += [text(line) for line in part.lines if line]
            elif isinstance(part, Table):
                lines += table_lines(part)
            elif isinstance(part, Hand):
                dice = spaced(run.fight.dice) or "none"
                lines.append(f"Dice: {dice}. Rerolls: {run.fight.rerolls}.")
        return lines


def table_lines(table: Table) -> list[str]:
    lines = []
    for number, row in enumerate(table.rows):
        if number in table.sections:
            lines.append(f"{table.sections[number]}:")
        cells = [text(cell) for cell in row if not isinstance(cell, Meter)]
        lines.append(" | ".join(cell for cell in cells if cell))
    return lines


def text(words: Words) -> str:
    return "".join(span.text for span in words)
