"""How a world is shown: on a screen (scene.py is the way in), and in plain output."""
