"""Proving that no careless drop makes a dead end. proof.py is the way in."""
