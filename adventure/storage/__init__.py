"""Files: reading those that people make, and keeping records, saves and the log."""
