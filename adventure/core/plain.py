"""How a game is laid out in plain text. It needs no rich, which is slow to load."""

from typing import Any, Generic, TypeVar

from adventure.core import games
from adventure.core.reply import Reply
from adventure.core.rules import Rules
from adventure.core.session import Session

ENDINGS = {
    "won": "You won",
    "lost": "You lost",
    "died": "You died",
    "trapped": "Trapped",
    "quit": "Stopped",
}

R = TypeVar("R", bound=Rules[Any])


class PlainView(Generic[R]):
    """This one shows only the messages. A game that has more to show subclasses it."""

    prompt = "> "
    lines_a_beat = 0  # if set, --delay also waits each time a move has said this many lines

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def is_drawn(self, reply: Reply) -> bool:
        """Whether this reply gets the lines above and below it."""
        return reply.shows_state

    def above(self, reply: Reply) -> list[str]:
        return []

    def below(self, reply: Reply) -> list[str]:
        return []

    def pause(self, reply: Reply) -> str:
        """Words such as "Press enter to return home", if the game waits after this reply."""
        return ""


def plain_view(rules: Rules[Any]) -> PlainView[Any]:
    return games.part(rules.game, "plain", rules) or PlainView(rules)


def result(session: Session[Any]) -> str:
    moves = f"{session.turn} move{'' if session.turn == 1 else 's'}"
    total = session.rules.max_score
    score = f"{session.state.score} of {total}" if total else session.state.score
    return f"{ENDINGS[session.outcome or 'quit']} after {moves}. Score: {score}."
