import sqlite3
from contextlib import closing

import pytest

from data import schema
from data.database import Database


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def current(tmp_path):
    path = tmp_path / "new" / "games.db"
    schema.prepare(path)
    query(path, "INSERT INTO departures VALUES (1, 2)")
    return path


def add_migration(monkeypatch, script):
    existing = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*existing, script])
    return len(existing)


def test_a_backup_is_taken_before_a_migration(current, monkeypatch):
    version = add_migration(monkeypatch, "DELETE FROM departures;\n")
    schema.prepare(current)
    backup = current.with_name(f"games.db.format-{version}.bak")
    assert query(current, "PRAGMA user_version") == [(version + 1,)]
    assert query(backup, "PRAGMA user_version") == [(version,)]
    assert query(backup, "SELECT * FROM departures") == [(1, 2)]


def test_a_migration_that_fails_changes_nothing(current, monkeypatch):
    version = add_migration(monkeypatch, "DELETE FROM departures;\nDROP TABLE missing;\n")
    with pytest.raises(schema.DatabaseUnusable):
        schema.prepare(current)
    assert query(current, "PRAGMA user_version") == [(version,)]
    assert query(current, "SELECT * FROM departures") == [(1, 2)]


def test_other_files_are_left_alone(tmp_path):
    query(tmp_path / "other.db", "CREATE TABLE notes (text)")
    (tmp_path / "notes.txt").write_text("not a database, but long enough to have a header" * 9)
    for name in ("other.db", "notes.txt"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(schema.DatabaseUnusable):
            schema.prepare(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


async def test_commits_are_synced(current):
    database = Database(current)
    await database.open()
    try:
        assert await database.write("PRAGMA synchronous") == [(2,)]
    finally:
        await database.close()
