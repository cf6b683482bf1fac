"""`/done` and `/undo`."""

import discord
from discord import app_commands

from cogs.base import Cog
from cogs.presses import on_press
from cogs.umpire import channel_of
from data import history
from rules.channel import play
from rules.channel.play import Call, Change
from rules.errors import Illegal


class Turns(Cog):
    """Ending a turn and taking things back, in any kind of game."""

    @app_commands.command()
    async def done(self, interaction: discord.Interaction) -> None:
        """End your bound or activation, and ping the next player."""
        await self.umpire.change(interaction, play.end_turn)

    @on_press("done")
    async def press_done(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, play.end_turn)

    @app_commands.command()
    async def undo(self, interaction: discord.Interaction) -> None:
        """Take back your last action. It cannot cross a roll or another side's action."""
        await self.press_undo(interaction, "")

    @on_press("undo")
    async def press_undo(self, interaction: discord.Interaction, _: str) -> None:
        channel = channel_of(interaction)
        seen = (await self.umpire.store.load(channel)).game
        earlier = None
        if seen and seen.undoable:
            depth = seen.undoable.depth
            earlier = await history.snapshot(self.umpire.database, channel, seen.number, depth)

        def decide(call: Call) -> Change:
            play.undoable_by(call)
            game = call.game
            if not (seen and earlier) or (seen.number, seen.revision) != (
                game.number,
                game.revision,
            ):
                raise Illegal("The game changed just as you asked, so nothing more was undone.")
            return play.undo(call, *earlier)

        await self.umpire.change(interaction, decide)
