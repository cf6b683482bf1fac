"""What every cog shares: press routing, the error handler and reading input."""

import asyncio
import functools
import inspect
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.courier import SEND_FAILURES, defer
from cogs.presses import Handler, Lasts, Press
from cogs.umpire import LASTS, Umpire, channel_of
from data import offers
from data.database import StorageFailure
from data.offers import Offer
from render.reply import Reply
from rules import limits
from rules.channel.appeals import board_rules
from rules.channel.play import Call
from rules.errors import Illegal, Refusal, Unreadable
from rules.files import decode
from rules.names import Suggestion, narrowed
from rules.text import code, quoted, unmarked

log = logging.getLogger(__name__)

Choices = list[app_commands.Choice[str]]
_EXPECTED = (Refusal, StorageFailure, discord.HTTPException)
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
            except _EXPECTED as error:
                await _answer_error(self.umpire, interaction, error)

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


def _explain(error: BaseException, interaction: discord.Interaction) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, StorageFailure):
        log.warning("The database refused a command: %s", error)
        return (
            f"The bot's database is not available ({error}), so nothing was changed. "
            "Try again shortly, and tell whoever runs the bot if it goes on."
        )
    if isinstance(error, discord.HTTPException):
        log.warning("Discord refused an answer: %d %d", error.status, error.code)
        return "Discord would not take the bot's answer, so nothing was changed. Try again."
    if isinstance(error, app_commands.TransformerError):
        return (
            f"One of the options could not be read. Pick it from the list, or see {code('/help')}."
        )
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        return "The bot's commands have changed. Restart Discord, and try again."
    log.error("A command failed in channel %s", interaction.channel_id, exc_info=error)
    return (
        f"The umpire has hit a fault, which is logged. {code('/game status')} shows where you are."
    )


async def _answer_error(umpire: Umpire, interaction: discord.Interaction, error: Exception) -> None:
    await umpire.show(interaction, Reply(_explain(error, interaction)))


def _strip_marks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strip_marks(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_strip_marks(each) for each in value]
    if isinstance(value, str) and not value.isascii():
        return unmarked(value).encode(errors="replace").decode()
    return value


class Tree(app_commands.CommandTree[commands.Bot]):
    """The way in for commands, buttons and forms, and the one error handler."""

    umpire: Umpire

    def __init__(self, client: commands.Bot, **options: Any) -> None:
        super().__init__(client, **options)
        self.presses: dict[str, tuple[Lasts, Handler]] = {}
        self._in_hand: set[asyncio.Task[Any]] = set()

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        interaction.data = _strip_marks(interaction.data)
        if task := asyncio.current_task():
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)
        return True

    async def drain(self, seconds: float) -> None:
        """Let the commands in hand finish, so that a stop leaves no saved move unanswered."""
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=seconds)

    async def on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await _answer_error(self.umpire, interaction, cause)

    async def on_press(self, interaction: discord.Interaction) -> None:
        if "custom_id" not in (interaction.data or {}):
            return
        try:
            await self.interaction_check(interaction)
            await self._handler(interaction)
        except _EXPECTED as error:
            await _answer_error(self.umpire, interaction, error)
        except Exception as error:
            await self.on_error(interaction, error)

    def _handler(self, interaction: discord.Interaction) -> Awaitable[None]:
        press = Press.of(interaction)
        if press is None or press.verb not in self.presses:
            raise Illegal(f"The bot does not know that button. See {code('/game status')}.")
        interaction.extras[LASTS], handler = self.presses[press.verb]
        return handler(interaction, press.argument)
