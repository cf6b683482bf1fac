"""Getting a reply to Discord, within its limits and in spite of its failures."""

import io
import logging
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

import aiohttp
import discord

from cogs.painter import Painter
from cogs.presses import view_of
from cogs.traffic import Traffic
from render.markdown import pages, to_plain
from render.reply import Button, Document, Reply
from rules.channel.game import Game
from rules.errors import Illegal
from rules.text import block, lines, unmarked

log = logging.getLogger(__name__)

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
_ALREADY_ACKNOWLEDGED = 40060
_LOCKED_THREAD = (50083, 160005)
_ALT_LENGTH = 1024
_MOST_PAGES = 3
_MOST_PAGES_WITHOUT_FILES = 12
_DEFERRED = "deferred privately"


class Sent(Enum):
    """What became of a message to a channel."""

    DELIVERED = auto()
    FAILED = auto()
    # The channel is deleted, locked or forbidden, so trying again would only anger Discord.
    UNREACHABLE = auto()


@dataclass(frozen=True)
class _Message:
    content: str
    buttons: tuple[Button, ...] = ()
    files: tuple[tuple[Document, str | None], ...] = ()

    def options(self, game: Game | None, files_key: str = "files") -> dict[str, Any]:
        """Built afresh for each attempt, because a `discord.File` can be sent only once."""
        options: dict[str, Any] = {"content": self.content}
        if self.buttons:
            options["view"] = view_of(self.buttons, game)
        if self.files:
            options[files_key] = [
                discord.File(io.BytesIO(document.content), document.name, description=alt)
                for document, alt in self.files
            ]
        return options


def may_attach(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def require_attach(interaction: discord.Interaction, what: str) -> None:
    if not may_attach(interaction):
        raise Illegal(
            f"{what} is a file, and the bot lacks the Attach Files permission in this channel. "
            "Ask a moderator to grant it."
        )


def may_post(interaction: discord.Interaction) -> bool:
    """Whether the bot can speak here unasked, as it must to remind anyone."""
    granted = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    speaks = granted.send_messages_in_threads if in_thread else granted.send_messages
    return interaction.guild_id is None or (granted.view_channel and speaks)


async def defer(interaction: discord.Interaction, private: bool) -> None:
    """Acknowledge now and answer later. This fixes who sees the first answer."""
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=private, thinking=True)
        interaction.extras[_DEFERRED] = private


def _as_text(reply: Reply) -> list[_Message]:
    """The reply for a channel that takes no files."""
    board = block(reply.picture.as_text()) if reply.picture else ""
    lacking = "The file could not be attached. The bot needs the Attach Files permission here."
    contents = pages(lines(reply.text, board, lacking * bool(reply.documents)))
    if len(contents) > _MOST_PAGES_WITHOUT_FILES:
        cut = "… (cut short: give the bot the Attach Files permission to get all of it)"
        contents[_MOST_PAGES_WITHOUT_FILES - 2 : -1] = [cut]
    return [*map(_Message, contents[:-1]), _Message(contents[-1], reply.buttons)]


class Courier:
    """Nothing here raises when Discord fails, and nothing private is ever sent publicly."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self.traffic = Traffic()
        self.painter = Painter(self.traffic)

    async def _with_files(self, reply: Reply) -> list[_Message]:
        files: list[tuple[Document, str | None]] = [(each, None) for each in reply.documents]
        if reply.picture:
            try:
                png = await self.painter.draw(reply.picture)
                files.append(
                    (Document("board.png", png), unmarked(reply.picture.alt)[:_ALT_LENGTH])
                )
            except Exception:
                # The change is already saved, so its words must still go out.
                log.exception("A picture could not be drawn")
        contents = pages(reply.text)
        if len(contents) > _MOST_PAGES:
            files.append((Document("message.txt", to_plain(reply.text).encode()), None))
            contents[1:-1] = ["… (the attached file has all of it)"]
        return [*map(_Message, contents[:-1]), _Message(contents[-1], reply.buttons, tuple(files))]

    async def answer(
        self, interaction: discord.Interaction, reply: Reply, game: Game | None, private: bool
    ) -> bool:
        """Reply to an interaction, and say whether the reply arrived. `game` stamps the buttons."""
        for attach in (may_attach(interaction), False):
            try:
                if attach and reply.picture and self.painter.busy:
                    await defer(interaction, private)
                for message in await self._with_files(reply) if attach else _as_text(reply):
                    await _respond(interaction, message, game, private)
            except SEND_FAILURES as error:
                if getattr(error, "code", None) == _ALREADY_ACKNOWLEDGED:
                    return False
                log.warning("A reply in channel %s failed: %s", interaction.channel_id, _why(error))
            else:
                return True
        return False

    async def announce(
        self, interaction: discord.Interaction, reply: Reply, game: Game | None
    ) -> bool:
        """Tell the channel of a saved change, as a new message if the reply will not go."""
        if await self.answer(interaction, reply, game, private=False):
            return True
        if interaction.channel_id is None or not may_post(interaction):
            return False
        return await self.post(interaction.channel_id, reply, game) is Sent.DELIVERED

    async def post(
        self, channel: int, reply: Reply, game: Game | None, ping: Collection[int] = ()
    ) -> Sent:
        """Send a new message. This needs no cache, and reopens an archived thread."""
        target = self.client.get_partial_messageable(channel)
        try:
            for message in _as_text(replace(reply, picture=None)):
                await target.send(**message.options(game), allowed_mentions=_only(ping))
        except SEND_FAILURES as error:
            log.warning("A message to channel %d failed: %s", channel, _why(error))
            gone = isinstance(error, discord.Forbidden | discord.NotFound)
            locked = getattr(error, "code", None) in _LOCKED_THREAD
            return Sent.UNREACHABLE if gone or locked else Sent.FAILED
        return Sent.DELIVERED

    async def ping(
        self, interaction: discord.Interaction, reply: Reply, game: Game, users: Collection[int]
    ) -> Sent:
        """Ping after a reply. Where the bot may not post, the interaction still lets it speak."""
        sent = Sent.UNREACHABLE
        if interaction.channel_id is not None and may_post(interaction):
            sent = await self.post(interaction.channel_id, reply, game, users)
        if sent is not Sent.UNREACHABLE:
            return sent
        try:
            for message in _as_text(reply):
                await interaction.followup.send(
                    **message.options(game), allowed_mentions=_only(users)
                )
        except SEND_FAILURES:
            return Sent.UNREACHABLE
        return Sent.DELIVERED


def _only(users: Collection[int]) -> discord.AllowedMentions:
    named = [discord.Object(user) for user in users]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=named)


def _why(error: BaseException) -> str:
    # The error's own text may hold the interaction's token, in a URL.
    return f"{type(error).__name__} {getattr(error, 'status', '')} {getattr(error, 'code', '')}"


async def _respond(
    interaction: discord.Interaction, message: _Message, game: Game | None, private: bool
) -> None:
    if not interaction.response.is_done():
        await interaction.response.send_message(**message.options(game), ephemeral=private)
        return
    deferred = interaction.extras.get(_DEFERRED)
    if deferred == private:
        await interaction.edit_original_response(**message.options(game, "attachments"))
        del interaction.extras[_DEFERRED]
        return
    if deferred is not None:
        # Until the deferred answer is given, a follow-up would take on its visibility.
        await interaction.edit_original_response(content="Done." if deferred else "See below.")
        del interaction.extras[_DEFERRED]
    await interaction.followup.send(**message.options(game), ephemeral=private)
