"""Words and pictures for a skirmish."""
