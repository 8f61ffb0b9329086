"""The tables of a Decider's file. docs/formats.md describes them."""

import contextlib
import functools
import sqlite3

APPLICATION_ID = int.from_bytes(b"Hnnn")
VERSION = 2

_FIRST_TABLES = (
    """settings (
        method TEXT NOT NULL, low REAL NOT NULL, high REAL NOT NULL, discount REAL NOT NULL,
        uniform_share REAL NOT NULL, expire_after REAL NOT NULL, expired_reward REAL,
        random_key INTEGER)""",
    "arms (name TEXT PRIMARY KEY, position INTEGER)",
    "offers (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, arms TEXT NOT NULL)",
    """decisions (
        id INTEGER PRIMARY KEY, time REAL NOT NULL, clock REAL NOT NULL, offer INTEGER NOT NULL,
        arm TEXT NOT NULL, probability REAL NOT NULL, status INTEGER NOT NULL, reward REAL)""",
    """state (
        revision INTEGER NOT NULL, last_id INTEGER NOT NULL, time REAL NOT NULL,
        clock REAL NOT NULL, swept INTEGER NOT NULL, due REAL NOT NULL,
        checksum INTEGER NOT NULL, records BLOB NOT NULL)""",
)
# None of these rewrites the log, so an upgrade takes a moment however long that is.
_UPGRADE = (
    "ALTER TABLE settings ADD COLUMN prior TEXT NOT NULL DEFAULT 'flat'",
    "ALTER TABLE decisions ADD COLUMN chances BLOB",
    "ALTER TABLE decisions ADD COLUMN context TEXT",
    "ALTER TABLE decisions ADD COLUMN key TEXT",
    "ALTER TABLE decisions ADD COLUMN slate INTEGER",
    # The new name stops a worker of version 1 that still has the file open.
    "ALTER TABLE state RENAME COLUMN checksum TO crc",
    """CREATE TABLE keys (
        key TEXT PRIMARY KEY, id INTEGER NOT NULL, arm TEXT NOT NULL, probability REAL NOT NULL)
        WITHOUT ROWID""",
    """CREATE TABLE lessons (
        number INTEGER PRIMARY KEY, ticket INTEGER NOT NULL, arm TEXT NOT NULL,
        reward REAL NOT NULL, weight REAL NOT NULL, context TEXT NOT NULL)""",
    """CREATE TABLE blobs (
        name TEXT PRIMARY KEY, edition INTEGER NOT NULL, crc INTEGER NOT NULL,
        data BLOB NOT NULL)""",
    "PRAGMA user_version = 2",
)


class DamageError(sqlite3.DatabaseError):
    """Contents that SQLite can read, but that Hannan cannot have written."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def create_tables(cursor: sqlite3.Cursor, version: int = VERSION) -> None:
    cursor.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for table in _FIRST_TABLES:
        cursor.execute(f"CREATE TABLE {table}")
    if version > 1:
        upgrade(cursor)


def upgrade(cursor: sqlite3.Cursor) -> None:
    """From version 1 to version 2."""
    for statement in _UPGRADE:
        cursor.execute(statement)


def check_tables(cursor: sqlite3.Cursor, version: int) -> None:
    """Users may add tables and indexes of their own."""
    for table, columns in _expected_columns(version).items():
        if _columns(cursor, table) != columns:
            raise DamageError("a table is missing or altered")


@functools.cache
def _expected_columns(version: int) -> dict[str, list[object]]:
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        create_tables(cursor := connection.cursor(), version)
        tables = cursor.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: _columns(cursor, table) for (table,) in tables}


def _columns(cursor: sqlite3.Cursor, table: str) -> list[object]:
    return cursor.execute(f"PRAGMA table_info({table})").fetchall()
