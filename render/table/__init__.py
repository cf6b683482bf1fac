"""Words and pictures for the measured table."""
