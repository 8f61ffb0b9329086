"""Creating, recognising or refusing a Decider's file."""

import contextlib
import dataclasses
from pathlib import Path
from typing import Any, Literal

from hannan.core.errors import HannanError
from hannan.live.errors import MissingError, UnavailableError
from hannan.live.model.model import first_model, fits
from hannan.live.model.settings import Settings, check_agreement, new_settings
from hannan.live.stores.protocol import EXPIRED, PENDING
from hannan.live.stores.sqlite import schema
from hannan.live.stores.sqlite.database import Database
from hannan.live.stores.sqlite.memory import MemoryDatabase
from hannan.live.stores.sqlite.schema import DamageError
from hannan.live.stores.sqlite.transaction import Transaction

_PAGE_SIZE, _SMALLEST_PAGE = 4096, 512
_IMPOSSIBLE = f"""SELECT id FROM decisions WHERE NOT (
    id <= ? AND abs(time) < 1e11 AND probability > 0 AND probability <= 1
    AND status BETWEEN {PENDING} AND {EXPIRED} AND (reward IS NULL OR reward BETWEEN ? AND ?))"""


def open_database(
    path: Path | None,
    arms: list[str] | None,
    given: dict[str, Any],
    key: int | None,
    *,
    fsync: bool,
    timeout: float,
) -> Database:
    """Open a Decider that agrees with the `given` settings, or create one if there are `arms`."""
    checked = False
    size = None if path is None else _size(path)
    if path is None or size is None:
        if arms is None:
            where = "a new Decider" if path is None else f"{path} does not exist, and creating it"
            raise MissingError(f"{where} needs the names of its arms")
        new_settings(given, len(arms))  # settings that are refused must not leave a file behind
    elif _has_unfinished_writes(path, size):
        # A connection that can write would fold those into the file, even if it is then refused.
        with contextlib.closing(Database(path, "ro", fsync=False, timeout=timeout)) as reader:
            checked = reader.run(_recognise, reader.name, given, writing=False)
    elif size % _SMALLEST_PAGE and path.is_file():  # SQLite would make up the rest of the last page
        raise UnavailableError(f"cannot use {path}: it is damaged, or not a Decider's file")
    mode: Literal["rw", "rwc"] = "rw" if arms is None else "rwc"
    database = Database(path, mode, fsync=fsync, timeout=timeout) if path else MemoryDatabase()
    try:
        if checked or database.run(_recognise, database.name, given, writing=False):
            database.run(_use_write_ahead_log, writing=None)
        elif arms is None:
            raise MissingError(f"cannot use {path}: it is empty, and filling it needs arms' names")
        else:
            settings = new_settings(given, len(arms))
            database.run(_use_write_ahead_log, writing=None)
            if not database.run(_create, arms, settings, key, writing=True):
                database.run(_recognise, database.name, given, writing=False)
        database.guard()
    except BaseException:
        database.close()
        raise
    return database


def _size(path: Path) -> int | None:
    """Without opening the file: closing it again would drop this process's SQLite locks."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return None
    except OSError as error:
        raise HannanError(f"cannot use {path}: {error.strerror}") from error


def _has_unfinished_writes(path: Path, size: int) -> bool:
    # A journal beside a single page is from a creation that was cut short, and is ours to undo.
    journal = size > _PAGE_SIZE and Path(f"{path}-journal").exists()
    return journal or Path(f"{path}-wal").exists()


def _use_write_ahead_log(tx: Transaction) -> None:
    tx.execute("PRAGMA journal_mode = WAL").fetchall()


def _header(tx: Transaction) -> tuple[int, ...]:
    """The application's id, the version of its schema, and the number of tables and indexes."""
    queries = ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
    return tuple(tx.only_row(query)[0] for query in queries)


def _recognise(tx: Transaction, name: str, given: dict[str, Any]) -> bool:
    """True for a sound Decider with the `given` settings, False for an empty database."""
    application, version, tables = _header(tx)
    if not (application or version or tables):
        return False
    if application != schema.APPLICATION_ID:
        raise UnavailableError(f"cannot use {name}: it is a database, but not a Decider's")
    if version > schema.VERSION:
        raise UnavailableError(
            f"cannot use {name}: it has schema version {version}; upgrade Hannan"
        )
    if (verdict := tx.only_row("PRAGMA quick_check(1)")[0]) != "ok":
        raise DamageError(verdict.splitlines()[-1])
    schema.check_tables(tx, version)
    (settings, _), (_, last_id, _, _, model) = tx.settings(), tx.head()
    if not fits(settings, len(tx.arms()[0]), model):
        raise DamageError("the learner's state does not match its arms")
    if row := tx.execute(_IMPOSSIBLE, (last_id, *settings.feedback_range)).fetchone():
        raise DamageError(f"decision {row[0]} has an impossible value")
    check_agreement(name, settings, given)
    return True


def _create(tx: Transaction, arms: list[str], settings: Settings, key: int | None) -> bool:
    """False if another process got there first."""
    if any(_header(tx)):
        return False
    schema.create_tables(tx)
    method, ends, *rest, prior = dataclasses.astuple(settings)
    values = (method, *ends, *rest, key, prior)
    tx.execute("INSERT INTO settings VALUES (?,?,?,?,?,?,?,?,?)", values)
    tx.executemany("INSERT INTO arms (position, name) VALUES (?, ?)", enumerate(arms))
    tx.execute("INSERT INTO state VALUES (0, 0, 0, 0, 0, 0, 0, x'')")
    tx.head()
    tx.set_head(0, bytearray(first_model(settings, len(arms))))
    tx.revise()
    return True
