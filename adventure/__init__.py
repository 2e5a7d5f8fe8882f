"""Three text games behind one command.

The public API is `adventure.bots`, `adventure.dice` and `adventure.classic`.
"""

__version__ = "1.2.0"
