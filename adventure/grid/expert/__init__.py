"""The expert level of the fair grid: clues see eight cells, and some cells are silent."""

HEIGHT = 10
WIDTH = 12
