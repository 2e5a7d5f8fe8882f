"""The expert level of the fair grid: clues see eight cells, and some cells are silent."""
