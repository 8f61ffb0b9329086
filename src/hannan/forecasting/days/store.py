"""The file that `state=` names. docs/forecasting/daily.md describes it."""

import collections
import contextlib
import io
import json
import os
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from filelock import FileLock
from numpy.typing import NDArray

from hannan.core.errors import HannanError
from hannan.core.files import PathLike

FORMAT_VERSION = 1
Arrays = dict[str, NDArray[Any]]

_APPLICATION_ID = int.from_bytes(b"HnSt")
# SQLite limits a value to 1 GB, and a day should read few outcomes that it does not need.
_PIECE_BYTES, _BATCH_ROWS = 1 << 26, 20_000
_KEYS = ["series", "time"]
_DAMAGE = sqlite3.DatabaseError, zipfile.BadZipFile, zlib.error, KeyError, ValueError
_BEGIN_WRITING = f"""
    PRAGMA page_size = 16384; PRAGMA secure_delete = OFF; BEGIN;
    PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE IF NOT EXISTS archive (piece BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS outcomes (first NOT NULL, last NOT NULL, batch BLOB NOT NULL);
    CREATE INDEX IF NOT EXISTS spans ON outcomes (last, first);
    DELETE FROM archive;
"""


class Store:
    """The `header`, and the `arrays` by group and name. Both are empty before the first day."""

    def __init__(self, path: PathLike) -> None:
        if not isinstance(path, str | os.PathLike):
            raise HannanError(f"state must be the path of a file, not {path!r}")
        self.path, self._file = path, Path(path).resolve()
        if self._file.is_dir() or not self._file.parent.is_dir():
            raise HannanError(f"cannot write {path}: it is a folder, or its folder does not exist")
        self.header: dict[str, Any] = {}
        self.arrays: dict[str, Arrays] = collections.defaultdict(dict)

    def locked(self) -> Any:
        """Wait until no other run, in any process, has this state."""
        try:
            return FileLock(f"{self._file}.lock").acquire()
        except OSError as error:
            raise HannanError(f"cannot lock {self.path}: {error.strerror or error}") from error

    def load(self) -> None:
        if not self._file.exists():
            return
        with self._opened("load") as database:
            # The first read rolls back a run that crashed, which may leave the file empty.
            [(owner,)] = database.execute("PRAGMA application_id")
            if not self._file.stat().st_size:
                return
            if owner != _APPLICATION_ID:
                raise ValueError(owner)
            if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
                raise HannanError(
                    f"cannot load {self.path}: its format is {version}; upgrade Hannan"
                )
            pieces = database.execute("SELECT piece FROM archive ORDER BY rowid")
            with np.lib.npyio.NpzFile(io.BytesIO(b"".join(each for (each,) in pieces))) as archive:
                self.header = json.loads(archive["header"].tobytes())
                for key in archive.files[1:]:
                    group, name = key.split("/")
                    self.arrays[group][name] = archive[key]

    def outcomes(self, times: NDArray[Any]) -> pl.DataFrame:
        """The `series`, `time` and what was `learnt`, in the batches that span any of `times`."""
        query = "SELECT rowid, first, last FROM outcomes WHERE last >= ?"
        with self._opened("load") as database:
            spans = sorted(database.execute(query, [times[0].item()]))
            data = b"".join(
                zlib.decompress(database.blobopen("outcomes", "batch", row, readonly=True).read())
                for row, first, last in spans
                if times.searchsorted(first) < times.searchsorted(last, "right")
            )
        return pl.DataFrame(np.frombuffer(data, _record(times.dtype)))

    def finish(self, rows: pl.DataFrame) -> None:
        """Be done with these rows. Only each series' latest time will be loaded again."""
        self._done = rows[*_KEYS, "outcome"].unique(_KEYS).sort("time", "series")
        times = pl.concat([pl.DataFrame(self.arrays["latest"]), self._done[_KEYS]], how="diagonal")
        latest = times.group_by("series").max().sort("series")
        self.arrays["latest"] = {column.name: column.to_numpy() for column in latest}

    def save(self) -> None:
        """Replace the header and the arrays, and add the outcomes of the finished rows."""
        groups, text = self.arrays, np.frombuffer(json.dumps(self.header).encode(), np.uint8)
        arrays: dict[str, Any] = {f"{g}/{k}": v for g in groups for k, v in groups[g].items()}
        np.savez(archive := io.BytesIO(), header=text, **arrays)
        data = archive.getbuffer()
        pieces = ([data[at : at + _PIECE_BYTES]] for at in range(0, len(data), _PIECE_BYTES))
        with self._opened("write") as database, database:
            database.executescript(_BEGIN_WRITING)
            database.executemany("INSERT INTO archive VALUES (?)", pieces)
            for batch in self._done.iter_slices(_BATCH_ROWS):
                records = batch.to_numpy(structured=True)
                packed = zlib.compress(records.astype(_record(records.dtype["time"])).tobytes(), 1)
                row = batch["time"][0], batch["time"][-1], packed
                database.execute("INSERT INTO outcomes VALUES (?, ?, ?)", row)

    @contextlib.contextmanager
    def _opened(self, verb: str) -> Iterator[sqlite3.Connection]:
        try:
            with contextlib.closing(sqlite3.connect(self._file)) as database:
                yield database
        except HannanError:
            raise
        except sqlite3.OperationalError as error:
            raise HannanError(f"cannot {verb} {self.path}: {error}") from error
        except _DAMAGE as error:
            message = f"cannot {verb} {self.path}: it is damaged, or not a state of combine"
            raise HannanError(message) from error


def _record(clock: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype([("series", "<i8"), ("time", clock.newbyteorder("<")), ("learnt", "<f8")])
