"""Hints and lessons, which come from the exact chance of winning a run."""
