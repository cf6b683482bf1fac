"""Words for a draft."""
