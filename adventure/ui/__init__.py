"""Keys and lines in; screen, plain and JSON out."""
