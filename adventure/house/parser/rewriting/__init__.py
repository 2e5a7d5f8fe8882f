"""Each module here rewrites some short or loose way of speaking as a plain command."""
