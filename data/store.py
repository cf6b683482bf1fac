"""Loading a channel, and saving one change to it."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import aiosqlite
from pydantic import ValidationError

from data.database import Database
from rules.audit import RollRecord, sealed
from rules.base import State
from rules.channel.game import Entry, Game
from rules.channel.reminders import next_due
from rules.dice import commitment
from rules.text import mentioned

log = logging.getLogger(__name__)

_KEY_BYTES = 32
_LARGEST_ID = 2**63 - 1


class Conflict(Exception):
    """Another process has written to the channel since it was loaded."""


class Request(NamedTuple):
    """An interaction's id, and a digest of who asked for what."""

    interaction: int
    digest: str


@dataclass(frozen=True)
class DiceKey:
    """A channel's secret key, with the running count and seal of its dice."""

    secret: bytes
    number: int
    count: int
    seal: str

    @classmethod
    def fresh(cls, number: int) -> "DiceKey":
        secret = secrets.token_bytes(_KEY_BYTES)
        return cls(secret, number, 0, commitment(secret))

    def __repr__(self) -> str:
        return f"DiceKey(number={self.number})"


@dataclass(frozen=True)
class Channel:
    """A channel as it was loaded."""

    id: int
    guild: int | None
    version: int
    key: DiceKey
    # The loaded game's number, or 0. The game is None if it could not be read.
    game_number: int = 0
    game: Game | None = None
    already_handled: bool = False
    # The reply to this same request, made earlier and never delivered.
    unsent_reply: str | None = None


@dataclass(frozen=True)
class Write:
    """All that one change stores."""

    now: int
    request: Request | None = None
    game: Game | None = None
    entries: Sequence[Entry] = ()
    snapshot: State | None = None
    rolls: Sequence[RollRecord] = ()
    reveal_key: bool = False


def read_game(body: str | bytes, channel: int) -> Game | None:
    try:
        return Game.model_validate_json(body)
    except ValidationError as error:
        log.warning("A game in channel %d is unreadable: %s", channel, error.errors()[0]["type"])
        return None


class Store:
    """Each save is one transaction, and holds only if nobody else has saved in between."""

    def __init__(self, database: Database) -> None:
        self.database = database

    async def load(
        self,
        channel: int,
        guild: int | None = None,
        request: Request | None = None,
        number: int | None = None,
    ) -> Channel:
        """A channel with its latest game, or with the game of the given number."""
        rows = await self.database.read(
            """
            SELECT guild, version, dice_key, key_number, dice_count, seal,
                   coalesce(number, 0), CAST(body AS BLOB),
                   EXISTS (SELECT 1 FROM handled WHERE interaction = ?2 AND request = ?3),
                   CASE WHEN unsent_request = ?3 THEN unsent_reply END
            FROM channels LEFT JOIN games ON channel = id
                AND number = coalesce(?4, (SELECT max(number) FROM games WHERE channel = ?1))
            WHERE id = ?1
            """,
            channel,
            *(request or (None, None)),
            number,
        )
        if not rows:
            return Channel(channel, guild, 0, DiceKey.fresh(1))
        guild, version, *key, number_found, body, handled, unsent = rows[0]
        game = read_game(body, channel) if number_found else None
        return Channel(channel, guild, version, DiceKey(*key), number_found, game, handled, unsent)

    async def save(self, channel: Channel, write: Write) -> None:
        async with self.database.transaction() as connection:
            await _save_channel(connection, channel, write)
            if write.request:
                await connection.execute(
                    "INSERT INTO handled VALUES (?, ?, ?)", (*write.request, write.now)
                )
            if write.game:
                await _save_game(connection, channel, write.game, write)
                await _save_snapshot(connection, channel, write.game, write)

    async def keep_unsent(self, channel: int, request: Request, reply: str | None) -> None:
        """Hold a reply for the retry that is likely to follow. Any other change drops it."""
        await self.database.write(
            "UPDATE channels SET unsent_request = ?, unsent_reply = ? WHERE id = ?",
            reply and request.digest,
            reply,
            channel,
        )


async def _save_channel(connection: aiosqlite.Connection, channel: Channel, write: Write) -> None:
    old = channel.key
    key = DiceKey(
        old.secret, old.number, old.count + len(write.rolls), sealed(old.seal, write.rolls)
    )
    if write.reveal_key:
        key = DiceKey.fresh(old.number + 1)
    saved = await connection.execute(
        """
        INSERT INTO channels VALUES (?1, ?2, ?3 + 1, ?4, ?5, ?6, ?7, NULL, NULL)
        ON CONFLICT (id) DO UPDATE SET
            version = ?3 + 1, dice_key = ?4, key_number = ?5, dice_count = ?6, seal = ?7,
            unsent_request = CASE WHEN NOT ?8 THEN unsent_request END,
            unsent_reply = CASE WHEN NOT ?8 THEN unsent_reply END
        WHERE version = ?3
        """,
        (
            *(channel.id, channel.guild, channel.version),
            *(key.secret, key.number, key.count, key.seal),
            bool(write.request or write.entries),
        ),
    )
    if saved.rowcount != 1:
        raise Conflict
    if write.reveal_key:
        await connection.execute(
            "INSERT INTO revealed_keys VALUES (?, ?, ?, ?, ?)",
            (channel.id, old.number, old.secret, old.count, old.seal),
        )
    if write.rolls:
        await connection.executemany(
            "INSERT INTO rolls VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [
                (channel.id, old.number, r.number, r.interaction, r.index, r.sides, r.face, r.user)
                for r in write.rolls
            ],
        )


async def _save_game(
    connection: aiosqlite.Connection, channel: Channel, game: Game, write: Write
) -> None:
    await connection.execute(
        """
        INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (channel, number) DO UPDATE SET running = ?3, due = ?4, body = ?5
        """,
        (channel.id, game.number, not game.over, next_due(game), game.model_dump_json()),
    )
    if write.entries:
        await connection.executemany(
            """
            INSERT INTO journal VALUES (?1, ?2,
                (SELECT coalesce(max(entry), 0) + 1 FROM journal WHERE channel = ?1 AND game = ?2),
                ?3, ?4)
            """,
            [(channel.id, game.number, entry.at, entry.text) for entry in write.entries],
        )
    known = channel.game.people if channel.game and channel.game.number == game.number else set()
    people = game.people.union(*(mentioned(entry.text) for entry in write.entries)) - known
    if people:
        await connection.executemany(
            "INSERT OR IGNORE INTO members VALUES (?, ?, ?)",
            [(user, channel.id, game.number) for user in people if user <= _LARGEST_ID],
        )


async def _save_snapshot(
    connection: aiosqlite.Connection, channel: Channel, game: Game, write: Write
) -> None:
    before = channel.game.undoable.depth if channel.game and channel.game.undoable else 0
    depth = game.undoable.depth if game.undoable else 0
    if depth < before:
        await connection.execute(
            "DELETE FROM snapshots WHERE channel = ? AND game = ? AND depth > ?",
            (channel.id, channel.game_number, depth),
        )
    if write.snapshot:
        await connection.execute(
            "INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?)",
            (
                channel.id,
                game.number,
                depth,
                write.snapshot.model_dump_json(),
                write.entries[-1].text,
            ),
        )
