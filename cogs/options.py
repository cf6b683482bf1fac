"""Option types that several commands use."""

from discord.app_commands import Choice

from rules.pips.methods import METHODS

METHOD_CHOICES = [Choice(name=f"{name} ({m.label})", value=name) for name, m in METHODS.items()]
