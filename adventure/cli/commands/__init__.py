"""Each command that is not a game has a module here, with the same name as the command."""
