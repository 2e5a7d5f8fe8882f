"""The gauntlet: a run of fights in which you roll dice first, and then place them on your gear."""
