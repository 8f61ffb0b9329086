"""What Hannan does to the `-wal` file itself. SQLite keeps no lock on it, so it may be opened."""

import os
import sys
from pathlib import Path

# Sizes from SQLite's file format. The header has the page size, and salts that a new start renews.
_HEADER, _FRAME_HEADER, _PAGE_SIZE = 32, 24, slice(8, 12)

if sys.platform == "darwin":
    import fcntl

    def _flush(descriptor: int) -> None:
        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)  # there a plain fsync does not reach the disk

else:
    _flush = getattr(os, "fdatasync", os.fsync)


def sync(log: str) -> None:
    """One sync covers every commit before it, so workers that wait together share one."""
    try:
        descriptor = os.open(log, os.O_RDWR)
    except FileNotFoundError:  # the last connection has closed, which synced the file itself
        return
    try:
        _flush(descriptor)
    finally:
        os.close(descriptor)


def header(log: str) -> bytes:
    try:
        with Path(log).open("rb") as file:
            return file.read(_HEADER)
    except FileNotFoundError:
        return b""


def cut(log: str, frames: int) -> None:
    """Drop what follows the frames in use. The caller must hold writers off."""
    if start := header(log):
        os.truncate(log, _HEADER + frames * (_FRAME_HEADER + int.from_bytes(start[_PAGE_SIZE])))
        sync(log)
