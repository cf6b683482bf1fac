"""`/fix`: the host's public corrections."""

import discord
from discord import app_commands

from cogs.base import Choices, Cog
from rules import limits
from rules.names import one_line
from rules.pips.bounds import DbaState, correct_roll
from rules.skirmish.fixes import harm, heal
from rules.skirmish.state import Skirmish


class Fixes(Cog):
    """So that a house rule or a disputed ruling never blocks a game."""

    fix = app_commands.Group(name="fix", description="The host's corrections, made in public")

    @fix.command()
    async def place(
        self, interaction: discord.Interaction, who: str, at: str, facing: str | None = None
    ) -> None:
        """Host: put a mini or element anywhere, or bring one back.

        Args:
            who: The mini or element
            at: A square such as C2. On a DBA table: "1200,400", "beside NAME left" or "left 20"
            facing: north, east, south or west. On a DBA table, degrees too
        """
        await self._position(interaction, who, one_line(at, limits.ORDER_LENGTH, "place"), facing)

    @fix.command()
    async def turn(self, interaction: discord.Interaction, who: str, facing: str) -> None:
        """Host: turn a mini or element.

        Args:
            who: The mini or element
            facing: north, east, south or west. On a DBA table, degrees too
        """
        await self._position(interaction, who, None, facing)

    async def _position(
        self, interaction: discord.Interaction, who: str, at: str | None, facing: str | None
    ) -> None:
        await self.umpire.correct_board(
            interaction, lambda rules, state: rules.fix_position(state, who, at, facing)
        )

    @fix.command()
    async def remove(self, interaction: discord.Interaction, who: str) -> None:
        """Host: take a mini or element off the board.

        Args:
            who: The mini or element
        """
        await self.umpire.correct_board(
            interaction, lambda rules, state: rules.fix_remove(state, who)
        )

    @fix.command()
    async def heal(self, interaction: discord.Interaction, who: str, amount: int = 1) -> None:
        """Host: give a mini back some HP.

        Args:
            who: The mini
            amount: The default is 1
        """
        await self.umpire.correct(interaction, Skirmish, lambda state: heal(state, who, amount))

    @fix.command()
    async def harm(self, interaction: discord.Interaction, who: str, amount: int = 1) -> None:
        """Host: take some HP from a mini.

        Args:
            who: The mini
            amount: The default is 1
        """
        await self.umpire.correct(interaction, Skirmish, lambda state: harm(state, who, amount))

    @fix.command()
    async def rolled(self, interaction: discord.Interaction, face: int) -> None:
        """Host: correct a mistyped PIP die, in a game with the players' own dice.

        Args:
            face: What the die really showed
        """
        await self.umpire.correct(interaction, DbaState, lambda state: correct_roll(state, face))

    @place.autocomplete("who")
    @turn.autocomplete("who")
    @remove.autocomplete("who")
    @heal.autocomplete("who")
    @harm.autocomplete("who")
    async def suggest_pieces(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest_piece(interaction, typed)
