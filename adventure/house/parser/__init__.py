"""From a line that a player types to the moves that it means. dialogue.py is the way in.

A line is cut into commands (grammar.py), whose nouns are matched to the things at hand (lexicon.py,
scope.py). Then a world's rule answers (phrasebook.py), or else a built-in verb does (verbs.py).
"""
