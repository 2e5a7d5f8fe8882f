"""How the gauntlet looks, on the screen and in plain output."""
