"""Hints and lessons in the gauntlet, which come from trying moves out."""
