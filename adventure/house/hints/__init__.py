"""Hints in a world, which follow a plan from the solver. adviser.py is the way in."""
