"""A hunt for treasure on a hidden board."""
