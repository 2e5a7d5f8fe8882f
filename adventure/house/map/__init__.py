"""A world as a drawing or a diagram."""
