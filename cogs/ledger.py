"""`/spend` and `/general`."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.base import Cog
from render.channel.replies import presenter
from rules.errors import Illegal
from rules.ledger.actions import TERRAINS, set_general, spend
from rules.ledger.state import Ledger
from rules.pips.pricing import MoveFacts, Mover

_MOVERS = {
    Mover.TROOPS: "troops",
    Mover.GENERAL: "general (alone)",
    Mover.GROUP: "group (one that the general is in)",
    Mover.TOUCHING: "touching (all in base contact with the general)",
}


class Ledgers(Cog):
    """Paying for moves on a table that is kept elsewhere."""

    @app_commands.command()
    @app_commands.choices(
        who=[Choice(name=label, value=who.value) for who, label in _MOVERS.items()]
    )
    async def spend(
        self,
        interaction: discord.Interaction,
        what: str,
        who: str = Mover.TROOPS.value,
        distance: float | None = None,
        slow: bool = False,
        screened: bool = False,
        cost: int | None = None,
    ) -> None:
        """Ledger: pay for one move.

        Args:
            what: What moves, in your own words
            who: How they stand to the general. The default is troops
            distance: Paces from the general to the nearest mover
            slow: Elephants, hordes, war wagons or artillery; a dismount; or through a built-up area
            screened: Beyond a crest, built-up area or camp, or in or beyond a wood, oasis or dunes
            cost: Your own price in PIPs, for other editions
        """
        declared = MoveFacts(Mover(who), distance, slow, screened, cost=cost)
        await self.umpire.play(
            interaction, Ledger, lambda t: spend(t.state, t.seat, what, declared)
        )

    @app_commands.command()
    @app_commands.choices(terrain=[Choice(name=name, value=name) for name in TERRAINS])
    async def general(
        self,
        interaction: discord.Interaction,
        terrain: str | None = None,
        lost: bool | None = None,
        where: str | None = None,
    ) -> None:
        """See your general and what his PIP can reach. In a ledger, also say where he is.

        Args:
            terrain: Ledger: what he is in (bua is a built-up area)
            lost: Ledger: he has been lost
            where: Ledger: a note of where he is
        """
        if (terrain, lost, where) != (None, None, None):
            await self.umpire.play(
                interaction, Ledger, lambda t: set_general(t.state, t.seat, terrain, lost, where)
            )
            return
        call = await self.umpire.look(interaction)
        game = call.game
        reply = presenter(game).general(game.view(call.user), call.seat)
        if reply is None:
            raise Illegal(f"A {game.state.kind} game has no generals. {game.rules.hint}")
        await self.umpire.show(interaction, reply, game)
