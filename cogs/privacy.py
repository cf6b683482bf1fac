"""`/privacy`."""

import discord
from discord import app_commands

from cogs.base import Cog
from cogs.courier import defer
from cogs.presses import Lasts, on_press
from data import upkeep
from render.channel.words import FORGOTTEN_USER
from render.privacy import DELETED, notice
from rules.channel import seating


class Privacy(Cog):
    """What is stored, and deleting it."""

    @app_commands.command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        """See what the bot stores about you, and delete it."""
        database, user = self.umpire.database, interaction.user.id
        games = await upkeep.games_naming(database, user)
        dice = await upkeep.dice_rolled_by(database, user)
        await self.umpire.show(interaction, notice(len(games), dice, upkeep.REMOVAL_GRACE_DAYS))

    @on_press("forget", Lasts.ALWAYS)
    async def press_forget(self, interaction: discord.Interaction, _: str) -> None:
        await defer(interaction, private=True)
        database, user = self.umpire.database, interaction.user.id
        for channel, number in await upkeep.games_naming(database, user):
            await self.umpire.change_unasked(channel, number, lambda g: seating.forget(g, user))
        await upkeep.erase_user(database, user, FORGOTTEN_USER)
        await self.umpire.show(interaction, DELETED)
