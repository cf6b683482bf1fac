"""`/help`."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.base import Cog
from cogs.presses import Lasts, on_press
from render.help import OVERVIEW, TOPICS
from render.reply import Button, Reply


class Help(Cog):
    """Each job, with an example to copy."""

    @app_commands.command()
    @app_commands.choices(topic=[Choice(name=topic, value=topic) for topic in TOPICS])
    async def help(self, interaction: discord.Interaction, topic: str = "") -> None:
        """Learn what the umpire does, with examples to copy.

        Args:
            topic: What to learn about
        """
        await self.press_topic(interaction, topic)

    @on_press("help", Lasts.ALWAYS)
    async def press_topic(self, interaction: discord.Interaction, topic: str) -> None:
        others = tuple(
            Button("help", other.capitalize(), other) for other in TOPICS if other != topic
        )
        await self.umpire.show(interaction, Reply(TOPICS.get(topic, OVERVIEW), others))
