"""One SQLite connection that is safe among threads, other processes, forks and signals."""

import contextlib
import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

from hannan.core.errors import HannanError, warn
from hannan.core.jit.hurry import CompileFirst, thread
from hannan.live.errors import UnavailableError
from hannan.live.stores.protocol import Store
from hannan.live.stores.sqlite import write_ahead_log
from hannan.live.stores.sqlite.failures import BusyError, explained, is_busy
from hannan.live.stores.sqlite.guard import Guard
from hannan.live.stores.sqlite.transaction import Transaction

_Result = TypeVar("_Result")

# A writer takes the lock before it reads, so that what it read still holds when it commits.
_BEGIN = {True: "BEGIN IMMEDIATE", False: "BEGIN", None: ""}

# A checkpoint waits for the disk. At this size, well under 1% of calls are followed by one.
_LOG_BYTES = 8 << 20
_PRAGMAS = (
    # A commit does not wait for the disk. `run` does, once the lock is free for other workers.
    "synchronous = NORMAL",
    "wal_autocheckpoint = 0",
    "temp_store = MEMORY",
    "secure_delete = ON",
    # On macOS a plain fsync does not reach the disk.
    "checkpoint_fullfsync = ON",
)
# The most seconds for which a chore, a check and a scrub wait for other processes.
_CHORE_WAIT, _CHECK_WAIT, _SCRUB_WAIT = 0.5, 2.0, 5.0
_UNUSED_OFFERS = "SELECT id FROM offers EXCEPT SELECT offer FROM decisions"


