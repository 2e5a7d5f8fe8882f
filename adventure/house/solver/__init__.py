"""Finding a way to win a world. Hints and the checker both ask solver.py, so start there.

A *position* holds all that decides how a game can go on. A *way* is a list of moves from one
position to another. A *dead end* is a position in which the game goes on, but cannot be won.
"""
