"""A simulated server with a few players, for tests that go through the cogs."""

import re
import sqlite3
from contextlib import closing

import discord
from simcord.results import to_discord_message

from bot import create_bot
from rules.dice import KeyedDice

MESSAGE_LENGTH = 2000


class Answer:
    """Every message that one interaction produced, in order."""

    def __init__(self, result, messages):
        self.result = result
        self.messages = messages

    @property
    def text(self):
        """All the words, without Markdown's bold and escapes."""
        return re.sub(r"\\(.)|\*\*", r"\1", self.markdown)

    @property
    def markdown(self):
        return "\n".join(message.content for message in self.messages)

    @property
    def private(self):
        return all(message.flags.ephemeral for message in self.messages)

    @property
    def public(self):
        """The messages that everyone can see."""
        return Answer(self.result, [m for m in self.messages if not m.flags.ephemeral])

    @property
    def attachments(self):
        return [file for message in self.messages for file in message.attachments]

    @property
    def buttons(self):
        """Each button's label, with the message that carries it."""
        return {
            button.label: message
            for message in self.messages
            for row in message.components
            for button in row.children
        }

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'}: {self.text}>"


class Player:
    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel
        self.id, self.mention = actor.id, actor.mention

    def at(self, channel):
        return Player(self.club, self.actor, channel)

    async def _answer(self, action):
        stored = self.club.env.backend.messages.setdefault(self.channel.id, {})
        last = max(stored, default=0)
        result = await action
        assert result.acknowledged
        new = [
            to_discord_message(self.club.env, stored[number])
            for number in sorted(stored)
            if number > last
        ]
        assert all(len(message.content) <= MESSAGE_LENGTH for message in new)
        return Answer(result, new)

    async def __call__(self, command, **options):
        """Type a command: `await club.red("game new", game="ledger", opponent=club.blue)`."""
        options = {k: v.actor if isinstance(v, Player) else v for k, v in options.items()}
        return await self._answer(self.actor.slash(self.channel, command, **options))

    async def does(self, command, **options):
        """A command that must be accepted in public."""
        answer = await self(command, **options)
        assert not answer.private, answer
        return answer

    async def refused(self, command, **options):
        """A command that must be answered privately and leave the game as it was."""
        before = self.club.stored()
        answer = await self(command, **options)
        assert answer.private, answer
        assert self.club.stored() == before
        return answer

    async def press(self, answer, label):
        return await self._answer(self.actor.click(answer.buttons[label], label=label))

    async def fill(self, answer, text):
        return await self._answer(self.actor.submit_modal(answer.result, {"text": text}))

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        assert len(choices) <= 25
        assert all(0 < len(choice[part]) <= 100 for choice in choices for part in ("name", "value"))
        return {choice["value"]: choice["name"] for choice in choices}


class Club:
    """`red`, `blue` and `green` play, `stranger` looks on, and `moderator` manages channels."""

    def __init__(self, database):
        self.database = database
        self.bots = []
        self.skipped = 0

    def new_bot(self):
        clock = lambda: discord.utils.utcnow().timestamp() + self.skipped  # noqa: E731
        self.bots.append(create_bot(self.database, clock))
        return self.bots[-1]

    @property
    def bot(self):
        return self.bots[-1]

    async def open(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("wargames")
        self.red, self.blue, self.green, self.stranger = map(
            self.member, ("red", "blue", "green", "stranger")
        )
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
        self.moderator = self.member("moderator", roles=[role])
        await env.settle()

    def member(self, name, **options):
        return Player(
            self, self.guild.add_member(self.env.create_user(name), **options), self.channel
        )

    def channel_without(self, *permissions):
        """A channel in which the bot lacks these permissions."""
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.guild.create_text_channel("limited", overwrites={self.bot.user: denied})

    async def thread(self, parent=None):
        """A thread of the main channel, or a post in a forum."""
        parent = parent or self.channel
        await self.env.settle()
        forum = isinstance(self.bot.get_channel(parent.id), discord.ForumChannel)
        first = {"content": "Post"} if forum else {"type": discord.ChannelType.public_thread}
        await self.bot.get_channel(parent.id).create_thread(name="thread", **first)
        await self.env.settle()
        return parent.threads[-1]

    async def ledger(self, **options):
        """Red starts a ledger against Blue."""
        return await self.red.does("game new", game="ledger", opponent=self.blue, **options)

    async def draft(self, minis="Ogre; Elf; Imp", **options):
        """Red starts a draft with Blue, unless other `players` are given."""
        options = {"players": self.blue.mention} | options
        return await self.red.does("draft start", minis=minis, **options)

    async def restart(self):
        old = self.bot
        await self.env.restart_bot(self.new_bot())
        await old.close()

    async def wait(self, hours):
        """Let time pass, and give the timer one tick. Returns what was posted in the channel."""
        before = len(self.channel.history())
        self.skipped += hours * 3600
        await self.env.advance_time(61)
        return Answer(None, self.channel.history()[before:])

    async def game(self, channel=None):
        return (await self.bot.umpire.store.load((channel or self.channel).id)).game

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def stored(self):
        tables = ("channels", "games", "journal", "snapshots", "rolls")
        return [self.sql(f"SELECT * FROM {table}") for table in tables]

    async def download(self, attachment):
        return self.env.backend.cdn.get(attachment.url)

    def pings(self):
        """The users whom each message so far was allowed to ping, for those that pinged anyone."""
        bodies = [
            request.json for request in self.env.http_requests if isinstance(request.json, dict)
        ]
        allowed = [(body.get("data") or body).get("allowed_mentions") or {} for body in bodies]
        assert not any(each.get("parse") for each in allowed)
        return [{int(user) for user in each["users"]} for each in allowed if each.get("users")]


def load_dice(monkeypatch, *faces):
    """Make the bot's next dice show these faces."""
    queue = list(faces)
    monkeypatch.setattr(f"{KeyedDice.__module__}.face_of", lambda *_: queue.pop(0))
    return queue