class Database(Store):
    """The store in a file. It connects when first used, and again after each fork.

    Attributes:
        in_service: Set once the file is known to be a Decider's, in today's format. It is then
            guarded, and its transactions have a head.
    """

    def __init__(
        self, path: Path, mode: Literal["ro", "rw", "rwc"], *, fsync: bool, timeout: float
    ) -> None:
        self.address, self.name, self._log = path, str(path), f"{path}-wal"
        self._mode, self._fsync = mode, fsync
        self._timeout = min(timeout, threading.TIMEOUT_MAX)
        self.lock = threading.RLock()
        self._cursor: Transaction | None = None
        self._guard: Guard | None = None
        self._blocker: sqlite3.Connection | None = None
        self._process = os.getpid()
        self._stuck_at = 0
        self.in_service = self._closed = False
        # Whether each thread in `one_sync` has written. After a fork, their numbers are reused.
        self._unsynced: dict[threading.Thread, bool] = {}
        with _registry_lock:
            _registry.add(self)

    def run(self, work: Callable[..., _Result], *args: Any, writing: bool | None) -> _Result:
        """With `writing` None there is no transaction."""
        result = self._retry(self._timeout, work, args, writing)
        # Also if nothing changed: a repeat vouches for a write that another may not have synced.
        if writing and self._fsync:
            if threading.current_thread() in self._unsynced:
                self._unsynced[threading.current_thread()] = True
            else:
                self._sync()
        return result

    def chore(self, work: Callable[[Any], _Result], writing: bool | None = True) -> _Result:
        return self._retry(min(self._timeout, _CHORE_WAIT), work, (), writing)

    @contextlib.contextmanager
    def one_sync(self) -> Iterator[None]:
        self._unsynced.setdefault(threading.current_thread(), False)
        try:
            yield
        finally:
            if self._unsynced.pop(threading.current_thread(), False):
                self._sync()

    def check(self) -> None:
        self._retry(min(self._timeout, _CHECK_WAIT), _write_a_page, (), True)

    def unused_offers(self) -> tuple[int, Sequence[Any]]:
        def search(tx: Transaction) -> tuple[int, Sequence[Any]]:
            tx.read_head()
            return tx.head.last_id, tx.execute(_UNUSED_OFFERS).fetchall()

        # It reads the whole log, for which this process's other threads must not wait.
        reader = Database(self.address, "rw", fsync=False, timeout=self._timeout)
        with contextlib.closing(reader):
            return reader.run(search, writing=False)

    def scrub(self) -> None:
        """The write-ahead log holds old pages until it has started over, and been cut short."""
        before = write_ahead_log.header(self._log)

        def cut(cursor: Transaction) -> None:
            with self._moving_log(cursor) as (frames, moved):
                if write_ahead_log.header(self._log) != before:
                    return write_ahead_log.cut(self._log, frames)
            if moved == frames:
                _write_a_page(cursor)
            raise BusyError

        try:
            self._retry(_SCRUB_WAIT, cut, (), None)
        except UnavailableError as error:
            message = f"{self._log} may still hold what was deleted, so repeat the call: {error}"
            warn(message)

    def delete(self) -> None:
        self.run(Transaction.setup, writing=False)  # the path may name another file by now
        self.close()
        try:
            # The file goes last, so that a successor never meets these companions.
            for end in ("-wal", "-shm", ""):
                Path(self.name + end).unlink(missing_ok=True)
        except OSError as error:
            raise UnavailableError(f"cannot delete {self.name}: {error.strerror}") from error

    def close(self) -> None:
        with self.lock:
            self._closed = True
            self._disconnect()

    def _sync(self) -> None:
        try:
            write_ahead_log.sync(self._log)
        except OSError as error:
            raise UnavailableError(f"cannot sync {self.name}: {error.strerror}") from error

    def _retry(
        self,
        timeout: float,
        work: Callable[..., _Result],
        args: tuple[Any, ...],
        writing: bool | None,
    ) -> _Result:
        """Start again for as long as the file is busy.

        SQLite's own waiting is not used: it sleeps for up to 100 ms at a time, during which busy
        workers overtake it, it is deaf to Ctrl-C, and it skips some kinds of lock.
        """
        since, waited = time.monotonic(), 0.0
        while True:
            try:
                return self._attempt(timeout - waited, work, args, writing)
            except CompileFirst as wish:
                wish.compile()
                since = time.monotonic() - waited
            # The second comes from sqlite3, when its message quotes a damaged schema.
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                waited = time.monotonic() - since
                if not is_busy(error) or waited >= timeout:
                    raise explained(self.name, error, timeout) from error
                time.sleep(min(1e-4 + waited / 50, 0.01))

    def _attempt(
        self, wait: float, work: Callable[..., _Result], args: tuple[Any, ...], writing: bool | None
    ) -> _Result:
        try:
            if not self.lock.acquire(timeout=max(wait, _CHORE_WAIT)):
                raise BusyError
            cursor, guard = self._ready(), None
            # This rolls back after any error, in C, where no signal can interrupt it.
            with cursor.connection:
                thread.hurried = bool(writing)
                cursor.execute(_BEGIN[writing])
                if self.in_service:
                    cursor.read_head()  # which opens the write-ahead log for the guard
                    guard = self._guard = self._guard or Guard(self.address)
                    guard.check_file()
                result = work(cursor, *args)
                if writing and guard:
                    cursor.write_head()
                if writing is not None:
                    cursor.execute("COMMIT")  # prepared once, unlike the connection's own
            cursor.head.tentative = False
            if writing and guard and (size := guard.log_size()) > _LOG_BYTES:
                self._checkpoint(cursor, size)
            return result
        finally:
            thread.hurried = False
            try:  # noqa: SIM105, as a signal could come between the steps of `suppress`
                self.lock.release()
            except RuntimeError:  # it was never acquired
                pass

    def _ready(self) -> Transaction:
        if self._closed:
            raise UnavailableError("this Decider is closed")
        if self._cursor is None:
            self._cursor = self._connect()
        elif self._process != os.getpid():
            raise HannanError(
                "this process was forked outside os.fork(); open the Decider after the fork"
            )
        elif self._cursor.connection.in_transaction:
            raise HannanError("a Decider cannot be called by a signal handler that interrupted it")
        return self._cursor

    def _open(self) -> sqlite3.Connection:
        target = f"{self.address.as_uri()}?mode={self._mode}"
        return sqlite3.connect(
            target, timeout=0, isolation_level=None, check_same_thread=False, uri=True
        )

    def _connect(self) -> Transaction:
        cursor = self._open().cursor(Transaction)
        try:
            # A log that starts over is cut to this size, so a larger one is due for a checkpoint.
            for pragma in (*_PRAGMAS, f"journal_size_limit = {_LOG_BYTES}"):
                cursor.execute(f"PRAGMA {pragma}").fetchall()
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
        if self._stuck_at <= size < self._stuck_at + _LOG_BYTES // 8:
            return
        with contextlib.suppress(sqlite3.OperationalError, OSError):  # the commit stands regardless
            write_ahead_log.sync(self._log)  # or the checkpoint would, while writers wait
            with self._moving_log(cursor) as (frames, moved):
                # A reader can hold the log back, and trying after every commit would not help.
                self._stuck_at = size if moved != frames else 0

    @contextlib.contextmanager
    def _moving_log(self, cursor: Transaction) -> Iterator[tuple[int, int]]:
        """Move the write-ahead log into the file, while a second connection holds writers off.

        SQLite's own checkpoints let them in. Under steady load the log then never starts over,
        and before version 3.51.3 a log that starts over at the wrong moment corrupts the file.
        This gives the number of frames in the log, and how many of those have been moved.
        """
        blocker = self._blocker = self._blocker or self._open()
        with blocker:
            blocker.execute("BEGIN IMMEDIATE")
            busy, frames, moved = cursor.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()[0]
            if busy:
                raise BusyError
            yield frames, moved


def _write_a_page(cursor: Transaction) -> None:
    """An update that changed nothing would write nothing."""
    cursor.execute(f"PRAGMA user_version = {cursor.only_row('PRAGMA user_version')[0]}")


_registry: weakref.WeakSet[Database] = weakref.WeakSet()
_registry_lock = threading.RLock()
_held_for_fork = contextlib.ExitStack()


def _before_fork() -> None:
    """SQLite forbids using or even closing an inherited connection, so none may be inherited."""
    _registry_lock.acquire()
    for database in list(_registry):
        _held_for_fork.enter_context(database.lock)
        database._disconnect()


def _after_fork() -> None:
    _held_for_fork.close()
    _registry_lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork
    )
