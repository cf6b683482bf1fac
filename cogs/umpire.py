"""The path of every change: lock, load, adjudicate, store, and only then reply."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from cogs.courier import Courier, Sent, may_post
from cogs.presses import Press, modal_of
from data.database import StorageFailure
from data.store import Channel, Conflict, Request, Store, Write
from render.channel import replies
from render.reply import Button, Form, Reply
from rules.audit import RollRecord
from rules.base import S, State, Step
from rules.channel import play, reminders
from rules.channel.game import Entry, Game, Nudge
from rules.channel.lifecycle import Created
from rules.channel.play import Call, Change, Turn, board_rules
from rules.dice import KeyedDice, commitment
from rules.ruleset import BoardRuleset
from rules.text import lines

log = logging.getLogger(__name__)

T = TypeVar("T")

LASTS = "lasts"
_ATTEMPTS = 8
_CANNOT_POST = (
    "⚠️ The bot lacks View Channel or Send Messages (in a thread, Send Messages in Threads) here, "
    "so reminders and deadlines will not work."
)


def channel_of(interaction: discord.Interaction) -> int:
    assert interaction.channel_id is not None
    return interaction.channel_id


def request_of(interaction: discord.Interaction) -> Request:
    asked = json.dumps(
        [interaction.channel_id, interaction.user.id, interaction.data], sort_keys=True
    )
    return Request(interaction.id, hashlib.blake2b(asked.encode(), digest_size=8).hexdigest())


class Umpire:
    """What cogs call. A refusal raised by a rule passes through to the error handler."""

    def __init__(self, store: Store, courier: Courier, clock: Callable[[], float]) -> None:
        self.store = store
        self.database = store.database
        self.courier = courier
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @property
    def now(self) -> int:
        return int(self._clock())

    async def look(self, interaction: discord.Interaction) -> Call:
        """The channel as it stands, for a look-up or a preview."""
        channel = await self.store.load(channel_of(interaction), interaction.guild_id)
        return self._call(interaction, channel)

    async def show(
        self,
        interaction: discord.Interaction,
        reply: Reply,
        game: Game | None = None,
        public: bool = False,
    ) -> None:
        """Answer a look-up. A reply with buttons needs the game that they belong to."""
        await self.courier.answer(interaction, reply, game, private=not public)

    async def ask(self, interaction: discord.Interaction, form: Form, game: Game | None) -> None:
        await interaction.response.send_modal(modal_of(form, game))

    async def play(
        self, interaction: discord.Interaction, kind: type[S], rule: Callable[[Turn[S]], Step[S]]
    ) -> None:
        """A seated player's action in a running game of this kind."""
        await self.change(interaction, lambda call: play.play(call, kind, rule))

    async def correct(
        self, interaction: discord.Interaction, kind: type[S], rule: Callable[[S], Step[S]]
    ) -> None:
        """A correction by the host or a moderator."""
        await self.change(interaction, lambda call: play.correct(call, kind, rule))

    async def play_on_board(
        self,
        interaction: discord.Interaction,
        rule: Callable[[BoardRuleset[State], Turn[State]], Step[State]],
    ) -> None:
        """`play`, in whichever kind of board game the channel holds."""
        await self.change(
            interaction, lambda c: play.play(c, State, partial(rule, board_rules(c.running)))
        )

    async def correct_board(
        self,
        interaction: discord.Interaction,
        rule: Callable[[BoardRuleset[State], State], Step[State]],
    ) -> None:
        """`correct`, in whichever kind of board game the channel holds."""
        await self.change(
            interaction, lambda c: play.correct(c, State, partial(rule, board_rules(c.running)))
        )

    async def change(
        self,
        interaction: discord.Interaction,
        decide: Callable[[Call], Change],
        buttons: Sequence[Button] | None = None,
    ) -> Game | None:
        """Carry out what `decide` returns, and give the game after it. `decide` may run twice."""
        request = request_of(interaction)

        def attempt(channel: Channel) -> tuple[Write | None, tuple[Channel, Change | None, str]]:
            if channel.already_handled or channel.unsent_reply:
                return None, (channel, None, "")
            call = self._call(interaction, channel)
            change = decide(call)
            if not (change.events or call.dice.rolled) and change.game == channel.game:
                return None, (channel, change, "")
            change, write, told = _record(change, call.user, call.now)
            write = replace(write, request=request, rolls=_rolls(channel, call, change))
            return write, (channel, change, told)

        channel, change, told = await self.transact(
            channel_of(interaction), attempt, interaction.guild_id, request
        )
        if change is None:
            await self._repeat(interaction, channel)
            return None
        await self._tell(interaction, channel, change, told, buttons)
        if change.game and reminders.owed(change.game, self.now):
            await self.nudge(channel.id, interaction)
        return change.game

    async def change_unasked(
        self, channel_id: int, number: int, decide: Callable[[Game], Change]
    ) -> None:
        """A change with no interaction in that channel, such as a deadline's."""

        def attempt(channel: Channel) -> tuple[Write | None, tuple[Change, str]]:
            if channel.game is None:
                return None, (Change(None), "")
            change, write, told = _record(decide(channel.game), None, self.now)
            return None if change.game == channel.game else write, (change, told)

        change, told = await self.transact(channel_id, attempt, number=number)
        if change.game and change.events:
            reply = replies.announcement(change.game, change.events, told)
            if await self.courier.post(channel_id, reply, change.game) is Sent.UNREACHABLE:
                await self._settle(channel_id, lambda game: game.but(unreachable=True))

    async def nudge(self, channel_id: int, interaction: discord.Interaction | None = None) -> None:
        """Send the pings that are owed. They are claimed first, so no other process sends them."""
        now = self.now

        def attempt(channel: Channel) -> tuple[Write | None, tuple[Game | None, tuple[Nudge, ...]]]:
            game = channel.game
            owed = reminders.owed(game, now) if game and not game.unreachable else ()
            write = Write(now, game=reminders.claim(game, now)) if game and owed else None
            return write, (game, owed)

        try:
            game, owed = await self.transact(channel_id, attempt)
            if game is None or not owed:
                return
            reply, users = replies.ping(game, owed), {nudge.user for nudge in owed}
            if interaction:
                sent = await self.courier.ping(interaction, reply, game, users)
            else:
                sent = await self.courier.post(channel_id, reply, game, users)
            if sent is Sent.UNREACHABLE:
                await self._settle(channel_id, lambda game: game.but(unreachable=True))
            elif sent is Sent.FAILED:
                await self._settle(channel_id, lambda game: reminders.retry(game, owed, now))
        except StorageFailure as failure:
            # The change itself is saved, and the timer will find the ping still owed.
            log.warning("A ping in channel %d must wait: %s", channel_id, failure)

    async def transact(
        self,
        channel_id: int,
        attempt: Callable[[Channel], tuple[Write | None, T]],
        guild: int | None = None,
        request: Request | None = None,
        number: int | None = None,
    ) -> T:
        """Load, decide and save under the channel's lock, again if another process got in first."""
        async with self._locks.setdefault(channel_id, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                channel = await self.store.load(channel_id, guild, request, number)
                write, result = attempt(channel)
                try:
                    if write:
                        await self.store.save(channel, write)
                except Conflict:
                    continue
                return result
        raise StorageFailure("another process keeps changing this channel")

    async def _settle(self, channel_id: int, amend: Callable[[Game], Game]) -> None:
        await self.transact(
            channel_id, lambda c: (Write(self.now, game=amend(c.game)) if c.game else None, None)
        )

    def _call(self, interaction: discord.Interaction, channel: Channel) -> Call:
        if press := Press.of(interaction):
            press.check(interaction.extras[LASTS], channel.game)
        granted = interaction.permissions
        return Call(
            channel.game,
            interaction.user.id,
            self.now,
            KeyedDice(channel.key.secret, interaction.id),
            moderator=granted.manage_channels or granted.manage_threads or granted.administrator,
            games_held=channel.game_number,
        )

    async def _tell(
        self,
        interaction: discord.Interaction,
        channel: Channel,
        change: Change,
        told: str,
        buttons: Sequence[Button] | None,
    ) -> None:
        game = change.game
        if game and (change.receipt or not change.events):
            receipt = replies.receipt(game, change.receipt, interaction.user.id, not change.events)
            await self.courier.answer(interaction, receipt, game, private=True)
        if not change.events:
            return
        reply = replies.announcement(game, change.events, told) if game else Reply(told)
        created = isinstance(change.events[0], Created)
        text = lines(
            reply.text,
            _CANNOT_POST if created and not may_post(interaction) else "",
            replies.commitment_note(commitment(channel.key.secret)) if created or not game else "",
        )
        reply = replace(reply, text=text, buttons=tuple(buttons or reply.buttons))
        if not await self.courier.announce(interaction, reply, game):
            try:
                await self.store.keep_unsent(channel.id, request_of(interaction), text)
            except StorageFailure as failure:
                log.warning("An unsent reply in channel %d was not kept: %s", channel.id, failure)

    async def _repeat(self, interaction: discord.Interaction, channel: Channel) -> None:
        """Answer a retry with the reply that was lost. A mere duplicate gets nothing."""
        if channel.unsent_reply is None:
            return
        game = channel.game
        reply = Reply(channel.unsent_reply, replies.buttons(game, game.view()) if game else ())
        if await self.courier.answer(interaction, reply, game, private=False):
            await self.store.keep_unsent(channel.id, request_of(interaction), None)


def _record(change: Change, actor: int | None, now: int) -> tuple[Change, Write, str]:
    """A change with its pings scheduled, what to store for it, and its public words."""
    if change.game is None:
        return change, Write(now), replies.told(change.events, None)
    game = reminders.schedule(change.game, actor, now)
    told = replies.told(change.events, game.view()) if change.events else ""
    entries = (*change.history, Entry(at=now, text=told)) if change.events else ()
    write = Write(now, game=game, entries=entries, snapshot=change.snapshot)
    return replace(change, game=game), write, told


def _rolls(channel: Channel, call: Call, change: Change) -> list[RollRecord]:
    return [
        RollRecord(
            number=channel.key.count + index + 1,
            interaction=call.dice.interaction,
            index=index,
            sides=die.sides,
            face=die.face,
            user=change.game.players[die.seat]
            if change.game and die.seat is not None
            else call.user,
        )
        for index, die in enumerate(call.dice.rolled)
    ]
