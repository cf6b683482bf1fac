"""`/queue` and `/hold`, which let a skirmish go on without waiting for a player."""

import discord
from discord import app_commands

from cogs.base import Choices, Cog
from cogs.presses import on_press
from render.reply import Reply
from render.skirmish.roster import queue_listing
from rules import limits
from rules.base import Step
from rules.channel.play import Turn
from rules.names import one_line
from rules.skirmish import commands, queues, suggestions
from rules.skirmish.state import Skirmish
from rules.skirmish.turns import require_turn


class SkirmishPace(Cog):
    """Orders left in advance."""

    queue = app_commands.Group(name="queue", description="Skirmish: secret orders for later turns")

    @queue.command()
    async def add(
        self,
        interaction: discord.Interaction,
        who: str,
        order: str | None = None,
        target: str | None = None,
        using: str | None = None,
    ) -> None:
        """Queue one activation: a move, an attack or both. It runs when your turn comes.

        Args:
            who: Your mini
            order: As for /move, or "recover". With none, it stays where it is
            target: The mini to attack or cast on, after the move
            using: Which weapon or focus. The default is every attack that it has
        """
        order = order and one_line(order, limits.ORDER_LENGTH, "order")
        await self.umpire.play(
            interaction, Skirmish, lambda t: queues.add(t.state, t.seat, who, order, target, using)
        )

    @queue.command()
    async def show(self, interaction: discord.Interaction) -> None:
        """See your queue, and why it stopped if it has."""
        call = await self.umpire.look(interaction)
        await self.umpire.show(interaction, Reply(queue_listing(call.state(Skirmish), call.seat)))

    @queue.command()
    async def remove(self, interaction: discord.Interaction, number: int) -> None:
        """Take one activation out of your queue.

        Args:
            number: Its number in /queue show
        """
        await self.umpire.play(
            interaction, Skirmish, lambda t: queues.remove(t.state, t.seat, number)
        )

    @queue.command()
    async def clear(self, interaction: discord.Interaction) -> None:
        """Empty your queue."""
        await self.umpire.play(interaction, Skirmish, lambda t: queues.clear(t.state, t.seat))

    @queue.command()
    async def run(self, interaction: discord.Interaction) -> None:
        """Restart your queue after it has stopped, or start it during your own turn."""
        await self.umpire.play(interaction, Skirmish, lambda t: queues.run(t.state, t.seat, t.dice))

    @add.autocomplete("who")
    async def suggest_own(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction, lambda call: suggestions.own(call.state(Skirmish), call.seat, typed)
        )

    @add.autocomplete("target")
    async def suggest_enemies(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction, lambda call: suggestions.enemies(call.state(Skirmish), call.seat, typed)
        )

    @add.autocomplete("using")
    async def suggest_items(self, interaction: discord.Interaction, typed: str) -> Choices:
        who = interaction.namespace.who or ""
        return await self.suggest(
            interaction, lambda call: suggestions.items(call.state(Skirmish), who, typed, foci=None)
        )

    @app_commands.command()
    async def hold(self, interaction: discord.Interaction, recover: bool = True) -> None:
        """Skirmish: pass the rest of your activations this round, apart from queued ones.

        Args:
            recover: Whether your downed minis try to recover. The default is that they do
        """
        await self.umpire.play(
            interaction, Skirmish, lambda t: commands.hold(t.state, t.seat, recover, t.dice)
        )

    @on_press("hold")
    async def press_hold(self, interaction: discord.Interaction, _: str) -> None:
        def hold(turn: Turn[Skirmish]) -> Step[Skirmish]:
            # The button is on the mover's message, so anyone else has pressed it by mistake.
            require_turn(turn.state, turn.seat)
            return commands.hold(turn.state, turn.seat, True, turn.dice)

        await self.umpire.play(interaction, Skirmish, hold)
