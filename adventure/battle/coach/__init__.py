"""Hints and lessons. In a run they come from the exact chance of winning."""
