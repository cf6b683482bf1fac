"""A skirmish's attacks, spells, recoveries, escapes and draws."""

from dataclasses import asdict, replace

import discord
from discord import app_commands
from discord.app_commands import Choice

from cogs.base import Choices, Cog
from cogs.presses import on_press
from render.channel import replies
from render.reply import Button, Reply
from rules.channel import play
from rules.channel.play import Call, Change
from rules.errors import Illegal
from rules.skirmish import commands, suggestions
from rules.skirmish.commands import Strike
from rules.skirmish.grid import FACINGS
from rules.skirmish.state import Skirmish
from rules.text import bold, code, lines

_COMPASS = [Choice(name=facing.value, value=facing.value) for facing in FACINGS]
_STRIKES = {"attack": commands.attack, "cast": commands.cast}


def _name(state: Skirmish, index: str) -> str:
    return state.minis[int(index)].name


class Skirmishes(Cog):
    """What a mini can do besides move."""

    @app_commands.command()
    async def attack(
        self,
        interaction: discord.Interaction,
        who: str,
        target: str,
        using: str | None = None,
        preview: bool = False,
    ) -> None:
        """Skirmish: attack in melee or with a shot.

        Args:
            who: Your mini
            target: An enemy. The list shows the legal ones, with the chance to hit
            using: Which weapon. The default is the most promising
            preview: See the odds privately first
        """
        strike = Strike(who, target, using)
        await (self._preview if preview else self._strike)(interaction, "attack", strike)

    @app_commands.command()
    @app_commands.choices(direction=_COMPASS, facing=_COMPASS)
    async def cast(
        self,
        interaction: discord.Interaction,
        who: str,
        using: str | None = None,
        target: str | None = None,
        direction: str | None = None,
        facing: str | None = None,
        preview: bool = False,
    ) -> None:
        """Skirmish: cast a spell.

        Args:
            who: Your mini
            using: Which focus, if it holds two
            target: The mini to cast it on
            direction: Force orb: the way to move the target
            facing: Force orb: the way to turn the target
            preview: See it privately first
        """
        strike = Strike(who, target, using, direction, facing)
        await (self._preview if preview else self._strike)(interaction, "cast", strike)

    async def _strike(self, interaction: discord.Interaction, verb: str, strike: Strike) -> None:
        await self.umpire.play(
            interaction, Skirmish, lambda t: _STRIKES[verb](t.state, t.seat, strike, t.dice)
        )

    async def _preview(self, interaction: discord.Interaction, verb: str, strike: Strike) -> None:
        call = await self.umpire.look(interaction)
        seat, view = call.turn(Skirmish).seat, call.game.view(call.user)
        step = _STRIKES[verb](view.state, seat, strike, None)
        options = {option: typed for option, typed in asdict(strike).items() if typed}
        number = await self.keep_offer(interaction, seat, verb=verb, **options)
        told = replies.told(step.events, replace(view, state=step.state))
        reply = Reply(
            lines(f"{bold('Preview')}: nothing has happened yet.", told),
            (Button("confirm-strike", "Confirm", number, "success"),),
        )
        await self.umpire.show(interaction, reply, call.game)

    @on_press("confirm-strike")
    async def press_confirm(self, interaction: discord.Interaction, number: str) -> None:
        options = dict((await self.find_offer(interaction, number)).options)
        await self._strike(interaction, options.pop("verb"), Strike(**options))

    @on_press("attack")
    async def press_attack(self, interaction: discord.Interaction, minis: str) -> None:
        who, target = minis.split("-")
        await self.umpire.play(
            interaction,
            Skirmish,
            lambda t: commands.attack(
                t.state, t.seat, Strike(_name(t.state, who), _name(t.state, target)), t.dice
            ),
        )

    @on_press("hammer")
    async def press_hammer(self, interaction: discord.Interaction, facing: str) -> None:
        await self.umpire.play(
            interaction, Skirmish, lambda t: commands.turn_hammered(t.state, t.seat, facing, t.dice)
        )

    @app_commands.command()
    @app_commands.choices(facing=_COMPASS)
    async def recover(
        self, interaction: discord.Interaction, who: str, facing: str | None = None
    ) -> None:
        """Skirmish: roll for a downed mini to stand up.

        Args:
            who: Your downed mini
            facing: Its facing if it stands. The default is towards the nearest enemy
        """
        await self.umpire.play(
            interaction, Skirmish, lambda t: commands.recover(t.state, t.seat, who, facing, t.dice)
        )

    @on_press("recover")
    async def press_recover(self, interaction: discord.Interaction, index: str) -> None:
        await self.umpire.play(
            interaction,
            Skirmish,
            lambda t: commands.recover(t.state, t.seat, _name(t.state, index), None, t.dice),
        )

    @app_commands.command()
    @app_commands.choices(direction=_COMPASS)
    async def escape(
        self,
        interaction: discord.Interaction,
        direction: str | None = None,
        umpire: bool | None = None,
    ) -> None:
        """Skirmish: get your mini out from under a massive creature.

        Args:
            direction: Where the swept mini goes
            umpire: Whether the umpire chooses for you from now on
        """
        if direction and umpire is None:
            await self.press_escape(interaction, direction)
        elif umpire is not None and not direction:
            await self._delegate(interaction, umpire)
        else:
            raise Illegal(
                f"Either say where it goes, as in {code('/escape direction:south')}, or leave "
                f"that to the umpire with {code('/escape umpire:True')}."
            )

    @on_press("escape")
    async def press_escape(self, interaction: discord.Interaction, direction: str) -> None:
        await self.umpire.play(
            interaction, Skirmish, lambda t: commands.escape(t.state, t.seat, direction, t.dice)
        )

    @on_press("delegate-escapes")
    async def press_delegate(self, interaction: discord.Interaction, _: str) -> None:
        await self._delegate(interaction, True)

    async def _delegate(self, interaction: discord.Interaction, on: bool) -> None:
        await self.umpire.play(
            interaction, Skirmish, lambda t: commands.delegate_escapes(t.state, t.seat, on, t.dice)
        )

    @app_commands.command()
    async def draw(self, interaction: discord.Interaction, agree: bool = True) -> None:
        """Skirmish: offer or accept a draw.

        Args:
            agree: False declines an offer, or withdraws yours
        """
        await self.press_draw(interaction, "yes" if agree else "no")

    @on_press("draw")
    async def press_draw(self, interaction: discord.Interaction, answer: str) -> None:
        await self.umpire.change(interaction, lambda call: _answer_draw(call, answer == "yes"))

    @attack.autocomplete("who")
    @cast.autocomplete("who")
    @recover.autocomplete("who")
    async def suggest_actors(self, interaction: discord.Interaction, typed: str) -> Choices:
        verb = _verb(interaction)
        return await self.suggest(
            interaction,
            lambda call: suggestions.actors(call.state(Skirmish), call.seat, verb, typed),
        )

    @attack.autocomplete("using")
    @cast.autocomplete("using")
    async def suggest_items(self, interaction: discord.Interaction, typed: str) -> Choices:
        who, foci = interaction.namespace.who or "", _verb(interaction) == "cast"
        return await self.suggest(
            interaction, lambda call: suggestions.items(call.state(Skirmish), who, typed, foci=foci)
        )

    @attack.autocomplete("target")
    @cast.autocomplete("target")
    async def suggest_targets(self, interaction: discord.Interaction, typed: str) -> Choices:
        who, using = interaction.namespace.who or "", interaction.namespace.using
        casting = _verb(interaction) == "cast"
        return await self.suggest(
            interaction,
            lambda call: suggestions.targets(
                call.state(Skirmish), call.seat, who, using, typed, casting=casting
            ),
        )


def _verb(interaction: discord.Interaction) -> str:
    return interaction.command.name if interaction.command else ""


def _answer_draw(call: Call, agreed: bool) -> Change:
    # Somebody who plays several sides answers for them all.
    seats = call.game.seats_of(call.user)
    return play.play(call, Skirmish, lambda turn: commands.offer_draw(turn.state, seats, agreed))
