"""The real terminal: its keys, its screen and its plain lines."""
