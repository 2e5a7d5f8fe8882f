"""From a line that a player types to the moves that it means. dialogue.py is the way in.

"n, then offer him the fruit"
1. grammar.py cuts the line into commands, and each command into a verb and a noun.
2. readings.py has rewriting/ turn words such as "him" into plain ones: "offer Tom the fruit".
3. nouns.py matches a noun to the things that scope.py says are here: "the fruit" is the pear.
4. choice.py picks a rule of the world (phrases/), or else a verb (verbs.py, builtin/).
5. results.py makes the moves.
"""
