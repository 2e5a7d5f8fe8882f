"""A world in plain output. One with a goal lists the exits whenever it describes a room."""

from adventure.core.reply import Reply
from adventure.core.views import PlainView
from adventure.house.rules import House


class HousePlain(PlainView[House]):
    def is_drawn(self, reply: Reply) -> bool:
        if not self.rules.world.can_be_won:
            return False
        if not reply.moves:
            return reply.shows_state or names_a_room(reply)
        return not reply.moves[-1].startswith(("take ", "drop ")) and names_a_room(reply)

    def below(self, reply: Reply) -> list[str]:
        visit = reply.state
        return [] if visit.outcome else [f"Exits: {', '.join(visit.room.exits) or 'none'}."]


def names_a_room(reply: Reply) -> bool:
    return any(line.kind == "room" for line in reply.say)
