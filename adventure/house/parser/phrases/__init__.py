"""Matching a command to the phrases of a world's rules. fits.py is the way in."""
