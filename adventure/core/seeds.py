"""Choosing a seed for a player who gave none."""

import os

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # No two of these look alike.
LENGTH = 6  # A seed should be short enough to read out.


def fresh_seed() -> str:
    return "".join(LETTERS[byte % len(LETTERS)] for byte in os.urandom(LENGTH))


def is_fresh(seed: object) -> bool:
    """Whether a seed looks as if the game chose it."""
    return isinstance(seed, str) and len(seed) == LENGTH and not seed.strip(LETTERS)
