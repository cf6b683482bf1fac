"""The way in for commands, buttons and forms."""

from collections.abc import Awaitable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.errors import EXPECTED, answer_error
from cogs.presses import Handler, Lasts, Press
from cogs.umpire import LASTS, Umpire
from rules.errors import Illegal
from rules.text import code, unmarked


def _strip_marks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strip_marks(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_strip_marks(each) for each in value]
    if isinstance(value, str) and not value.isascii():
        return unmarked(value).encode(errors="replace").decode()
    return value


class Tree(app_commands.CommandTree[commands.Bot]):
    """Cleans what was typed, routes presses, and catches what a cog lets through."""

    umpire: Umpire

    def __init__(self, client: commands.Bot, **options: Any) -> None:
        super().__init__(client, **options)
        self.presses: dict[str, tuple[Lasts, Handler]] = {}

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        interaction.data = _strip_marks(interaction.data)
        self.umpire.courier.traffic.enter(interaction)
        return True

    async def on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await answer_error(self.umpire, interaction, cause)

    async def on_press(self, interaction: discord.Interaction) -> None:
        if "custom_id" not in (interaction.data or {}):
            return
        try:
            await self.interaction_check(interaction)
            await self._handler(interaction)
        except EXPECTED as error:
            await answer_error(self.umpire, interaction, error)
        except Exception as error:
            await self.on_error(interaction, error)

    def _handler(self, interaction: discord.Interaction) -> Awaitable[None]:
        press = Press.of(interaction)
        if press is None or press.verb not in self.presses:
            raise Illegal(f"The bot does not know that button. See {code('/game status')}.")
        interaction.extras[LASTS], handler = self.presses[press.verb]
        return handler(interaction, press.argument)
