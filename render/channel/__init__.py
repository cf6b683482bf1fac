"""Words for what surrounds every kind of game."""
