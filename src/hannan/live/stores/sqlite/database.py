"""One SQLite connection that is safe among threads, other processes, forks and signals."""

import contextlib
import json
import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, TypeVar

from hannan.core.errors import HannanError
from hannan.live.errors import UnavailableError
from hannan.live.stores.sqlite.guard import Guard
from hannan.live.stores.sqlite.transaction import Transaction

_Result = TypeVar("_Result")

# A writer takes the lock before it reads, so that what it read still holds when it commits.
_BEGIN = {True: "BEGIN IMMEDIATE", False: "BEGIN", None: ""}

# A checkpoint waits for the disk. At this size, well under 1% of calls are followed by one.
_LOG_BYTES = 8 << 20
_PRAGMAS = (
    "wal_autocheckpoint = 0",
    "temp_store = MEMORY",
    # A log that starts over is cut to this size, so a larger one is due for a checkpoint.
    f"journal_size_limit = {_LOG_BYTES}",
    # On macOS a plain fsync does not reach the disk.
    "checkpoint_fullfsync = ON",
)


class Database:
    """A file, or memory for a `path` of None. It connects when first used, and after each fork."""

    def __init__(
        self, path: Path | None, mode: Literal["ro", "rw", "rwc"], *, fsync: bool, timeout: float
    ) -> None:
        self.address = path
        self.name = "the Decider in memory" if path is None else str(path)
        self._mode, self._fsync, self._timeout = mode, fsync, timeout
        self.lock = threading.RLock()
        self._cursor: Transaction | None = None
        self._guard: Guard | None = None
        self._blocker: sqlite3.Connection | None = None
        self._process = os.getpid()
        self._guarded = False
        self._stuck_at = 0
        self._closed = False
        with _registry_lock:
            _registry.add(self)

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool | None) -> _Result:
        """`work(cursor, *args)` as one transaction, started again for as long as the file is busy.

        With `writing` None there is no transaction. SQLite's own waiting is not used: it sleeps
        for up to 100 ms at a time, during which busy workers overtake it, it is deaf to Ctrl-C,
        and it skips some kinds of lock.
        """
        since = None
        while True:
            try:
                with self.lock:
                    return self._attempt(work, args, writing)
            except sqlite3.DatabaseError as error:
                code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
                since = since or time.monotonic()
                waited = time.monotonic() - since
                if code != sqlite3.SQLITE_BUSY or waited >= self._timeout:
                    raise UnavailableError(
                        f"cannot use {self.name}: {self._why(code, error)}"
                    ) from error
            except (UnicodeDecodeError, json.JSONDecodeError) as error:
                # The first comes from sqlite3, when its message quotes a damaged schema.
                raise UnavailableError(f"cannot use {self.name}: it is damaged") from error
            time.sleep(min(1e-4 + waited / 50, 0.01))

    def run_statement(self, work: Callable[..., _Result], *args: Any) -> _Result | None:
        """`work(cursor, *args)`, whose one write is its own transaction; None if it fails."""
        with self.lock:
            if self._cursor is None:
                return None
            cursor = self.ready()
            if guard := self._guard:
                guard.check_file()
            try:
                result = work(cursor, *args)
            except (sqlite3.DatabaseError, ValueError):
                return None
            if guard and (size := guard.log_size()) > _LOG_BYTES:
                self._checkpoint(cursor, size)
            return result

    def guard(self) -> None:
        """Start to watch over the file, now that it is known to be a Decider's."""
        self._guarded = self.address is not None
        self.run(self._start_guard, writing=False)

    def close(self) -> None:
        with self.lock:
            self._closed = True
            self._disconnect()

    def _attempt(
        self, work: Callable[..., _Result], args: tuple[Any, ...], writing: bool | None
    ) -> _Result:
        cursor = self.ready()
        cursor.writing = writing is True
        try:
            # This rolls back after any error, in C, where no signal can interrupt it.
            with cursor.connection:
                cursor.execute(_BEGIN[writing])
                if guard := self._guard:
                    guard.check_file()
                result = work(cursor, *args)
                if writing is not None:
                    cursor.execute("COMMIT")  # prepared once, unlike the connection's own
        except BaseException:
            cursor.forget_offers()
            raise
        if writing and guard and (size := guard.log_size()) > _LOG_BYTES:
            self._checkpoint(cursor, size)
        return result

    def ready(self) -> Transaction:
        """The cursor, for a caller that holds the `lock`."""
        if self._closed:
            raise UnavailableError("this Decider is closed")
        if self._cursor is None:
            self._cursor = self._connect()
        elif self._process != os.getpid():
            raise HannanError(
                "a Decider in memory cannot be shared with a forked process; give it a path"
                if self.address is None
                else "this process was forked outside os.fork(); open the Decider after the fork"
            )
        elif self._cursor.connection.in_transaction:
            raise HannanError("a Decider cannot be called by a signal handler that interrupted it")
        return self._cursor

    def _start_guard(self, cursor: Transaction) -> None:
        if self.address and self._guarded and not self._guard:
            cursor.only_row("PRAGMA user_version")  # a read opens the write-ahead log
            self._guard = Guard(self.address)

    def _open(self) -> sqlite3.Connection:
        target = f"{self.address.as_uri()}?mode={self._mode}" if self.address else ":memory:"
        return sqlite3.connect(
            target, timeout=0, isolation_level=None, check_same_thread=False, uri=True
        )

    def _connect(self) -> Transaction:
        cursor = self._open().cursor(Transaction)
        syncing = (
            ("synchronous = FULL", "fullfsync = ON") if self._fsync else ("synchronous = NORMAL",)
        )
        try:
            for pragma in (*syncing, *_PRAGMAS):
                cursor.execute(f"PRAGMA {pragma}").fetchall()
            self._start_guard(cursor)
        except BaseException:
            cursor.connection.close()
            raise
        self._process = os.getpid()
        # A file that vanishes before the next fork must not come back empty.
        self._mode = "ro" if self._mode == "ro" else "rw"
        return cursor

    def _disconnect(self) -> None:
        """Close, unless the connection is a parent's, or a signal has interrupted its use."""
        cursor, guard, blocker = self._cursor, self._guard, self._blocker
        if cursor and self._process == os.getpid() and not cursor.connection.in_transaction:
            self._cursor = self._guard = self._blocker = None
            if guard:
                guard.release()
            if blocker:
                blocker.close()
            cursor.close()
            cursor.connection.close()

    def _checkpoint(self, cursor: Transaction, size: int) -> None:
        """Move the write-ahead log into the file, while a second connection holds writers off.

        SQLite's own checkpoints let them in. Under steady load the log then never starts over,
        and before version 3.51.3 a log that starts over at the wrong moment corrupts the file.
        """
        if self._stuck_at <= size < self._stuck_at + _LOG_BYTES // 8:
            return
        with contextlib.suppress(sqlite3.OperationalError):  # the commit stands regardless
            blocker = self._blocker = self._blocker or self._open()
            with blocker:
                blocker.execute("BEGIN IMMEDIATE")
                cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
                _, frames, moved = cursor.fetchall()[0]
            # A reader can hold the log back, and trying after every commit would not help.
            self._stuck_at = size if moved != frames else 0

    def _why(self, code: int, error: sqlite3.Error) -> str:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY_ROLLBACK:
            return "it has another program's unfinished transaction, so is not a Decider's"
        return {
            sqlite3.SQLITE_BUSY: f"another process has kept it locked for {self._timeout:g} s",
            sqlite3.SQLITE_NOTADB: "it is damaged, or not a Decider's file",
            sqlite3.SQLITE_CORRUPT: f"it is damaged ({error})",
            sqlite3.SQLITE_FULL: "the disk is full; all that was acknowledged is kept",
            sqlite3.SQLITE_IOERR: f"{error}; is the disk full?",
            sqlite3.SQLITE_CANTOPEN: f"{error}; check that it and its folder can be written",
        }.get(code, str(error))


_registry: weakref.WeakSet[Database] = weakref.WeakSet()
_registry_lock = threading.RLock()
_held_for_fork = contextlib.ExitStack()


def _before_fork() -> None:
    """SQLite forbids using or even closing an inherited connection, so none may be inherited."""
    _registry_lock.acquire()
    for database in list(_registry):
        _held_for_fork.enter_context(database.lock)
        if database.address is not None:
            database._disconnect()


def _after_fork() -> None:
    _held_for_fork.close()
    _registry_lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork
    )
