"""From a line that a player types to the moves that it means.

A line is cut into sentences (grammar.py), and their nouns are matched to things (lexicon.py,
scope.py). Then one of the world's rules answers (phrasebook.py), or else a built-in verb does
(verbs.py, builtin/). dialogue.py is the way in.
"""
