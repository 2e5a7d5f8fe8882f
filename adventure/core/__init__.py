"""What every game is made of, and a game in progress. Nothing here reads, writes or waits."""
