"""`/dice audit`."""

import asyncio

import discord
from discord import app_commands

from cogs.base import Cog
from cogs.courier import defer, require_attach
from cogs.umpire import channel_of, request_of
from data import history
from data.store import Channel, Write
from render.audit import audit_reply
from rules.dice import commitment
from rules.errors import Illegal
from rules.text import code, plural


class Audits(Cog):
    """Revealing a channel's dice key."""

    dice = app_commands.Group(name="dice", description="Check the bot's dice")

    @dice.command()
    async def audit(self, interaction: discord.Interaction, number: int | None = None) -> None:
        """Reveal this channel's dice key, post every roll made with it, and start a new one.

        Args:
            number: Post an earlier audit again, instead of making a new one
        """
        require_attach(interaction, "An audit")
        channel_id, request = channel_of(interaction), request_of(interaction)

        def reveal(channel: Channel) -> tuple[Write | None, int | None]:
            made = channel.key.number - 1
            if channel.already_handled:
                return None, None
            if number is None and channel.key.count:
                return Write(self.umpire.now, request, reveal_key=True), channel.key.number
            if number is None or not 1 <= number <= made:
                raise _nothing_to_audit(made, number)
            return None, number

        revealed = await self.umpire.transact(channel_id, reveal, interaction.guild_id, request)
        if revealed is None:
            return
        await defer(interaction, private=False)
        audit = await history.audit(self.umpire.database, channel_id, revealed)
        key = (await self.umpire.store.load(channel_id)).key
        reply = await asyncio.to_thread(audit_reply, audit, revealed, commitment(key.secret))
        await self.umpire.show(interaction, reply, public=True)


def _nothing_to_audit(made: int, number: int | None) -> Illegal:
    if number is not None:
        return Illegal(
            f"This channel has had {plural(made, 'audit')}, so there is no number {number}."
        )
    if not made:
        return Illegal("No dice have been rolled in this channel yet.")
    again = code(f"/dice audit number:{made}")
    return Illegal(f"No dice have been rolled since the last audit. See it again with {again}.")
