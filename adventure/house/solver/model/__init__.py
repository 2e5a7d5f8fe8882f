"""The game as a search sees it, with all left out that cannot matter. space.py is the way in."""
