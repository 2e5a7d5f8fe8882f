"""Choosing a seed for a player who gave none."""

import os


def fresh_seed() -> str:
    """Short enough to read out, with no letters that look alike."""
    letters = "abcdefghjkmnpqrstuvwxyz23456789"
    return "".join(letters[byte % len(letters)] for byte in os.urandom(6))
