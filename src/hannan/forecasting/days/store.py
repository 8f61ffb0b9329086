"""The file that `state=` names. docs/forecasting/daily.md describes it."""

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
_TABLES = (
    "archive (piece BLOB NOT NULL)",
    "outcomes (first NOT NULL, last NOT NULL, batch BLOB NOT NULL)",
)


@contextlib.contextmanager
def locked(path: PathLike) -> Iterator[None]:
    """Wait until no other run, in any process, has this state."""
    if not isinstance(path, str | os.PathLike):
        raise HannanError(f"state must be the path of a file, not {path!r}")
    file = Path(path).resolve()
    if file.is_dir() or not file.parent.is_dir():
        raise HannanError(f"cannot write {path}: it is a folder, or its folder does not exist")
    try:
        held = FileLock(f"{file}.lock").acquire()
    except OSError as error:
        raise HannanError(f"cannot lock {path}: {error.strerror or error}") from error
    with held:
        yield


def read_state(path: PathLike) -> tuple[dict[str, Any], dict[str, Arrays]]:
    """The header, and the arrays by group and name. Both are empty before the first day."""
    if not Path(path).exists():
        return {}, {}
    groups: dict[str, Arrays] = {}
    with _opened(path, "load") as database:
        # The first read rolls back a run that crashed, which may leave the file empty.
        [(owner,)] = database.execute("PRAGMA application_id")
        if not Path(path).stat().st_size:
            return {}, {}
        if owner != _APPLICATION_ID:
            raise ValueError(owner)
        if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT_VERSION:
            raise HannanError(f"cannot load {path}: its format is {version}; upgrade Hannan")
        pieces = database.execute("SELECT piece FROM archive ORDER BY rowid")
        with np.lib.npyio.NpzFile(io.BytesIO(b"".join(each for (each,) in pieces))) as archive:
            for key in archive.files[1:]:
                group, name = key.split("/")
                groups.setdefault(group, {})[name] = archive[key]
            return json.loads(archive["header"].tobytes()), groups


def read_outcomes(path: PathLike, times: NDArray[Any]) -> pl.DataFrame:
    """The `series`, `time` and what was `learnt`, in the batches that span any of the `times`."""
    query = "SELECT rowid, first, last FROM outcomes WHERE last >= ?"
    with _opened(path, "load") as database:
        spans = sorted(database.execute(query, [times[0].item()]))
        data = b"".join(
            zlib.decompress(database.blobopen("outcomes", "batch", row, readonly=True).read())
            for row, first, last in spans
            if times.searchsorted(first) < times.searchsorted(last, "right")
        )
    return pl.DataFrame(np.frombuffer(data, _record(times.dtype)))


def write_state(
    path: PathLike, header: dict[str, Any], groups: dict[str, Arrays], done: pl.DataFrame
) -> None:
    """Replace the header and the arrays, and add the outcomes of the rows that are `done`."""
    arrays: dict[str, Any] = {f"{g}/{k}": v for g in groups for k, v in groups[g].items()}
    text = np.frombuffer(json.dumps(header).encode(), np.uint8)
    np.savez(archive := io.BytesIO(), header=text, **arrays)
    data = archive.getbuffer()
    pieces = ([data[at : at + _PIECE_BYTES]] for at in range(0, len(data), _PIECE_BYTES))
    outcomes = done["series", "time", "outcome"].unique(["series", "time"]).sort("time", "series")
    with _opened(path, "write") as database, database:
        database.executescript(
            "PRAGMA page_size = 16384; PRAGMA secure_delete = OFF; BEGIN;"
            f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
            + "".join(f"CREATE TABLE IF NOT EXISTS {table};" for table in _TABLES)
            + "CREATE INDEX IF NOT EXISTS spans ON outcomes (last, first); DELETE FROM archive;"
        )
        database.executemany("INSERT INTO archive VALUES (?)", pieces)
        for batch in outcomes.iter_slices(_BATCH_ROWS):
            records = batch.to_numpy(structured=True)
            packed = zlib.compress(records.astype(_record(records.dtype["time"])).tobytes(), 1)
            row = batch["time"][0], batch["time"][-1], packed
            database.execute("INSERT INTO outcomes VALUES (?, ?, ?)", row)


def _record(clock: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype([("series", "<i8"), ("time", clock.newbyteorder("<")), ("learnt", "<f8")])


@contextlib.contextmanager
def _opened(path: PathLike, verb: str) -> Iterator[sqlite3.Connection]:
    try:
        with contextlib.closing(sqlite3.connect(Path(path).resolve())) as database:
            yield database
    except HannanError:
        raise
    except sqlite3.OperationalError as error:
        raise HannanError(f"cannot {verb} {path}: {error}") from error
    except (sqlite3.DatabaseError, zipfile.BadZipFile, zlib.error, KeyError, ValueError) as error:
        message = f"cannot {verb} {path}: it is damaged, or not a state of combine"
        raise HannanError(message) from error
