"""Choosing a seed for a player who gave none."""

import os

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # No two of these look alike.
LENGTH = 6  # A seed should be short enough to read out.


def fresh_seed() -> str:
    return "".join(LETTERS[byte % len(LETTERS)] for byte in os.urandom(LENGTH))
