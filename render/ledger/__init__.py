"""Words for a ledger game."""
