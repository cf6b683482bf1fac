"""`/outcome` and `/army`, which only the measured table has."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.base import Choices, Cog, choices
from cogs.presses import Lasts, form_text, on_press
from render.reply import Form
from rules.names import Suggestion, narrowed
from rules.table import deployment, outcomes, suggestions
from rules.table.armies import SAMPLE_ARMIES
from rules.table.outcomes import Result
from rules.table.state import Table

_ARMY_FORM = Form(
    "table-army-list",
    "Change my army",
    "Paste a list, or name a sample army",
    placeholder="1x3Cv (Gen), 5x4Sp, 4x3Ax, 2x2Ps\nSamples: legion, phalanx, hill tribes…",
    paragraph=True,
)


class Tables(Cog):
    """Combat results and army lists."""

    @app_commands.command()
    @app_commands.choices(result=[Choice(name=each.value, value=each.value) for each in Result])
    async def outcome(self, interaction: discord.Interaction, who: str, result: str) -> None:
        """Table: apply a combat result from your rulebook, to either side's element.

        Args:
            who: The element, or the camp
            result: What happens to it
        """
        await self.umpire.play(
            interaction, Table, lambda turn: outcomes.report(turn.state, turn.seat, who, result)
        )

    @outcome.autocomplete("who")
    async def suggest_combatants(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction, lambda call: suggestions.combatants(call.state(Table), typed)
        )

    @app_commands.command()
    @app_commands.rename(army="list")
    async def army(self, interaction: discord.Interaction, army: str | None = None) -> None:
        """Table: change your army before the first bound.

        Args:
            army: An army list, or a sample army. Leave it out to paste several lines into a form
        """
        if army is None:
            await self.press_army(interaction, "")
        else:
            await self._choose(interaction, army)

    @army.autocomplete("army")
    async def suggest_armies(self, interaction: discord.Interaction, typed: str) -> Choices:
        samples = narrowed(typed, (Suggestion(*sample) for sample in SAMPLE_ARMIES.items()))
        # A list that is being typed must not be swapped for a sample that happens to contain it.
        return [] if any(map(str.isdigit, typed)) else choices(samples)

    @on_press("table-army", Lasts.GAME)
    async def press_army(self, interaction: discord.Interaction, _: str) -> None:
        call = await self.umpire.look(interaction)
        deployment.require_deployment(call.turn(Table).state)
        await self.umpire.ask(interaction, _ARMY_FORM, call.game)

    @on_press(_ARMY_FORM.verb, Lasts.GAME)
    async def submit_army(self, interaction: discord.Interaction, _: str) -> None:
        await self._choose(interaction, form_text(interaction))

    async def _choose(self, interaction: discord.Interaction, army: str) -> None:
        await self.umpire.play(
            interaction, Table, lambda turn: deployment.choose_army(turn.state, turn.seat, army)
        )
