"""Playing in lines that are only ever added to, with no screen: plain output, and JSON."""
