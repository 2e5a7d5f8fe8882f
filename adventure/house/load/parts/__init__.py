"""Each module here reads one kind of part in a world file, such as its rooms or its rules."""
