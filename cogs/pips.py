"""`/pips`, `/odds` and `/roll`."""

import discord
from discord import app_commands

from cogs.base import Cog
from cogs.options import METHOD_CHOICES
from cogs.presses import on_press
from render.pips.odds import odds_words
from render.reply import Reply
from rules.channel import rolls
from rules.pips.methods import DEFAULT_METHOD


class Pips(Cog):
    """Dice, with or without a game."""

    @app_commands.command()
    @app_commands.choices(method=METHOD_CHOICES)
    async def pips(
        self, interaction: discord.Interaction, method: str | None = None, rolled: int | None = None
    ) -> None:
        """Roll PIPs for DBA. In a game, this opens your bound.

        Args:
            method: How to roll, when there is no game. The default is Method Two
            rolled: What your real die shows, in a game with your own dice
        """
        await self.umpire.change(interaction, lambda call: rolls.pips(call, method, rolled))

    @on_press("pips")
    async def press_pips(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, lambda call: rolls.pips(call, None, None))

    @app_commands.command()
    @app_commands.choices(method=METHOD_CHOICES)
    async def odds(self, interaction: discord.Interaction, method: str = DEFAULT_METHOD) -> None:
        """See a PIP method's exact odds.

        Args:
            method: The default is Method Two
        """
        await self.umpire.show(interaction, Reply(odds_words(method)))

    @app_commands.command()
    async def roll(
        self,
        interaction: discord.Interaction,
        count: int = 1,
        sides: int = 6,
        modifier: int = 0,
        note: str = "",
    ) -> None:
        """Roll combat dice.

        Args:
            count: How many dice, up to 20. The default is 1
            sides: The default is 6
            modifier: Added to the total
            note: What the roll is for
        """
        await self.umpire.change(
            interaction, lambda call: rolls.roll(call, count, sides, modifier, note)
        )
