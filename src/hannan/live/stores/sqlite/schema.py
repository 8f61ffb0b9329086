"""The tables of a Decider's file. docs/formats/decider.md describes them."""

import sqlite3

from hannan.live.stores.sqlite.failures import DamageError

APPLICATION_ID = int.from_bytes(b"Hnnn")
VERSION = 3

_TABLES = (
    """head (
        revision INTEGER NOT NULL, last_id INTEGER NOT NULL, time REAL NOT NULL,
        clock REAL NOT NULL, oldest REAL NOT NULL, last_example INTEGER NOT NULL,
        steps INTEGER NOT NULL, saved_steps INTEGER NOT NULL, swept INTEGER NOT NULL)""",
    "setup (text TEXT NOT NULL)",
    "model (last_id INTEGER NOT NULL, crc INTEGER NOT NULL, data BLOB NOT NULL)",
    """arms (
        name TEXT NOT NULL UNIQUE, serial INTEGER PRIMARY KEY, first INTEGER NOT NULL,
        features TEXT, removed INTEGER, declared INTEGER NOT NULL)""",
    """offers (
        id INTEGER PRIMARY KEY AUTOINCREMENT, digest BLOB NOT NULL UNIQUE, arms TEXT NOT NULL)""",
    """decisions (
        id INTEGER PRIMARY KEY, number INTEGER NOT NULL, time REAL NOT NULL, clock REAL NOT NULL,
        offer INTEGER NOT NULL, arm TEXT NOT NULL, probability REAL NOT NULL,
        status INTEGER NOT NULL, reward REAL, chances BLOB, slate INTEGER)""",
    # Apart from the decisions, whose rows grow and so move: a move can leave a stray copy behind.
    "details (id INTEGER PRIMARY KEY, context TEXT, key TEXT)",
    """settlements (
        step INTEGER PRIMARY KEY, id INTEGER NOT NULL, status_before INTEGER NOT NULL,
        reward_before REAL, reward REAL, clock REAL NOT NULL, added INTEGER NOT NULL)""",
    """keys (
        digest BLOB, rank INTEGER, id INTEGER NOT NULL, arm TEXT NOT NULL,
        probability REAL NOT NULL, current INTEGER NOT NULL, PRIMARY KEY (digest, rank))
        WITHOUT ROWID""",
    """events (
        id INTEGER, digest BLOB, amount REAL NOT NULL, PRIMARY KEY (id, digest)) WITHOUT ROWID""",
    """examples (
        place INTEGER PRIMARY KEY, id INTEGER NOT NULL, number INTEGER NOT NULL,
        arm TEXT NOT NULL, first INTEGER NOT NULL, reward REAL, before REAL, weight REAL NOT NULL,
        features TEXT, context TEXT)""",
    """method_blobs (
        name TEXT PRIMARY KEY, edition INTEGER NOT NULL, crc INTEGER NOT NULL,
        data BLOB NOT NULL)""",
)


def create_tables(cursor: sqlite3.Cursor) -> None:
    cursor.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    cursor.execute(f"PRAGMA user_version = {VERSION}")
    for table in _TABLES:
        cursor.execute(f"CREATE TABLE {table}")


def check_tables(cursor: sqlite3.Cursor) -> None:
    """Users may add tables and indexes of their own."""
    found = cursor.execute("SELECT sql FROM sqlite_master WHERE type = 'table'")
    words = [statement.split() for (statement,) in found]
    if not all(f"CREATE TABLE {table}".split() in words for table in _TABLES):
        raise DamageError("a table is missing or altered")
