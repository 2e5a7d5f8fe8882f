"""What each key does, and what is on show after it. Nothing here reads, writes or waits."""
