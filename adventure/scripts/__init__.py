"""Games that play themselves: scripts, pipes, demos and replays. Each gives events."""
