"""A world in plain output. One with a goal lists the exits on arriving in a room."""

from adventure.core.reply import Reply
from adventure.house.rules import House
from adventure.house.world import DIRECTIONS
from adventure.ui.plain import PlainView


def make(house: House) -> "HousePlain":
    return HousePlain(house)


class HousePlain(PlainView[House]):
    def is_drawn(self, reply: Reply) -> bool:
        if not self.rules.world.goal:
            return False
        return reply.moves[-1] in DIRECTIONS if reply.moves else reply.shows_state

    def below(self, reply: Reply) -> list[str]:
        visit = reply.state
        return [] if visit.outcome else [f"Exits: {', '.join(visit.room.exits) or 'none'}."]
