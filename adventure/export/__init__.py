"""Games written to files: casts, pictures and animations."""
