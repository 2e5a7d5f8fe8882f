"""Commands that come from a file or a pipe: scripts, and demos with their directives."""
