"""From a file to a world, with every mistake in it explained."""
