"""A dice duel."""
