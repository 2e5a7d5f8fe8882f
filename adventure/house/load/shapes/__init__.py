"""Worlds as people tend to write them, brought to the one shape that the other modules read.

world.py is the way in. Nothing outside this folder knows of any shape but the documented one.
"""
