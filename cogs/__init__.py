"""Slash commands, buttons and replies."""
