"""The gauntlet: a run of fights in which you roll first, and then decide."""
