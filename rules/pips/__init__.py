"""PIP dice, the price of a move and the run of bounds, shared by both kinds of DBA game."""
