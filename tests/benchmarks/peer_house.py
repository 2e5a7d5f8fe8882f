"""The classic house in adventurelib, for the benchmark."""

from adventurelib import Room, start, when

Room.add_direction("up", "down")
NAMES = "Living Room,Dining Room,Kitchen,Upper Hall,Bathroom,Small Bedroom,Master Bedroom"
living, dining, kitchen, hall, bathroom, small, master = map(Room, NAMES.split(","))
living.north, living.up, dining.west = dining, hall, kitchen
hall.north, hall.east, hall.south = bathroom, small, master
here = living


def go(direction):
    global here
    if room := here.exit(direction):
        here = room
        print(f"You are now in the {room}.")
    else:
        print("You can't move in that direction.")


for way in "north", "east", "south", "west", "up", "down":
    when(way, direction=way)(go)

start()
