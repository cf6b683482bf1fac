"""`/deploy` and Ready, for any game with a board."""

import discord
from discord import app_commands

from cogs.base import Choices, Cog
from cogs.presses import Lasts, on_press
from rules import limits
from rules.channel.play import board_rules
from rules.names import one_line


def _short(typed: str | None) -> str | None:
    return typed and one_line(typed, limits.ORDER_LENGTH, "option")


class Deployment(Cog):
    """Placing pieces before play."""

    @app_commands.command()
    async def deploy(
        self,
        interaction: discord.Interaction,
        who: str | None = None,
        at: str | None = None,
        facing: str | None = None,
    ) -> None:
        """Place a piece before play. With no options, the umpire places the rest for you.

        Args:
            who: The mini or element
            at: A square such as C2. On a DBA table: "1200,400", "beside NAME left" or "left 200"
            facing: north, east, south or west. On a DBA table, degrees too
        """
        await self._deploy(interaction, _short(who), _short(at), _short(facing))

    @deploy.autocomplete("who")
    async def suggest_undeployed(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction,
            lambda c: board_rules(c.running).deployable(c.game.view(c.user).state, c.seat, typed),
        )

    @on_press("deploy-rest", Lasts.GAME)
    async def press_deploy_rest(self, interaction: discord.Interaction, _: str) -> None:
        await self._deploy(interaction, None, None, None)

    async def _deploy(
        self, interaction: discord.Interaction, who: str | None, at: str | None, facing: str | None
    ) -> None:
        await self.umpire.play_on_board(
            interaction, lambda rules, t: rules.deploy(t.state, t.seat, who, at, facing)
        )

    @app_commands.command()
    async def ready(self, interaction: discord.Interaction) -> None:
        """Say that your side has finished setting up."""
        await self.press_ready(interaction, "")

    @on_press("ready", Lasts.GAME)
    async def press_ready(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.play_on_board(
            interaction, lambda rules, turn: rules.ready(turn.state, turn.seat)
        )
