"""Inputs, which turn keys and lines into commands, and displays, which show the replies."""
