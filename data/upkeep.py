"""Work across many games: what is due, whose they are, and what must be deleted."""

from collections.abc import Collection

from data.database import Database
from data.store import read_game
from rules.channel.game import Game
from rules.limits import HOUR
from rules.text import mention

DAY = 24 * HOUR
REMOVAL_GRACE_DAYS = 30
OFFER_DAYS = 30


async def due_games(database: Database, now: int, most: int) -> list[tuple[int, int]]:
    """Channels and game numbers, longest overdue first."""
    return await database.read(
        "SELECT channel, number FROM games WHERE due <= ? ORDER BY due LIMIT ?", now, most
    )


async def put_off(database: Database, channel: int, number: int, now: int, until: int) -> None:
    """Move a game that is still due after its turn, so that a damaged one cannot clog the queue."""
    await database.write(
        "UPDATE games SET due = ? WHERE channel = ? AND number = ? AND due <= ?",
        *(until, channel, number, now),
    )


async def running_games(database: Database, user: int, guild: int | None) -> dict[int, Game]:
    """A user's readable games in one server, by channel."""
    rows = await database.read(
        """
        SELECT id, CAST(body AS BLOB) FROM members
        CROSS JOIN channels ON id = members.channel
        CROSS JOIN games ON games.channel = id AND number = game
        WHERE user = ? AND guild IS ? AND running
        """,
        *(user, guild),
    )
    return {channel: game for channel, body in rows if (game := read_game(body, channel))}


async def games_naming(database: Database, user: int) -> list[tuple[int, int]]:
    return await database.read("SELECT channel, game FROM members WHERE user = ?", user)


async def dice_rolled_by(database: Database, user: int) -> int:
    return int((await database.read("SELECT count(*) FROM rolls WHERE user = ?", user))[0][0])


async def erase_user(database: Database, user: int, stand_in: str) -> None:
    """Remove a user's id from everything but the games' seats, which the rules vacate first."""
    theirs = "(channel, game) IN (SELECT channel, game FROM members WHERE user = :user)"
    values = {"user": user, "name": mention(user), "stand_in": stand_in}
    async with database.transaction() as connection:
        # The rules cannot vacate a game that they cannot read.
        for channel, number, body in await connection.execute_fetchall(
            "SELECT channel, number, CAST(body AS BLOB) FROM games "
            "WHERE (channel, number) IN (SELECT channel, game FROM members WHERE user = ?)",
            (user,),
        ):
            if read_game(body, channel) is None:
                await connection.execute(
                    "UPDATE games SET body = replace(body, ?, 'null') "
                    "WHERE channel = ? AND number = ?",
                    (user, channel, number),
                )
        for statement in (
            f"UPDATE journal SET text = replace(text, :name, :stand_in) WHERE {theirs}",
            f"UPDATE snapshots SET told = replace(told, :name, :stand_in) WHERE {theirs}",
            "UPDATE channels SET unsent_request = NULL, unsent_reply = NULL "
            "WHERE instr(unsent_reply, :name)",
            "UPDATE rolls SET user = NULL WHERE user = :user",
            "DELETE FROM offers WHERE user = :user",
            "DELETE FROM members WHERE user = :user",
        ):
            await connection.execute(statement, values)
    await database.flush_log()


async def sweep(database: Database, present: Collection[int], now: int) -> None:
    """Note which servers have removed the bot, and delete whatever has outlived its time."""
    stored = await database.read("SELECT DISTINCT guild FROM channels WHERE guild IS NOT NULL")
    noted = await database.read("SELECT guild FROM departures")
    async with database.transaction() as connection:
        await connection.executemany(
            "DELETE FROM departures WHERE guild = ?", [row for row in noted if row[0] in present]
        )
        await connection.executemany(
            "INSERT OR IGNORE INTO departures VALUES (?, ?)",
            [(guild, now) for (guild,) in stored if guild not in present],
        )
        for statement, days in (
            (
                "DELETE FROM channels WHERE guild IN (SELECT guild FROM departures WHERE at <= ?)",
                REMOVAL_GRACE_DAYS,
            ),
            ("DELETE FROM departures WHERE at <= ?", REMOVAL_GRACE_DAYS),
            ("DELETE FROM offers WHERE at <= ?", OFFER_DAYS),
            ("DELETE FROM handled WHERE at <= ?", 1),
        ):
            await connection.execute(statement, (now - days * DAY,))
