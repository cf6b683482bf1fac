"""`/warband`: building a side by hand, with or without points."""

import discord
from discord import app_commands

from cogs.base import Choices, Cog
from render.reply import Reply
from render.skirmish.roster import roster
from rules.skirmish import muster, suggestions
from rules.skirmish.profile import parse_profiles
from rules.skirmish.state import Skirmish


class Warbands(Cog):
    """Choosing minis before a skirmish."""

    warband = app_commands.Group(name="warband", description="Skirmish: build your side")

    @warband.command()
    async def add(self, interaction: discord.Interaction, minis: str) -> None:
        """Add minis to your warband. /help topic:warbands lists the races and weapons.

        Args:
            minis: For example: Knight (heavy, sword, shield); 2x Archer (elf, bow)
        """
        profiles = parse_profiles(minis)
        await self.umpire.play(
            interaction, Skirmish, lambda t: muster.enlist(t.state, t.seat, profiles)
        )

    @warband.command()
    async def remove(self, interaction: discord.Interaction, who: str) -> None:
        """Take a mini out of your warband.

        Args:
            who: Your mini
        """
        await self.umpire.play(
            interaction, Skirmish, lambda t: muster.dismiss(t.state, t.seat, who)
        )

    @remove.autocomplete("who")
    async def suggest_own(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction, lambda call: suggestions.own(call.state(Skirmish), call.seat, typed)
        )

    @warband.command()
    async def team(self, interaction: discord.Interaction, name: str | None = None) -> None:
        """Join a team. Sides that give the same name are allies, and win together.

        Args:
            name: The team. With none, you fight alone
        """
        await self.umpire.play(
            interaction, Skirmish, lambda t: muster.join_team(t.state, t.seat, name)
        )

    @warband.command()
    async def show(self, interaction: discord.Interaction) -> None:
        """See every side's minis, with their numbers and labels."""
        call = await self.umpire.look(interaction)
        call.state(Skirmish)
        await self.umpire.show(interaction, Reply(roster(call.game.view(call.user))))
