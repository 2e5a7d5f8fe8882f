"""How a game is laid out in plain output, for pipes and screen readers."""

from typing import Generic

from adventure.core.reply import Reply
from adventure.core.views import R


class PlainView(Generic[R]):
    """This one shows only the messages. A game that has more to show subclasses it."""

    prompt = "> "
    lines_a_beat = 0  # If this is set, --delay also waits after every so many lines of a move.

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
