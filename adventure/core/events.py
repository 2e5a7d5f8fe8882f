"""What happens in a game that plays itself, from a script, a record or a demo.

Each of those is a generator of events. It gives a command, plays it, and gives the reply. Whatever
shows the game only has to follow along.
"""

from typing import NamedTuple

from adventure.core.reply import Reply


class Directive(NamedTuple):
    """A demo can "say" a caption, "pause", mark its "still", or "show" where hidden play led."""

    kind: str
    text: str = ""
    seconds: float = 0


Event = str | Reply | Directive
