"""Creating, upgrading and copying the database file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib import resources
from pathlib import Path

# "PIPW", so that another program's database is never taken for ours.
APPLICATION_ID = 0x50495057
_OWNER_ONLY = 0o600


class DatabaseUnusable(Exception):
    """The file cannot be used. The text tells the operator why and what to do."""


def migrations() -> list[str]:
    """The scripts in order. A database's format version is how many it has had."""
    folder = resources.files("data") / "migrations"
    scripts = sorted((f for f in folder.iterdir() if f.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, and prove that it can be written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Closing any handle on an existing file would drop this process's SQLite locks.
        if not path.exists():
            path.touch(_OWNER_ONLY)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _upgrade(connection, path, migrations())
    except (OSError, sqlite3.Error) as error:
        raise DatabaseUnusable(
            f"The database {path} cannot be opened and written: {error}. Check the folder's "
            "permissions and free space, or point PIPWRIGHT_DATABASE elsewhere."
        ) from None


def _version(connection: sqlite3.Connection, path: Path, newest: int | None = None) -> int:
    owner, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if newest is not None and version > newest:
        raise DatabaseUnusable(
            f"The database {path} is from a newer version of Pipwright (format {version}; this one "
            f"reads up to {newest}). Upgrade Pipwright, or restore a backup. Nothing was changed."
        )
    if tables and owner != APPLICATION_ID:
        raise DatabaseUnusable(f"{path} is another program's database. Nothing was changed.")
    return int(version)


def _upgrade(connection: sqlite3.Connection, path: Path, scripts: list[str]) -> None:
    _version(connection, path, len(scripts))
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("BEGIN IMMEDIATE")
    # Read again under the lock, since another process may have just upgraded it.
    version = _version(connection, path, len(scripts))
    if 0 < version < len(scripts):
        _copy(path, path.with_name(f"{path.name}.format-{version}.bak"))
    for script in scripts[version:]:
        for statement in _statements(script):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(scripts)}")
    connection.execute("COMMIT")


def _statements(script: str) -> Iterator[str]:
    # executescript() would commit first, and a migration must be all or nothing.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def backup(source: Path, target: Path) -> None:
    """Copy a consistent snapshot, even while the bot is writing."""
    if not source.is_file():
        raise DatabaseUnusable(f"There is no database at {source}. Set PIPWRIGHT_DATABASE.")
    if target.exists():
        raise DatabaseUnusable(f"{target} already exists. Choose a new name for the backup.")
    try:
        _copy(source, target)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseUnusable(f"{source} could not be copied to {target}: {error}.") from None


def _copy(source: Path, target: Path) -> None:
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(_OWNER_ONLY)
        with (
            closing(sqlite3.connect(source)) as original,
            closing(sqlite3.connect(partial)) as copy,
        ):
            _version(original, source)
            original.backup(copy)
            # A backup is one file, with no write-ahead log to lose.
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the copy fails SQLite's integrity check")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
