"""A world as a map in text (floorplan.py is the way in), or as a diagram for another program."""
