"""The classic battle in plain output: its menu after every command, and its pauses."""

from adventure.battle.duel.commentary import LINES_A_ROUND
from adventure.battle.duel.rules import Duel
from adventure.core.reply import Reply
from adventure.core.views import PlainView

MENU = [("1", "Go to Battle"), ("2", "Heal")]
PAUSES = {"battle": "Press enter to return home", "heal": "Press any key to return home"}


class DuelPlain(PlainView[Duel]):
    prompt = "What to do next > "
    lines_a_beat = LINES_A_ROUND

    def is_drawn(self, reply: Reply) -> bool:
        return True

    def below(self, reply: Reply) -> list[str]:
        state = reply.state
        return [] if state.outcome else menu_lines(state.hero_name, state.hp)

    def pause(self, reply: Reply) -> str:
        return pause_after(reply)


def menu_lines(name: str, hp: int) -> list[str]:
    return [hp_line(name, hp), "", *(f"{key} : {label}" for key, label in MENU)]


def hp_line(name: str, hp: int) -> str:
    return f"{name} currently has {hp} hp"


def pause_after(reply: Reply) -> str:
    """The prompt to wait at after a move, or "" if nothing was played or the game is over."""
    if not reply.moves or reply.state.outcome:
        return ""
    return PAUSES[reply.moves[-1]]
