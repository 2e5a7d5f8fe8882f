"""The campaign and the expedition: a run of fights in which every round is a choice."""
