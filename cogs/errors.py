"""What the player is told when a command does not go through."""

import logging

import discord
from discord import app_commands

from cogs.umpire import Umpire
from data.database import StorageFailure
from render.reply import Reply
from rules.errors import Refusal
from rules.text import code

log = logging.getLogger(__name__)

# These are answered, and are no fault of the bot.
EXPECTED = (Refusal, StorageFailure, discord.HTTPException)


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


async def answer_error(umpire: Umpire, interaction: discord.Interaction, error: Exception) -> None:
    await umpire.show(interaction, Reply(_explain(error, interaction)))
