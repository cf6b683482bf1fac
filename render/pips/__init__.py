"""Words for PIP rolls, prices and odds."""
