"""What each verb in verbs.py does when no rule of the world answers for it.

Such a function is a "handler". It is given the scope and the command, and it changes nothing. It
returns the moves to make, a remark or a refusal, or else it raises Unclear.
"""
