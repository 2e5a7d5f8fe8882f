"""What can be done in a world, and what comes of it. There are no words for the player here.

A world is turned into *variables*, such as the place of each item, and *actions*, each of which
needs some facts to hold and makes others so. The game, the bots, the hints and the checker all
play by these. Read variables.py and action.py first, and then machine.py.
"""
