"""Fights with dice: the classic duel, the campaign and the expedition, and a coach for them."""
