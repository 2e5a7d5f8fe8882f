"""A player's own results: what they have played at the keyboard, in any folder."""
