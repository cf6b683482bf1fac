"""States and events, turned into words and pictures."""
