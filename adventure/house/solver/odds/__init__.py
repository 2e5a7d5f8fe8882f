"""The best play in a world with dice, and its chance of winning. chances.py is the way in."""
