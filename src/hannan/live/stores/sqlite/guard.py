"""Protecting an open file from what the rest of the machine may do to it."""

import contextlib
import os
import struct
import threading
import time
import weakref
from collections.abc import Iterator
from pathlib import Path

from hannan.core.errors import HannanError
from hannan.live.errors import MissingError, UnavailableError

try:
    import fcntl
except ImportError:  # Windows, whose locks and open files need no such care
    fcntl = None  # type: ignore[assignment]

_Identity = tuple[int, int]

# The start and length of the bytes that SQLite locks to say "I have this open".
_IN_USE = {"": (0x40000002, 510), "-shm": (128, 1)}

# For each locked file, how many guards need that, and the descriptor that holds the lock.
_pins: dict[_Identity, tuple[int, int]] = {}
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

    def _gone(self, name: bytes) -> HannanError:
        what = "it" if name == self._file else "its -wal file"
        return (MissingError if name == self._file else UnavailableError)(
            f"cannot use {self._path}: {what} was deleted, moved or replaced while it was open; "
            "open the Decider again"
        )


def _identity(file: str | int) -> _Identity:
    try:
        found = os.stat(file)  # noqa: PTH116, as it may be a descriptor
    except OSError:
        return -1, -1
    return found.st_dev, found.st_ino


def _pin(spans: dict[_Identity, tuple[int, int]], change: int) -> None:
    """Count one more user of some files, or one fewer, and keep them locked while any is left."""
    if not hasattr(fcntl, "F_OFD_SETLK"):
        return
    with _pins_lock:
        for identity, span in spans.items():
            users, descriptor = _pins.pop(identity, (0, -1))
            with contextlib.suppress(OSError, StopIteration):  # /proc may not be mounted
                if change > 0 and (descriptor < 0 or _identity(descriptor) != identity):
                    descriptor = next(one for one in _descriptors() if _identity(one) == identity)
                if descriptor >= 0 and _identity(descriptor) == identity:
                    kind = fcntl.F_RDLCK if users + change else fcntl.F_UNLCK
                    request = struct.pack("hhqqi4x", kind, os.SEEK_SET, *span, 0)
                    fcntl.fcntl(descriptor, fcntl.F_OFD_SETLK, request)
            if users + change:
                _pins[identity] = users + change, descriptor


def _descriptors() -> Iterator[int]:
    """The likeliest first: a new file gets the lowest free one, so the newest lie just below."""
    os.close(free := os.open(os.devnull, os.O_RDONLY))
    yield from reversed(range(free))
    yield from (int(link.name) for link in Path("/proc/self/fd").iterdir())
