"""SQLite's errors, in words that name the cause."""

import contextlib
import errno
import os
import sqlite3

from hannan.live.errors import ForeignFileError, UnavailableError

# The file, its write-ahead log and that log's index, and one for a second connection.
_DESCRIPTORS = 4


class BusyError(sqlite3.OperationalError):
    """Something other than SQLite's own lock must be waited for."""

    sqlite_errorcode = sqlite3.SQLITE_BUSY


class DamageError(sqlite3.DatabaseError):
    """Contents that SQLite can read, but that Hannan cannot have written."""


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def explained(name: str, error: Exception, timeout: float) -> UnavailableError:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    if code == sqlite3.SQLITE_READONLY_ROLLBACK:
        why = "it has another program's unfinished transaction, so is not a Decider's"
        return ForeignFileError(f"cannot use {name}: {why}")
    if code & 0xFF == sqlite3.SQLITE_CANTOPEN and _out_of_descriptors():
        why = "this process has reached its limit on open files; raise that with ulimit -n"
        return UnavailableError(f"cannot use {name}: {why}")
    why = {
        sqlite3.SQLITE_BUSY: f"another worker has kept it locked for {timeout:g} s",
        sqlite3.SQLITE_NOTADB: "it is damaged, or not a Decider's file",
        sqlite3.SQLITE_CORRUPT: f"it is damaged ({error})",
        sqlite3.SQLITE_FULL: "the disk is full; all that was acknowledged is kept",
        sqlite3.SQLITE_IOERR: f"{error}; is the disk full?",
        sqlite3.SQLITE_CANTOPEN: f"{error}; check that it and its folder can be written",
    }.get(code & 0xFF, str(error))
    return UnavailableError(f"cannot use {name}: {why}")


def _out_of_descriptors() -> bool:
    """SQLite does not pass on why it could not open a file."""
    with contextlib.ExitStack() as opened:
        try:
            for _ in range(_DESCRIPTORS):
                opened.callback(os.close, os.open(os.devnull, os.O_RDONLY))
        except OSError as error:
            return error.errno in (errno.EMFILE, errno.ENFILE)
    return False
