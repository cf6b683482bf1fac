"""Work that nobody asks for: pings, reminders, deadlines and deleting old data."""

import logging

import discord
from discord.ext import commands, tasks

from cogs.base import Cog
from data import upkeep
from data.database import StorageFailure
from rules.channel import reminders
from rules.limits import HOUR

log = logging.getLogger(__name__)

# Spreads the backlog after downtime well below Discord's rate limit.
_GAMES_A_TICK = 300


class Timers(Cog):
    """All of it is driven from the database, so a restart loses nothing."""

    async def cog_load(self) -> None:
        self.ticker.start()
        self.sweeper.start()

    async def cog_unload(self) -> None:
        self.ticker.cancel()
        self.sweeper.cancel()

    @tasks.loop(minutes=1)
    async def ticker(self) -> None:
        try:
            due = await upkeep.due_games(self.umpire.database, self.umpire.now, _GAMES_A_TICK)
            for channel, number in due:
                await self._attend(channel, number)
        except StorageFailure as failure:
            log.warning("Reminders must wait for the database: %s", failure)

    async def _attend(self, channel: int, number: int) -> None:
        umpire, now = self.umpire, self.umpire.now
        try:
            await umpire.change_unasked(channel, number, lambda game: reminders.expire(game, now))
            await umpire.nudge(channel)
        except StorageFailure:
            raise
        except Exception:
            log.exception("The timer failed in channel %d", channel)
        await upkeep.put_off(umpire.database, channel, number, now, now + HOUR)

    @tasks.loop(hours=6)
    async def sweeper(self) -> None:
        await self._sweep()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def _sweep(self, _: discord.Guild | None = None) -> None:
        # A server in an outage stays in `guilds`. Before READY, the list is incomplete.
        if not self.bot.is_ready():
            return
        try:
            present = {guild.id for guild in self.bot.guilds}
            await upkeep.sweep(self.umpire.database, present, self.umpire.now)
        except StorageFailure as failure:
            log.warning("Deleting old data must wait for the database: %s", failure)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._sweep()
