"""The classic battle, the player's own enemies, and the exact odds of a fight."""
