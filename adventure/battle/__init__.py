"""Fights with dice: the classic duel, the campaign with the expedition, and the gauntlet."""
