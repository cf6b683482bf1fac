"""What every cog shares: answering refusals, autocomplete, offers and uploads."""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.courier import SEND_FAILURES, defer
from cogs.errors import EXPECTED, answer_error
from cogs.presses import Handler, Lasts
from cogs.umpire import Umpire, channel_of
from data import offers
from data.database import StorageFailure
from data.offers import Offer
from rules import limits
from rules.channel.play import Call, board_rules
from rules.errors import Illegal, Refusal, Unreadable
from rules.files import decode
from rules.names import Suggestion, narrowed
from rules.text import quoted, unmarked

Choices = list[app_commands.Choice[str]]
_MOST_CHOICES = 25
_CHOICE_LENGTH = 100


class Cog(commands.Cog):
    """A group of commands that go through the umpire."""

    def __init__(self, bot: commands.Bot, umpire: Umpire) -> None:
        self.bot = bot
        self.umpire = umpire
        for command in self.walk_app_commands():
            if isinstance(command, app_commands.Command):
                # A refusal is no fault, and discord.py has no public hook around a callback.
                command._callback = self._answering_refusals(command.callback)

    def _answering_refusals(self, callback: Handler) -> Any:
        @functools.wraps(callback)
        async def answered(cog: Cog, interaction: discord.Interaction, **options: Any) -> None:
            try:
                await callback(cog, interaction, **options)
            except EXPECTED as error:
                await answer_error(self.umpire, interaction, error)

        return answered

    def press_handlers(self) -> dict[str, tuple[Lasts, Handler]]:
        marked = inspect.getmembers(type(self), lambda member: hasattr(member, "press"))
        return {each.press[0]: (each.press[1], getattr(self, name)) for name, each in marked}

    async def suggest(
        self, interaction: discord.Interaction, source: Callable[[Call], Iterable[Suggestion]]
    ) -> Choices:
        """Autocomplete from the channel's game. Where a command would be refused, offer nothing."""
        try:
            return choices(source(await self.umpire.look(interaction)))
        except (Refusal, StorageFailure):
            return []

    async def suggest_side(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction, lambda call: narrowed(typed, map(Suggestion, call.game.state.side_names))
        )

    async def suggest_piece(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction, lambda call: board_rules(call.game).pieces(call.game.view().state, typed)
        )

    async def keep_offer(self, interaction: discord.Interaction, seat: int, **options: str) -> str:
        """Store an order that awaits a button, and give that button's argument."""
        offer = Offer(user=interaction.user.id, seat=seat, options=options)
        channel, now = channel_of(interaction), self.umpire.now
        await offers.keep(self.umpire.database, channel, interaction.id, offer, now)
        return str(interaction.id)

    async def find_offer(
        self, interaction: discord.Interaction, argument: str, withdraw: bool = False
    ) -> Offer:
        where = self.umpire.database, channel_of(interaction), int(argument)
        offer = await offers.find(*where)
        if offer is None or (withdraw and not await offers.withdraw(*where)):
            raise Illegal("That has already been used, or has lapsed. Give the order again.")
        return offer


def choices(suggestions: Iterable[Suggestion]) -> Choices:
    fitting = [each for each in suggestions if 0 < len(each.value) <= _CHOICE_LENGTH]
    return [
        app_commands.Choice(name=unmarked(each.label)[:_CHOICE_LENGTH], value=each.value)
        for each in fitting[:_MOST_CHOICES]
    ]


def person(user: discord.abc.User) -> int:
    if user.bot:
        raise Illegal("A bot cannot take part. To play both sides, name yourself.")
    return user.id


async def download(
    interaction: discord.Interaction, file: discord.Attachment, most: int = limits.UPLOAD_BYTES
) -> str:
    """An upload's text. Its size is checked first, and the answer is deferred privately."""
    if file.size > most:
        limit = f"{most // 2**20} MiB" if most >= 2**20 else f"{most // 1024} KiB"
        raise Unreadable(f"{quoted(file.filename)} has {file.size:,} bytes. The limit is {limit}.")
    await defer(interaction, private=True)
    try:
        return decode(await file.read())
    except SEND_FAILURES:
        raise Unreadable("Discord would not hand over the file. Upload it again.") from None
