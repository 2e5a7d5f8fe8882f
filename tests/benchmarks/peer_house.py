"""A world's rooms and exits in adventurelib, for the benchmark. The argument is a JSON world."""

import json
import sys

from adventurelib import Room, start, when

WAYS = "north", "east", "south", "west", "up", "down"

Room.add_direction("up", "down")
with open(sys.argv[1]) as file:
    tables = json.load(file)["rooms"]
rooms = {table["name"]: Room(table["name"]) for table in tables}
for table in tables:
    for way in table.keys() & WAYS:
        setattr(rooms[table["name"]], way, rooms[table[way]])
here = rooms[tables[0]["name"]]


def go(direction):
    global here
    if room := here.exit(direction):
        here = room
        print(f"You are now in the {room}.")
    else:
        print("You can't move in that direction.")


for way in WAYS:
    when(way, direction=way)(go)

start()
