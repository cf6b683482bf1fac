"""The connections, and transactions on them."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from data.schema import prepare

# Well inside the three seconds in which Discord wants an answer.
_BUSY_SECONDS = 1.0

# At DEBUG it logs each statement's values, which include dice keys and sealed bids.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class StorageFailure(Exception):
    """The database refused a read or a write, and nothing was changed."""


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageFailure(str(error)) from error


class Database:
    """One connection writes, a transaction at a time, and another reads what is committed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()

    async def open(self) -> None:
        await asyncio.to_thread(prepare, self.path)
        self._reader = await self._connect()
        self._writer = await self._connect()

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, isolation_level=None, timeout=_BUSY_SECONDS)
        self._connections.append(connection)
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        return connection

    async def close(self) -> None:
        async with self._writing:
            while self._connections:
                await self._connections.pop().close()

    async def read(self, query: str, *values: object) -> list[Any]:
        with _explained():
            return list(await self._reader.execute_fetchall(query, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """All or nothing, and synced to disk before it returns."""
        async with self._writing:
            with _explained():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def write(self, statement: str, *values: object) -> list[Any]:
        async with self.transaction() as connection:
            return list(await connection.execute_fetchall(statement, values))

    async def flush_log(self) -> None:
        """Empty the write-ahead log, which may still hold rows that have been deleted."""
        async with self._writing:
            with _explained():
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
