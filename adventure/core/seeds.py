"""Choosing a seed for a player who gave none."""

import os

LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none of which look alike
LENGTH = 6  # short enough to read out


def fresh_seed() -> str:
    return "".join(LETTERS[byte % len(LETTERS)] for byte in os.urandom(LENGTH))


def is_fresh(seed: object) -> bool:
    """Whether it looks like one of those."""
    return isinstance(seed, str) and len(seed) == LENGTH and not seed.strip(LETTERS)
