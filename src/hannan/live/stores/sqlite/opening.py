"""Creating, recognising or refusing a Decider's file. Only a migration reads the log."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from hannan.core.errors import HannanError
from hannan.live.errors import ForeignFileError, MissingError, UnavailableError
from hannan.live.model.settings import Setup
from hannan.live.stores.contents import Contents
from hannan.live.stores.protocol import stored_fields
from hannan.live.stores.sqlite import schema
from hannan.live.stores.sqlite.database import Database
from hannan.live.stores.sqlite.failures import DamageError
from hannan.live.stores.sqlite.transaction import Transaction

_PAGE_SIZE, _SMALLEST_PAGE = 4096, 512


def open_file(path: Path, new: Contents | None, *, fsync: bool, timeout: float) -> Database:
    """Open the Decider in a file, or if there is none create the `new` one."""
    if (size := _size(path)) is None:
        if new is None:
            raise MissingError(
                f"{path} does not exist, and creating it needs the names of its arms"
            )
    elif _has_unfinished_writes(path, size):
        # A connection that can write would fold those into the file, even if it is then refused.
        with contextlib.closing(Database(path, "ro", fsync=False, timeout=timeout)) as reader:
            reader.run(_version, path, writing=False)
    elif size % _SMALLEST_PAGE and path.is_file():  # SQLite would make up the rest of the last page
        raise UnavailableError(f"cannot use {path}: it is damaged, or not a Decider's file")
    database = Database(path, "rw" if new is None else "rwc", fsync=fsync, timeout=timeout)
    try:
        version = database.run(_version, path, writing=False)
        if not version and new is None:
            raise MissingError(f"cannot use {path}: it is empty, and filling it needs arms' names")
        database.run(Transaction.only_row, "PRAGMA journal_mode = WAL", writing=None)
        if version < schema.VERSION:
            database.run(_bring_up_to_date, path, new, writing=True)
        if 0 < version < schema.VERSION:
            # The old tables' pages would double the file, and may hold what was once pruned.
            with contextlib.suppress(UnavailableError):
                database.chore(_vacuum, writing=None)
        database.in_service = True
    except BaseException:
        database.close()
        raise
    return database


@contextlib.contextmanager
def left_unchanged(path: Path) -> Iterator[Path]:
    """For a reader: the file itself, or a temporary copy if opening would migrate it."""
    with tempfile.TemporaryDirectory() as folder:
        if size := _size(path := path.resolve()):
            # One that can write leaves no companion files behind.
            unfinished = _has_unfinished_writes(path, size)
            reader = Database(path, "ro" if unfinished else "rw", fsync=False, timeout=30.0)
            with contextlib.closing(reader):
                if 0 < reader.run(_version, path, writing=False) < schema.VERSION:
                    path = Path(folder, path.name)
                    reader.run(Transaction.execute, "VACUUM INTO ?", [str(path)], writing=None)
        yield path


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


def _vacuum(tx: Transaction) -> None:
    tx.executescript("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY")


def _version(tx: Transaction, path: Path) -> int:
    """That of a Decider's tables, or 0 for an empty database."""
    queries = ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
    application, version, tables = (int(tx.only_row(query)[0]) for query in queries)
    if not (application or version or tables):
        return 0
    if application != schema.APPLICATION_ID:
        raise ForeignFileError(f"cannot use {path}: it is a database, but not a Decider's")
    if version > schema.VERSION:
        raise UnavailableError(
            f"cannot use {path}: it has schema version {version}; upgrade Hannan"
        )
    if version == schema.VERSION:
        _check(tx)
    return max(version, 1)  # the first format left it at 0


def _check(tx: Transaction) -> None:
    schema.check_tables(tx)
    try:
        Setup.loads(tx.setup())
        tx.read_head()
        sum(stored_fields(tx.head))  # which fails unless all are numbers
        if (highest := tx.only_row("SELECT max(id) FROM decisions")[0] or 0) > tx.head.last_id:
            raise DamageError(f"decision {highest} was never issued")
    except (HannanError, ValueError, TypeError, KeyError) as error:
        raise DamageError(f"its settings or counters are unreadable: {error}") from None
    tx.model()


def _bring_up_to_date(tx: Transaction, path: Path, new: Contents | None) -> None:
    """Another process may have got there first."""
    if 0 < (version := _version(tx, path)) < schema.VERSION:
        from hannan.live.stores.sqlite.migrations import migrate

        migrate(tx, version, path.stem)
    elif not version and new is not None:
        schema.create_tables(tx)
        tx.fill(new)
