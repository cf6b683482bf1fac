"""`/game`: the life of a game."""

import asyncio
from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs import records
from cogs.base import Choices, Cog, choices, download, person
from cogs.options import METHOD_CHOICES
from cogs.presses import Lasts, on_press
from data import bundled, upkeep
from render.channel import replies
from render.reply import Button, Reply
from rules import limits
from rules.channel import export, lifecycle, reminders, seating
from rules.errors import Ambiguous, Illegal
from rules.kinds import RULESETS
from rules.names import narrowed
from rules.ruleset import BoardRuleset, Setup
from rules.text import bold, code

_KINDS = {
    "ledger": "ledger (DBA PIPs, for a table kept elsewhere)",
    "table": "table (DBA, measured by the umpire)",
    "skirmish": "skirmish (Coup-De-Grace)",
}


class Games(Cog):
    """Starting, joining, reading, saving and ending."""

    game = app_commands.Group(name="game", description="Start, join, look after or end a game")

    @game.command()
    @app_commands.choices(
        game=[Choice(name=label, value=kind) for kind, label in _KINDS.items()],
        method=METHOD_CHOICES,
        opponent_method=METHOD_CHOICES,
        dice=[Choice(name="bot", value="bot"), Choice(name="own", value="own")],
    )
    async def new(
        self,
        interaction: discord.Interaction,
        game: str,
        opponent: discord.User | None = None,
        method: str | None = None,
        dice: str | None = None,
        bound: int | None = None,
        scenario: str | None = None,
        file: discord.Attachment | None = None,
        opponent_method: str | None = None,
        army: str | None = None,
        opponent_army: str | None = None,
        points: int | None = None,
        sides: int | None = None,
        referee: bool = False,
    ) -> None:
        """Start a game in this channel or thread.

        Args:
            game: What to play
            opponent: Who takes the second seat. Name yourself to play both sides
            method: DBA: how PIPs are rolled. The default is Method Two
            dice: DBA: the bot's PIP dice, or your own
            bound: DBA: where to pick up a game under way. 1 is your first bound, 2 theirs
            scenario: A bundled scenario
            file: Your own scenario, as TOML
            opponent_method: DBA: another method for the second seat, as a handicap
            army: Table: your army list, or a sample army's name
            opponent_army: Table: the second seat's army list
            points: Skirmish: build warbands by points buy, with this many each
            sides: Skirmish: how many sides build warbands
            referee: Host the game without taking a seat
        """
        players = (None if referee else interaction.user.id, person(opponent) if opponent else None)
        lifecycle.require_vacant(await self.umpire.look(interaction))
        setup = Setup(
            None, method, opponent_method, dice, bound, army, opponent_army, points, sides
        )
        text = await _scenario(interaction, game, setup, scenario, file)
        step = await asyncio.to_thread(RULESETS[game].create, replace(setup, scenario=text))
        await self.umpire.change(interaction, lambda call: lifecycle.begin(call, step, players))

    @new.autocomplete("scenario")
    async def suggest_scenarios(self, interaction: discord.Interaction, typed: str) -> Choices:
        chosen = interaction.namespace.game
        kinds = [chosen] if chosen in _KINDS else _KINDS
        return choices(
            narrowed(typed, (each for kind in kinds for each in bundled.scenarios(kind)))
        )

    @game.command()
    async def join(self, interaction: discord.Interaction, side: str | None = None) -> None:
        """Take an open seat, or join a draft's lobby.

        Args:
            side: Which seat. The default is the first that is open
        """
        await self.umpire.change(interaction, lambda call: seating.join(call, side))

    @on_press("join", Lasts.GAME)
    async def press_join(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, lambda c: seating.join(c, None, second_seat=False))

    @game.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        """Give up your seat, so that someone else can take it."""
        await self.umpire.change(interaction, seating.leave)

    @game.command()
    async def replace(
        self,
        interaction: discord.Interaction,
        new: discord.User,
        old: discord.User | None = None,
        side: str | None = None,
    ) -> None:
        """Give your seat to someone else. The host can give anyone's.

        Args:
            new: Who takes the seat
            old: Who gives it up. The default is an open seat, or else your own
            side: The seat, if you would rather name that
        """
        user, leaver = person(new), old.id if old else None
        await self.umpire.change(
            interaction, lambda call: seating.replace(call, user, leaver, side)
        )

    @game.command()
    async def host(self, interaction: discord.Interaction, new: discord.User) -> None:
        """Host: hand the host's role to someone else.

        Args:
            new: The new host, who needs no seat
        """
        await self.umpire.change(interaction, lambda call: seating.hand_over(call, person(new)))

    @game.command()
    async def concede(self, interaction: discord.Interaction, side: str | None = None) -> None:
        """Give the game up. It asks first.

        Args:
            side: Host: concede for a side whose player has gone
        """
        call = await self.umpire.look(interaction)
        seat = lifecycle.conceding_seat(call, side)
        question = f"Concede for {bold(call.game.state.side_names[seat])}? It cannot be undone."
        button = Button("concede", "Concede", str(seat), "danger")
        await self.umpire.show(interaction, Reply(question, (button,)), call.game)

    @on_press("concede")
    async def press_concede(self, interaction: discord.Interaction, seat: str) -> None:
        await self.umpire.change(
            interaction, lambda call: lifecycle.concede(call, call.game.state.side_names[int(seat)])
        )

    @join.autocomplete("side")
    @replace.autocomplete("side")
    @concede.autocomplete("side")
    async def suggest_sides(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest_side(interaction, typed)

    @game.command()
    async def end(self, interaction: discord.Interaction) -> None:
        """Host: end this channel's game or draft. It asks first."""
        game = lifecycle.require_may_end(await self.umpire.look(interaction))
        question = f"End this {game.state.kind} game? {code('/game export')} will still save it."
        button = Button("end", "End the game", style="danger")
        await self.umpire.show(interaction, Reply(question, (button,)), game)

    @on_press("end")
    async def press_end(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, lifecycle.end)

    @game.command()
    async def status(self, interaction: discord.Interaction) -> None:
        """See where the game stands."""
        call = await self.umpire.look(interaction)
        await self.umpire.show(interaction, replies.status(call.game, call.user), call.game)

    @game.command()
    async def waiting(self, interaction: discord.Interaction) -> None:
        """List the games in this server that are waiting for you."""
        user = interaction.user.id
        games = await upkeep.running_games(self.umpire.database, user, interaction.guild_id)
        await self.umpire.show(interaction, replies.waiting(games, user))

    @game.command()
    async def settings(
        self,
        interaction: discord.Interaction,
        reminders: int | None = None,
        grace: int | None = None,
        deadline: int | None = None,
        whole_side: bool | None = None,
        altitude: bool | None = None,
        massive_ignores_small: bool | None = None,
    ) -> None:
        """See the game's settings. The host can change them.

        Args:
            reminders: Hours between reminders, or 0 for none. The default is 24
            grace: Draft: hours until any bidder may close a lot. The default is 48
            deadline: Draft: hours until a lot closes by itself, or 0 for never
            whole_side: Skirmish: a side activates all its minis before the next does
            altitude: Skirmish: fliers may climb and dive
            massive_ignores_small: Skirmish: a massive creature does not slow minis it could sweep
        """
        own = {
            "grace": grace,
            "deadline": deadline,
            "whole_side": whole_side,
            "altitude": altitude,
            "massive_ignores_small": massive_ignores_small,
        }
        given = {name: value for name, value in own.items() if value is not None}
        if given or reminders is not None:
            await self.umpire.change(
                interaction, lambda c: lifecycle.configure(c, reminders, given)
            )
        else:
            game = (await self.umpire.look(interaction)).game
            await self.umpire.show(interaction, replies.settings(game))

    @game.command()
    async def snooze(self, interaction: discord.Interaction, hours: int | None = None) -> None:
        """Put off your reminders in this game.

        Args:
            hours: For how long, or 0 to stop them altogether. The default skips one
        """
        await self.umpire.change(interaction, lambda call: reminders.snooze(call, hours))

    @on_press("snooze", Lasts.GAME)
    async def press_snooze(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, lambda call: reminders.snooze(call, None))

    @on_press("mute", Lasts.GAME)
    async def press_mute(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, lambda call: reminders.snooze(call, 0))

    @game.command()
    async def log(self, interaction: discord.Interaction, page: int | None = None) -> None:
        """Read the game's history.

        Args:
            page: 1 is the start. The default is the latest
        """
        await records.show_log(self.umpire, interaction, page)

    @on_press("log", Lasts.GAME)
    async def press_log(self, interaction: discord.Interaction, page: str) -> None:
        await records.show_log(self.umpire, interaction, int(page))

    @game.command()
    async def export(self, interaction: discord.Interaction, back: int = 0) -> None:
        """Save the game as JSON and as a readable record, with no secrets.

        Args:
            back: 1 for the game before this channel's latest, and so on
        """
        await records.send_export(self.umpire, interaction, back)

    @game.command(name="import")
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        """Resume an exported game in this channel.

        Args:
            file: The JSON file from /game export
        """
        lifecycle.require_vacant(await self.umpire.look(interaction))
        text = await download(interaction, file, limits.EXPORT_BYTES)
        saved = await asyncio.to_thread(export.read_export, text)
        await self.umpire.change(interaction, lambda call: export.resume(call, saved))


async def _scenario(
    interaction: discord.Interaction,
    kind: str,
    setup: Setup,
    name: str | None,
    file: discord.Attachment | None,
) -> str | None:
    """The text of the scenario that was uploaded, named or implied."""
    rules = RULESETS[kind]
    if not isinstance(rules, BoardRuleset):
        if name or file:
            raise Illegal(f"A {kind} game has no board, so it takes no scenario or file.")
        return None
    if name and file:
        raise Ambiguous(f"Give either {code('scenario')} or {code('file')}, not both.")
    if file:
        return await download(interaction, file)
    return bundled.scenario(kind, name or rules.scenario_for(setup))
