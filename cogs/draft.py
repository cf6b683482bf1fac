"""`/draft`."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice
from pydantic import TypeAdapter

from cogs.base import Choices, Cog, choices, download
from cogs.presses import Lasts, form_text, on_press
from data import bundled
from render.channel import replies
from render.draft.presenter import bid_form, sheet_form
from render.reply import Button, Form, Reply
from rules.base import Step
from rules.channel import lifecycle
from rules.channel.play import Turn
from rules.draft import actions, bidding, line, picking
from rules.draft.line import Terms
from rules.draft.pools import read_pool
from rules.draft.state import DEFAULT_COINS, Draft
from rules.errors import Ambiguous, Illegal, Refusal, Unreadable
from rules.names import narrowed
from rules.skirmish.profile import Profile, parse_profiles
from rules.text import block, code, lines, quoted

_MENTION = re.compile(r"<@!?([1-9][0-9]{0,18})>")
_POOL_FORM = Form(
    "pool-form",
    "The minis to draft",
    "One a line. Profiles are optional",
    placeholder="Dragon (heavy, 2x3, flying, value 9)\n3x Goblin\nOld Tom",
    paragraph=True,
)
_PLAN = TypeAdapter(tuple[Terms, list[int], bool])


def _named_players(interaction: discord.Interaction, typed: str) -> list[int]:
    users = [int(user) for user in _MENTION.findall(typed)]
    stray = re.sub(r"\band\b|[\s,;&+]+", " ", _MENTION.sub(" ", typed)).strip()
    if stray or any(user >= 2**63 for user in users):
        raise Unreadable(
            f"{code('players')} takes mentions, and {quoted(stray or typed)} is not one. "
            f"Type @ and pick each player, or leave {code('players')} out for a lobby."
        )
    data: Any = interaction.data
    resolved = data.get("resolved", {}).get("users", {})
    bots = {int(user) for user, details in resolved.items() if details.get("bot")}
    if bots.union([interaction.client.user.id] if interaction.client.user else []) & set(users):
        raise Illegal("A bot cannot take part in a draft.")
    return users


class Drafts(Cog):
    """Blind bidding and team pick."""

    draft = app_commands.Group(name="draft", description="Share out minis to build warbands")

    @draft.command()
    @app_commands.choices(
        method=[
            Choice(name="blind (sealed bids)", value="blind"),
            Choice(name="pick (take turns to choose)", value="pick"),
        ]
    )
    async def start(
        self,
        interaction: discord.Interaction,
        minis: str | None = None,
        file: discord.Attachment | None = None,
        pool: str | None = None,
        players: str = "",
        coins: int = DEFAULT_COINS,
        method: str = "blind",
        keep_order: bool = False,
        teams: int | None = None,
        referee: bool = False,
    ) -> None:
        """Start a draft. With no minis, file or pool, a form asks for the list.

        Args:
            minis: A list such as: Dragon (heavy, 2x3, flying); 3x Goblin; Old Tom
            file: A pool as CSV or TOML
            pool: A bundled pool
            players: Mention the others to begin at once. Otherwise there is a lobby
            coins: Each player's purse. The default is 30
            method: The default is blind bidding
            keep_order: Keep the listed order, instead of the most valuable first
            teams: Deal the players into this many teams for the skirmish
            referee: Host the draft without taking a seat
        """
        plan = (
            Terms(method, coins, keep_order, teams),
            _named_players(interaction, players),
            referee,
        )
        if sum(source is not None for source in (minis, file, pool)) > 1:
            raise Ambiguous(f"Give one of {code('minis')}, {code('file')} and {code('pool')}.")
        lifecycle.require_vacant(await self.umpire.look(interaction))
        if minis is not None:
            profiles = parse_profiles(minis)
        elif pool is not None:
            profiles = read_pool("pool.toml", bundled.pool(pool))
        elif file is not None:
            text = await download(interaction, file)
            profiles = await asyncio.to_thread(read_pool, file.filename, text)
        else:
            number = await self.keep_offer(interaction, 0, plan=_PLAN.dump_json(plan).decode())
            await self.umpire.ask(interaction, replace(_POOL_FORM, argument=number), None)
            return
        await self._start(interaction, profiles, *plan)

    @start.autocomplete("pool")
    async def suggest_pools(self, interaction: discord.Interaction, typed: str) -> Choices:
        return choices(narrowed(typed, bundled.pools()))

    @on_press("pool-form", Lasts.ALWAYS)
    async def submit_pool(self, interaction: discord.Interaction, number: str) -> None:
        plan = (await self.find_offer(interaction, number)).options["plan"]
        typed = form_text(interaction)
        try:
            await self._start(interaction, parse_profiles(typed), *_PLAN.validate_json(plan))
        except Refusal as refusal:
            kept = await self.keep_offer(interaction, 0, plan=plan, typed=typed)
            again = Button("edit-pool", "Edit the list", kept)
            await self.umpire.show(interaction, Reply(str(refusal), (again,)))

    @on_press("edit-pool", Lasts.ALWAYS)
    async def press_edit_pool(self, interaction: discord.Interaction, number: str) -> None:
        typed = (await self.find_offer(interaction, number)).options["typed"]
        await self.umpire.ask(interaction, replace(_POOL_FORM, argument=number, text=typed), None)

    async def _start(
        self,
        interaction: discord.Interaction,
        minis: list[Profile],
        terms: Terms,
        named: list[int],
        referee: bool,
    ) -> None:
        await self.umpire.change(
            interaction, lambda c: actions.start(c, minis, terms, named, referee)
        )

    @draft.command()
    async def begin(self, interaction: discord.Interaction) -> None:
        """Host: close the lobby and put up the first lot."""
        await self.umpire.change(interaction, actions.begin)

    @on_press("begin-draft", Lasts.GAME)
    async def press_begin(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, actions.begin)

    @draft.command()
    async def bid(
        self, interaction: discord.Interaction, amount: int, lot: str | None = None
    ) -> None:
        """Seal a bid, or change one. Nobody else sees it until its lot closes.

        Args:
            amount: Coins, or 0 to pass
            lot: A later lot to bid ahead on, by number or name. The default is the current one
        """
        stamp = ""

        def rule(turn: Turn[Draft]) -> Step[Draft]:
            nonlocal stamp
            stamp = str(turn.state.closings)
            return bidding.bid(turn.state, turn.seat, amount, lot, turn.now)

        try:
            await self.umpire.play(interaction, Draft, rule)
        except bidding.MaybeResent as doubt:
            call = await self.umpire.look(interaction)
            number = await self.keep_offer(interaction, call.seat, amount=str(amount), stamp=stamp)
            confirm = Button("confirm-bid", "Confirm", number, "success")
            await self.umpire.show(interaction, Reply(str(doubt), (confirm,)), call.game)

    @on_press("confirm-bid", Lasts.GAME)
    async def press_confirm(self, interaction: discord.Interaction, number: str) -> None:
        options = (await self.find_offer(interaction, number, withdraw=True)).options
        await self._bid_on_current(interaction, options["stamp"], int(options["amount"]))

    @on_press("bid", Lasts.GAME)
    async def press_bid(self, interaction: discord.Interaction, stamp: str) -> None:
        await self._open_form(interaction, bid_form, stamp)

    @on_press("sheet", Lasts.GAME)
    async def press_sheet(self, interaction: discord.Interaction, _: str) -> None:
        await self._open_form(interaction, sheet_form, None)

    async def _open_form(
        self,
        interaction: discord.Interaction,
        form: Callable[[Draft, int], Form],
        stamp: str | None,
    ) -> None:
        call = await self.umpire.look(interaction)
        seat, draft = call.turn(Draft).seat, call.game.view(call.user).state
        bidding.require_bidder(draft, seat)
        if stamp is not None:
            line.require_current(draft, int(stamp))
        await self.umpire.ask(interaction, form(draft, seat), call.game)

    @on_press("bid-form", Lasts.GAME)
    async def submit_bid(self, interaction: discord.Interaction, stamp: str) -> None:
        await self._bid_on_current(interaction, stamp, bidding.read_amount(form_text(interaction)))

    @on_press("pass", Lasts.GAME)
    async def press_pass(self, interaction: discord.Interaction, stamp: str) -> None:
        await self._bid_on_current(interaction, stamp, 0)

    async def _bid_on_current(
        self, interaction: discord.Interaction, stamp: str, amount: int
    ) -> None:
        await self._play_at(
            interaction,
            stamp,
            lambda t: bidding.seal(t.state, t.seat, {str(t.state.line[0].number): amount}, t.now),
        )

    @on_press("sheet-form", Lasts.GAME)
    async def submit_sheet(self, interaction: discord.Interaction, stamp: str) -> None:
        typed = form_text(interaction)
        try:
            await self._play_at(
                interaction,
                stamp,
                lambda t: bidding.seal(t.state, t.seat, bidding.read_sheet(t.state, typed), t.now),
            )
        except Refusal as refusal:
            raise type(refusal)(lines(str(refusal), "You typed:", block(typed))) from None

    async def _play_at(
        self,
        interaction: discord.Interaction,
        stamp: str,
        rule: Callable[[Turn[Draft]], Step[Draft]],
    ) -> None:
        """Act only if the lot that the button or form was made for is still up."""

        def checked(turn: Turn[Draft]) -> Step[Draft]:
            line.require_current(turn.state, int(stamp))
            return rule(turn)

        await self.umpire.play(interaction, Draft, checked)

    @draft.command()
    async def pick(self, interaction: discord.Interaction, lot: str | None = None) -> None:
        """Take your pick, in a team pick.

        Args:
            lot: The mini, by number or name. The default is the first in the line
        """
        await self.umpire.play(
            interaction, Draft, lambda t: picking.pick(t.state, t.seat, lot, t.now)
        )

    @on_press("pick", Lasts.GAME)
    async def press_pick(self, interaction: discord.Interaction, argument: str) -> None:
        stamp, lot = argument.split("-")
        await self._play_at(interaction, stamp, lambda t: picking.pick(t.state, t.seat, lot, t.now))

    @draft.command()
    async def close(self, interaction: discord.Interaction, lot: str | None = None) -> None:
        """Close the current lot on an absent player, once its grace time is over.

        Args:
            lot: The lot that you mean, to be sure of closing no other
        """
        await self.umpire.change(interaction, lambda call: actions.close(call, lot))

    @bid.autocomplete("lot")
    @pick.autocomplete("lot")
    async def suggest_lots(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, lambda call: line.lots(call.state(Draft), typed))

    @draft.command()
    async def status(self, interaction: discord.Interaction) -> None:
        """See the line, the warbands and your own sealed bids."""
        call = await self.umpire.look(interaction)
        call.state(Draft)
        await self.umpire.show(interaction, replies.status(call.game, call.user), call.game)

    @on_press("draft-skirmish", Lasts.GAME)
    async def press_skirmish(self, interaction: discord.Interaction, _: str) -> None:
        await self.umpire.change(interaction, actions.skirmish)
