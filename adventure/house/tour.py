"""The fixed walk that the course exercise prints."""

from adventure.core.starting import new_session

TOUR = (
    "look south west north south up look east east west south north north south look west look"
    " down north west north"
)


def tour_lines() -> list[str]:
    session = new_session("house")
    return [line.text for command in ["rooms", *TOUR.split()] for line in session.do(command).say]
