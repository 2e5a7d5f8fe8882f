"""The fair rules: boards that never need a guess, and the reasoning that solves them."""
