"""Scenes become lines of coloured text here, with rich. Terminals and exports both use them."""
