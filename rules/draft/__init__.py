"""Sharing out minis by blind bidding or team pick."""
