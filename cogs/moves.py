"""`/move` and `/board`, for any game with a board."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.base import Choices, Cog
from cogs.presses import on_press
from render.channel import replies
from render.reply import Button, Reply
from rules import limits
from rules.base import State
from rules.channel import appeals
from rules.channel.appeals import Answered, Asked
from rules.channel.play import Change, board_rules
from rules.errors import Appealable, Refusal
from rules.names import one_line
from rules.text import bold, lines, listing, mention

_LONGEST_WHO = limits.ELEMENTS_A_SIDE * limits.NAME_LENGTH


class Moves(Cog):
    """Orders, their previews, and appeals to the opponent."""

    @app_commands.command()
    async def move(
        self, interaction: discord.Interaction, who: str, order: str, preview: bool = False
    ) -> None:
        """Move a mini, an element or a group.

        Args:
            who: What moves. On a DBA table: names with commas, or "line NAME" for its group
            order: Skirmish: "D5", "forward 3, turn left". Table: "forward max", "attack NAME"
            preview: See it privately first
        """
        order = one_line(order, limits.ORDER_LENGTH, "order")
        who = one_line(who, _LONGEST_WHO, "list of movers")
        try:
            await (self._preview if preview else self._move)(interaction, who, order)
        except Appealable as refusal:
            await self._offer_appeal(interaction, who, order, refusal)

    @move.autocomplete("who")
    async def suggest_movers(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(
            interaction,
            lambda c: board_rules(c.running).movable(c.game.view(c.user).state, c.seat, typed),
        )

    async def _move(self, interaction: discord.Interaction, who: str, order: str) -> None:
        await self.umpire.play_on_board(
            interaction, lambda rules, t: rules.move(t.state, t.seat, who, order, t.dice)
        )

    async def _preview(self, interaction: discord.Interaction, who: str, order: str) -> None:
        call = await self.umpire.look(interaction)
        rules, seat = board_rules(call.running), call.turn(State).seat
        view = call.game.view(call.user)
        step = rules.preview(view.state, seat, who, order)
        after, events = replace(view, state=step.state), step.events + step.receipt
        number = await self.keep_offer(interaction, seat, who=who, order=order)
        reply = Reply(
            lines(f"{bold('Preview')}: nothing has moved yet.", replies.told(events, after)),
            (Button("confirm-move", "Confirm", number, "success"),),
            replies.presenter(call.game).picture(after, events),
        )
        await self.umpire.show(interaction, reply, call.game)

    @on_press("confirm-move")
    async def press_confirm(self, interaction: discord.Interaction, number: str) -> None:
        offer = await self.find_offer(interaction, number)
        await self._move(interaction, offer.options["who"], offer.options["order"])

    async def _offer_appeal(
        self, interaction: discord.Interaction, who: str, order: str, refusal: Appealable
    ) -> None:
        call = await self.umpire.look(interaction)
        try:
            # The opponent is asked only about a move that is physically possible.
            board_rules(call.game).move_by_consent(call.game.state, call.seat, who, order)
        except Refusal:
            raise refusal from None
        number = await self.keep_offer(
            interaction, call.seat, who=who, order=order, why=str(refusal)
        )
        button = Button("appeal", "Ask the opponent to allow it", number)
        await self.umpire.show(interaction, Reply(str(refusal), (button,)), call.game)

    @on_press("appeal")
    async def press_appeal(self, interaction: discord.Interaction, number: str) -> None:
        # Refuses a stale press before its offer is used up.
        await self.umpire.look(interaction)
        offer = await self.find_offer(interaction, number, withdraw=True)
        request = await self.keep_offer(interaction, offer.seat, **offer.options)
        asked = Asked(offer.seat, *(offer.options[key] for key in ("who", "order", "why")))
        answers = (
            Button("allow-move", "Allow", request, "success"),
            Button("decline-move", "Decline", request),
        )
        game = await self.umpire.change(interaction, lambda c: Change(c.running, (asked,)), answers)
        if game and (users := appeals.opponents(game, offer.seat) - {interaction.user.id}):
            ping = Reply(f"{listing(map(mention, users))}, do you allow that move?")
            await self.umpire.courier.ping(interaction, ping, game, users)

    @on_press("allow-move")
    async def press_allow(self, interaction: discord.Interaction, number: str) -> None:
        offer = await self.find_offer(interaction, number)
        who, order = offer.options["who"], offer.options["order"]
        await self.umpire.change(interaction, lambda c: appeals.allow(c, offer.seat, who, order))

    @on_press("decline-move")
    async def press_decline(self, interaction: discord.Interaction, number: str) -> None:
        offer = await self.find_offer(interaction, number)
        appeals.require_opponent(await self.umpire.look(interaction), offer.seat)
        await self.find_offer(interaction, number, withdraw=True)
        await self.umpire.change(
            interaction, lambda c: Change(c.running, (Answered(c.user, False),))
        )

    @app_commands.command()
    async def board(self, interaction: discord.Interaction, who: str | None = None) -> None:
        """Show the board to the channel.

        Args:
            who: Shade everywhere this mini can reach, or see this element close up
        """
        game = (await self.umpire.look(interaction)).game
        reply = replies.presenter(game).board(game.view(), who)
        await self.umpire.show(interaction, reply, game, public=True)

    @board.autocomplete("who")
    async def suggest_pieces(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest_piece(interaction, typed)
