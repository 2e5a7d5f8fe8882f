"""The fixed walk that the course exercise prints."""

from adventure.core.starting import new_session

TOUR = (
    "look south west north south up look east east west south north north south look west look"
    " down north west north"
)


def tour_lines() -> list[str]:
    session = new_session("house")
    replies = [session.do(command) for command in ["rooms", *TOUR.split()]]
    return [line.text for reply in replies for line in reply.say]
