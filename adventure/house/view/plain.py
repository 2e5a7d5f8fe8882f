"""A world in plain output: below the messages stand the exits, and the counters."""

from adventure.core.reply import Reply
from adventure.core.views import PlainView
from adventure.house.narration.progress import status
from adventure.house.rules import House
from adventure.house.spellings import is_take_or_drop


class HousePlain(PlainView[House]):
    def is_drawn(self, reply: Reply) -> bool:
        lists_counters = bool(self.rules.world.status) and reply.shows_state
        return self.lists_exits(reply) or lists_counters

    def lists_exits(self, reply: Reply) -> bool:
        """A world with a goal lists the exits whenever it describes a room."""
        if not self.rules.world.can_be_won:
            return False
        names_a_room = any(line.kind == "room" for line in reply.say)
        if reply.moves:  # A take or a drop leaves the exits as they were.
            return names_a_room and not is_take_or_drop(reply.moves[-1])
        return names_a_room or reply.shows_state

    def below(self, reply: Reply) -> list[str]:
        visit = reply.state
        if visit.outcome:
            return []
        lines = []
        if self.lists_exits(reply) or not visit.world.status:  # A bot's `render` always has a line.
            lines.append(f"Exits: {', '.join(visit.room.exits) or 'none'}.")
        if visit.world.status:
            lines.append(f"Status: {status(visit)}.")
        return lines
