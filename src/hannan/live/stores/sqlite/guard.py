"""Protecting an open file from what the rest of the machine may do to it."""

import contextlib
import os
import struct
import threading
import time
import weakref
from collections import Counter
from pathlib import Path

from hannan.live.errors import UnavailableError

try:
    import fcntl
except ImportError:  # Windows, whose locks and open files need no such care
    fcntl = None  # type: ignore[assignment]

_Identity = tuple[int, int]

# The start and length of the bytes that SQLite locks to say "I have this open".
_IN_USE = {"": (0x40000002, 510), "-shm": (128, 1)}

_pins = Counter[_Identity]()
_pins_lock = threading.RLock()


class Guard:
    """Watches over one connection to a file in write-ahead mode.

    POSIX drops all of a process's locks on a file when it closes any descriptor of it, as
    `shutil.copy` does. The next process to close the database would then take itself for the last,
    and delete the write-ahead log that this one is using. So on Linux the guard doubles SQLite's
    locks with ones that belong to SQLite's own descriptors, which no other close can drop.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file, self._log = os.fsencode(path), os.fsencode(f"{path}-wal")
        self._inodes = {name: self._stat(name).st_ino for name in (self._file, self._log)}
        self._next_look = 0.0
        pinned = {_identity(f"{path}{end}"): span for end, span in _IN_USE.items()}
        _pin(pinned, 1)
        self.release = weakref.finalize(self, _pin, pinned, -1)

    def check_file(self) -> None:
        """Refuse to go on if the file has been deleted, moved or replaced."""
        if self._stat(self._file).st_ino != self._inodes[self._file]:
            raise self._gone(self._file)

    def log_size(self) -> int:
        """The size of the write-ahead log, which must still be the one that was opened.

        It is 0 if that was asked within the last millisecond.
        """
        if (now := time.monotonic()) < self._next_look:
            return 0
        if (found := self._stat(self._log)).st_ino != self._inodes[self._log]:
            raise self._gone(self._log)
        self._next_look = now + 0.001
        return found.st_size

    def _stat(self, name: bytes) -> os.stat_result:
        try:
            return os.stat(name)  # noqa: PTH116, as Path would double the cost
        except OSError:
            raise self._gone(name) from None

    def _gone(self, name: bytes) -> UnavailableError:
        what = "it" if name == self._file else "its -wal file"
        return UnavailableError(
            f"cannot use {self._path}: {what} was deleted, moved or replaced while it was open; "
            "open the Decider again"
        )


def _identity(name: str | Path) -> _Identity:
    try:
        found = Path(name).stat()
    except OSError:
        return -1, -1
    return found.st_dev, found.st_ino


def _pin(spans: dict[_Identity, tuple[int, int]], change: int) -> None:
    """Count one more user of some files, or one fewer, and keep them locked while any is left."""
    if not hasattr(fcntl, "F_OFD_SETLK"):
        return
    with _pins_lock, contextlib.suppress(OSError):  # /proc may not be mounted
        for identity in spans:
            _pins[identity] += change
        for link in list(Path("/proc/self/fd").iterdir()):
            if (identity := _identity(link)) in spans:
                kind = fcntl.F_RDLCK if _pins[identity] else fcntl.F_UNLCK
                request = struct.pack("hhqqi4x", kind, os.SEEK_SET, *spans[identity], 0)
                with contextlib.suppress(OSError):  # another thread has just closed it
                    fcntl.fcntl(int(link.name), fcntl.F_OFD_SETLK, request)
        for identity in spans:
            if not _pins[identity]:
                del _pins[identity]
